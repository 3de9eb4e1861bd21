// Water under the rules: the canvas that it needs, and what is put right afterwards.
import type { Land } from '../../terrain/land.ts';
import type { Rules } from '../../terrain/rules.ts';
import { raiseLakes } from '../../water/depth.ts';
import { Canvas } from './canvas.ts';
import { type Bounds, boundsAround, fold, frameOf } from './frame.ts';
import { mergeWater } from './merge.ts';
import { damEdges, levelLakes, sinkLevelOf } from './torus-water.ts';

/** The margin that rivers and lakes get, in sides of the map. */
export const WATER_MARGIN = 0.375;

/** Runs a step that moves the water and no ground. Only one that `findsWays` needs to know where hollows spill. */
export function moveWater(rules: Rules | undefined, map: Land, move: (land: Land) => void, findsWays = false): void {
  if (!rules) {
    move(map);
    return;
  }
  const sinkLevel = map.sinkLevel === undefined ? undefined : sinkLevelOf(map);
  const canvas = wetCanvas(rules, map, boundsAround(map, WATER_MARGIN), sinkLevel, findsWays);
  canvas.begin();
  move(canvas.land);
  mergeWater(canvas);
  canvas.foldLines();
  if (map.sinkLevel !== undefined) fillSinks(map, sinkLevel);
  tidyLakes(rules, map);
}

/** No lake leaks at its edge, and the lowest hollows are a sea up to `sinkLevel`. Their lakes are taken off the map. */
export function wetCanvas(
  rules: Rules,
  map: Land,
  bounds: Bounds,
  sinkLevel: number | undefined,
  drains: boolean,
): Canvas {
  const { sinkLevel: earlier, fitted = map.heights } = map;
  if (earlier !== undefined) map.standing &&= map.standing.map((depth, i) => (fitted[i] < earlier ? 0 : depth));
  const canvas = new Canvas(frameOf(map, rules, bounds), map);
  canvas.land.seaLevel = sinkLevel ?? map.seaLevel;
  if (rules.wrap) damEdges(canvas.frame, canvas.land, map, drains ? canvas.land.seaLevel : undefined);
  return canvas;
}

export function fillSinks(map: Land, sinkLevel: number | undefined): void {
  map.sinkLevel = sinkLevel;
  if (sinkLevel === undefined) return;
  const depths = map.heights.map((height) => Math.max(0, sinkLevel - height));
  raiseLakes(map, depths);
}

/** Leaves each lake level across the seams, and alike in all its images. */
export function tidyLakes(rules: Rules, map: Land): void {
  if (!map.standing) return;
  const standing = map.standing.slice();
  if (rules.wrap) levelLakes(map, standing);
  map.standing = fold(frameOf(map, rules), (images) => standing[images[0]]);
}
