import { withScratch } from '../../kernels/module.ts';
import { planeOf, scaleWithin, valuesOf } from '../../kernels/plane.ts';
import { resamplePlane } from '../../kernels/resample.ts';
import type { Grid } from '../../terrain/heightfield.ts';

/** Weights on another grid, corner to corner, held between 0 and 1 where the resampling overshoots. */
export function stretched(weights: Float32Array, from: Grid, to: Grid): Float32Array {
  return withScratch(() => valuesOf(scaleWithin(resamplePlane(planeOf(from, weights), to), 1, 0, 1)));
}
