import { kernels } from '../kernels/module.ts';
import { newPlane, valuesOf, withEdgesRepeated } from '../kernels/plane.ts';
import type { Terrain } from '../terrain/land.ts';
import { bandOf, forEachBand, rowsWithin, widened } from './bands.ts';

/** The largest depth that a half-float texture holds with room to spare. */
const DEEPEST = 60000;

/**
 * The depth of the water, and below 0 on dry ground: beside water, minus the height of the bank. Interpolated, it
 * crosses 0 on the true shoreline, between the samples.
 */
export function signedDepth(terrain: Terrain): Float32Array {
  const { width, spacing } = terrain;
  const depths = new Float32Array(terrain.water.length);
  forEachBand(terrain, (band) => {
    // A bank looks at the water beside it, and that at its own neighbours.
    const wide = widened(terrain, band, 2);
    const [heights, water] = [bandOf(terrain, terrain.heights, wide), bandOf(terrain, terrain.water, wide)];
    const shore = newPlane(water);
    const { markShoreWater, signDepths } = kernels();
    markShoreWater(shore.at, withEdgesRepeated(water), width, water.height);
    const inland = -Math.min(spacing, DEEPEST);
    signDepths(water.at, withEdgesRepeated(heights), withEdgesRepeated(shore), width, water.height, inland, DEEPEST);
    valuesOf(rowsWithin(water, wide, band), depths.subarray(band.top * width));
  });
  return depths;
}

/** 255 where the water is a sheet that follows the ground, and 0 elsewhere. */
export function sheetMask({ water, running }: Terrain): Uint8Array {
  const mask = new Uint8Array(water.length);
  if (running) for (let i = 0; i < mask.length; i++) if (running[i] > 0 && running[i] === water[i]) mask[i] = 255;
  return mask;
}
