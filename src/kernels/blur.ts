import type { Grid } from '../terrain/heightfield.ts';
import { allocate, kernels, withScratch } from './module.ts';
import { type Plane, planeOf, valuesOf } from './plane.ts';

/**
 * Blurs in place with a standard deviation of `radius` metres, in the same time for any radius. Each further round
 * brings it closer to a Gaussian. The edges are mirrors, so the mean stays.
 */
export function blurPlane(plane: Plane, radius: number, rounds = 2): Plane {
  const { at, width, height, spacing } = plane;
  const cells = radius / spacing;
  if (cells < 0.01) return plane;
  // A sweep there and back that keeps the share k has the variance 2k / (1 − k)².
  const variance = (cells * cells) / rounds;
  const keep = (variance + 1 - Math.sqrt(2 * variance + 1)) / variance;
  withScratch(() => kernels().blurRows(at, width, height, keep, rounds, allocate(128 * (width + 3))));
  kernels().blurColumns(at, width, height, keep, rounds);
  return plane;
}

/** As `blurPlane`, on an array. */
export function blur(grid: Grid, values: Float32Array, radius: number, rounds?: number): void {
  withScratch(() => valuesOf(blurPlane(planeOf(grid, values), radius, rounds), values));
}
