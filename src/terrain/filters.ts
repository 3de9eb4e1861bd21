import type { Grid, Size } from './heightfield.ts';
import type { NoiseOptions } from './octaves.ts';
import type { Rows } from './rows.ts';

/** What many layers are built from. Each version of the recipe has its own, as their last bits differ. */
export interface Filters {
  /** A new array of noise about 0, most of it within −1…1. */
  noise(grid: Grid, seed: number, options: NoiseOptions, rows?: Rows): Float32Array;
  /** Blurs in place, with a standard deviation of `radius` metres. */
  blur(grid: Grid, values: Float32Array, radius: number): void;
  /** The same ground on another grid, corner to corner, as a new array. */
  resample(values: Float32Array, from: Size, to: Size): Float32Array;
}
