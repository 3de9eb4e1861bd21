// What waves make of a shore: cliffs where it juts into open sea, beaches where it is set back, and a shelf beyond.
import { blurPlane } from '../kernels/blur.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import { noisePlane } from '../kernels/noise.ts';
import {
  addTo,
  copyOf,
  filledPlane,
  newPlane,
  type Plane,
  planeOf,
  samplesOf,
  scaleWithin,
  strideOf,
  valuesOf,
  withEdgesRepeated,
} from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { cosTurns, sinTurns } from '../terrain/exact-math.ts';
import type { Heightfield } from '../terrain/heightfield.ts';
import { hash, hashUnit } from '../terrain/random.ts';
import { planningGrid, shapeInBands } from './enlarged-bands.ts';

export interface CoastOptions {
  /** Metres that the most exposed cliffs are cut back. */
  retreat: number;
  beaches: number;
  /** Metres from the shore to the shelf's edge. */
  shelf: number;
  reefs: number;
}

const CELL = 20;
const MOST_CELLS = 1024;
/** Metres round a place within which the share of sea tells a bay from a headland, and a fjord from open coast. */
const BAY = 170;
const FETCH = 550;
/** Metres over which a beach evens out the waterline. */
const SWEEP = 80;
/** The share of sea within a bay's width that makes open water. */
const OPEN_WATER = 0.4;

/** Shapes the coast, and fills `sand` and `rock` with how far each shows. */
export function shapeCoast(
  land: Heightfield,
  seaLevel: number,
  options: CoastOptions,
  seed: number,
  sand?: Float32Array,
  rock?: Float32Array,
): void {
  const strike = hashUnit(seed, 0);
  const settings = [seaLevel, options.retreat, options.reefs, cosTurns(strike), sinTurns(strike), seed] as const;
  withScratch(() => {
    shapeInBands(land, planCoast(land, seaLevel, options, seed), (ground, plans, top) => {
      const [behind, waterline, sandy, open, bed, patches, broad, middling] = plans.map(({ at }) => at);
      const band = [ground.width, ground.height, top, land.spacing] as const;
      kernels().shapeCoast(
        ground.at,
        behind,
        waterline,
        sandy,
        open,
        bed,

        patches,
        broad,
        middling,
        ...band,
        ...settings,
      );
      if (sand) valuesOf(plans[2], sand.subarray(top * land.width));
      if (rock) valuesOf(plans[3], rock.subarray(top * land.width));
    });
  });
}

/** The ground with every hollow turned over that open water does not reach. `sea` is the share of it round each place. */
function withoutPonds(ground: Plane, sea: Plane): Plane {
  const result = copyOf(ground);
  const [heights, shares, levels] = [ground, sea, result].map(samplesOf);
  const { width, height } = ground;
  const stride = strideOf(width);
  const sheltered: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let i = row * stride; i < row * stride + width; i++) {
      const level = heights[i];
      if (level < 0 && shares[i] > OPEN_WATER) continue;
      if (level < 0) sheltered.push(i);
      if (level < 1e-3) levels[i] = Math.max(-level, 1e-3);
    }
    levels.fill(0, row * stride + width, (row + 1) * stride);
  }
  const reached: number[] = [];
  const reach = (i: number): void => {
    if (i < 0 || i >= levels.length || !(levels[i] > 0 && heights[i] < 0)) return;
    levels[i] = heights[i];
    reached.push(i);
  };
  const isSea = (i: number): boolean => i >= 0 && i < levels.length && levels[i] < 0;
  for (const i of sheltered) if (isSea(i - 1) || isSea(i + 1) || isSea(i - stride) || isSea(i + stride)) reach(i);
  for (let k = 0; k < reached.length; k++) {
    reach(reached[k] - 1);
    reach(reached[k] + 1);
    reach(reached[k] - stride);
    reach(reached[k] + stride);
  }
  return result;
}

function planCoast(
  land: Heightfield,
  seaLevel: number,
  { retreat, beaches, shelf }: CoastOptions,
  seed: number,
): Plane[] {
  const grid = planningGrid(land, CELL, MOST_CELLS);
  const { width, height, spacing } = grid;
  const ground = newPlane(grid);
  withScratch(() => addTo(resamplePlane(planeOf(land, land.heights), grid, ground), filledPlane(grid, seaLevel), -1));
  const [inland, east, south, near] = Array.from({ length: 4 }, () => newPlane(grid));
  kernels().markSea(near.at, withEdgesRepeated(ground), width, height);
  const far = blurPlane(copyOf(blurPlane(near, BAY)), FETCH);
  kernels().findShore(
    inland.at,
    east.at,
    south.at,
    withEdgesRepeated(withoutPonds(ground, near)),
    width,
    height,
    spacing,
  );

  const [patches, broad, middling] = [430, 170, 58].map((scale) =>
    noisePlane(grid, hash(seed, scale), { scale, octaves: 1 }),
  );
  const softness = addTo(scaleWithin(broad, 0.75, -1, 1, newPlane(grid)), patches, 0.65);
  const hinterland = blurPlane(scaleWithin(ground, 1, 0, 100, newPlane(grid)), 110);
  kernels().judgeShore(near.at, far.at, hinterland.at, softness.at, width, height, beaches);
  const [sandy, open] = [near, far].map((judged) => {
    const spread = newPlane(grid);
    kernels().takeFromShore(spread.at, judged.at, east.at, south.at, width, height);
    return blurPlane(spread, 45);
  });

  const behind = blurPlane(inland, 12);
  kernels().retreatShore(behind.at, inland.at, sandy.at, open.at, softness.at, width, height, retreat);
  const waterline = blurPlane(copyOf(behind), SWEEP);
  const bed = blurPlane(scaleWithin(ground, 1, -Infinity, 0), 30);
  kernels().buildShelf(
    bed.at,
    waterline.at,
    blurPlane(copyOf(open), 120).at,
    softness.at,
    middling.at,
    width,
    height,
    shelf,
  );
  kernels().drawWaterline(waterline.at, behind.at, sandy.at, open.at, width, height);
  return [behind, blurPlane(waterline, 25), sandy, open, bed, patches, broad, middling];
}
