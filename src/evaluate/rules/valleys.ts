// What erosion needs beyond a join: its valleys must lead on through the seams.
import { openPits } from '../../kernels/flow.ts';
import { withScratch } from '../../kernels/module.ts';
import { newPlane, planeOf, valuesOf } from '../../kernels/plane.ts';
import { addInto } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { Canvas } from './canvas.ts';
import { canvasOf, greatest, unfold } from './frame.ts';
import { roundAxes } from './heal.ts';
import { trustIn } from './merge.ts';
import { join } from './seam.ts';
import { damEdges } from './torus-water.ts';

/** In samples, to bound the work. */
const LARGEST_HOLLOW = 1_000_000;

/** A `change` of the canvas, made to obey the rules. Hollows then spill where they would on the endless tiling. */
export function joinValleys({ frame, land, map }: Canvas, change: Float32Array): Float32Array {
  const heights = join(frame, change);
  addInto(heights, map.heights);
  const joined = unfold(frame, heights);
  if (frame.rules.wrap)
    damEdges(frame, { ...canvasOf(frame), heights: joined }, { ...frame.map, heights }, land.seaLevel);
  for (let i = 0; i < joined.length; i++) joined[i] -= land.heights[i];
  return joined;
}

/** Rounds the crest or the gully on a mirror's axis, and opens the hollows up to `deep` metres that the join has dammed. */
export function mendValleys({ frame, land }: Canvas, map: Land, deep: number): void {
  roundAxes(frame.rules, map);
  const ground = unfold(frame, map.heights);
  const most = Math.min(ground.length, LARGEST_HOLLOW);
  const opened = withScratch(() => {
    const plane = planeOf(canvasOf(frame), ground);
    openPits(plane, { neighbours: 4, lowest: land.seaLevel ?? -1e30, wide: 16, deep, most }, newPlane(plane));
    return valuesOf(plane);
  });
  // Each sample takes the lowest of its images.
  const trust = trustIn(frame);
  for (let i = 0; i < opened.length; i++) opened[i] = trust[i] < 1 ? -ground[i] : -opened[i];
  const depths = greatest(frame, opened);
  for (let i = 0; i < depths.length; i++) map.heights[i] = -depths[i];
}
