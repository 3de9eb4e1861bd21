// Grids in the kernels' memory, where they stay from one kernel to the next. They last until `withScratch` ends.
import type { Grid } from '../terrain/heightfield.ts';
import { allocate, kernels } from './module.ts';

/** Samples of 4 bytes with a margin all round. See assembly/plane.ts. */
export interface Plane extends Grid {
  /** The address of the first sample. */
  at: number;
}

/** Samples from one row to the next. */
export function strideOf(width: number): number {
  return (width + 5) & ~3;
}

/** A plane that holds anything. */
export function newPlane({ width, height, spacing }: Grid): Plane {
  const pitch = 4 * strideOf(width);
  // One row above, and below it enough for kernels that take four rows at a time.
  return { width, height, spacing, at: allocate(pitch * (height + 5) + 32) + pitch + 16 };
}

export function filledPlane(grid: Grid, value: number): Plane {
  const plane = newPlane(grid);
  samplesOf(plane).fill(value);
  return plane;
}

export function planeOf(grid: Grid, values: Float32Array): Plane {
  const plane = newPlane(grid);
  const { width, height } = grid;
  const samples = samplesOf(plane);
  for (let y = 0; y < height; y++) samples.set(values.subarray(y * width, (y + 1) * width), y * strideOf(width));
  return plane;
}

/** Copies a plane out of the kernels' memory. */
export function valuesOf(
  plane: Plane,
  into: Float32Array = new Float32Array(plane.width * plane.height),
): Float32Array {
  const { width, height } = plane;
  const [samples, stride] = [samplesOf(plane), strideOf(width)];
  for (let y = 0; y < height; y++) into.set(samples.subarray(y * stride, y * stride + width), y * width);
  return into;
}

export function copyOf(plane: Plane, into: Plane = newPlane(plane)): Plane {
  samplesOf(into).set(samplesOf(plane));
  return into;
}

/** A view of the rows, `strideOf` apart, that is good until the next allocation. */
export function samplesOf({ at, width, height }: Plane): Float32Array {
  return new Float32Array(kernels().memory.buffer, at, strideOf(width) * height);
}

/** Adds `factor` times `other` to `target`. */
export function addTo(target: Plane, other: Plane, factor = 1): Plane {
  kernels().combine(target.at, target.at, 1, other.at, factor, target.width, target.height);
  return target;
}

export function differenceOf(a: Plane, b: Plane, into: Plane = newPlane(a)): Plane {
  kernels().combine(into.at, a.at, 1, b.at, -1, a.width, a.height);
  return into;
}

/** Continues the slope beyond the edges, for a kernel that reads neighbours. Gives the plane's address. */
export function withMargins({ at, width, height }: Plane): number {
  kernels().fillMargins(at, width, height);
  return at;
}

/** As `withMargins`, for a plane that has no slope to continue. */
export function withEdgesRepeated({ at, width, height }: Plane): number {
  kernels().repeatEdges(at, width, height);
  return at;
}

/** Multiplies a plane by `factor`, and holds it between `low` and `high`. */
export function scaleWithin(plane: Plane, factor: number, low = -Infinity, high = Infinity, into = plane): Plane {
  kernels().scaleWithin(into.at, plane.at, factor, low, high, plane.width, plane.height);
  return into;
}
