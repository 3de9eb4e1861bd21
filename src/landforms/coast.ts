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
  scaleWithin,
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
      const [behind, waterline, sandy, open, bed, lift, patches, broad, middling] = plans.map(({ at }) => at);
      const band = [ground.width, ground.height, top, land.spacing] as const;
      kernels().shapeCoast(
        ground.at,
        behind,
        waterline,
        sandy,
        open,
        bed,
        lift,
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
  kernels().findShore(inland.at, east.at, south.at, withEdgesRepeated(ground), width, height, spacing);
  kernels().markSea(near.at, ground.at, width, height);

  const far = blurPlane(copyOf(blurPlane(near, BAY)), FETCH);
  const [patches, broad, middling] = [430, 170, 58].map((scale) =>
    noisePlane(grid, hash(seed, scale), { scale, octaves: 1 }),
  );
  const hinterland = blurPlane(scaleWithin(ground, 1, 0, 100, newPlane(grid)), 110);
  kernels().judgeShore(near.at, far.at, hinterland.at, patches.at, width, height, beaches);
  const [sandy, open] = [near, far].map((judged) => {
    const spread = newPlane(grid);
    kernels().takeFromShore(spread.at, judged.at, east.at, south.at, width, height);
    return blurPlane(spread, 45);
  });

  const behind = blurPlane(inland, 12);
  kernels().retreatShore(behind.at, inland.at, sandy.at, open.at, broad.at, width, height, retreat);
  const waterline = blurPlane(copyOf(behind), SWEEP);
  const [bed, lift] = [blurPlane(ground, 30), newPlane(grid)];
  kernels().buildShelf(
    bed.at,
    lift.at,
    waterline.at,
    blurPlane(copyOf(open), 120).at,
    patches.at,
    width,
    height,
    shelf,
  );
  kernels().drawWaterline(waterline.at, behind.at, sandy.at, open.at, width, height);
  return [behind, blurPlane(waterline, 25), sandy, open, bed, lift, patches, broad, middling];
}
