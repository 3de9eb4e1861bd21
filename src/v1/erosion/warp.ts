import type { Grid } from '../../terrain/heightfield.ts';
import { regrid } from '../../terrain/heightfield.ts';
import { hashUnit } from '../../terrain/random.ts';
import { resample } from '../resample.ts';
import { stretchInto } from './stretch.ts';

/** How far apart the warp's bends are, in coarse cells. */
const BEND = 3.3;

/** Smooth noise of about −1…1 on `grid`, from random values on `lattice`. */
export function latticeNoise(grid: Grid, lattice: Grid, seed: number): Float32Array {
  const values = new Float32Array(lattice.width * lattice.height);
  for (let i = 0; i < values.length; i++) values[i] = 2 * hashUnit(seed, i) - 1;
  return resample(values, lattice, grid);
}

/** Enlarges `values` while pushing them about by `reach` coarse cells, which bends what ran along the coarse grid. */
export function enlargeWarped(
  values: Float32Array,
  from: Grid,
  to: Grid,
  reach: number,
  seed: number,
  spare: Float32Array,
): Float32Array {
  const { width, height } = from;
  const cells = Math.ceil(Math.max(width, height) / BEND);
  const result = stretchInto(new Float32Array(spare.length), latticeNoise(from, regrid(from, cells), seed), from, to);
  const south = stretchInto(spare, latticeNoise(from, regrid(from, cells + 1), seed + 1), from, to);
  const [stepX, stepY] = [(width - 1) / (to.width - 1), (height - 1) / (to.height - 1)];
  for (let y = 0, i = 0; y < to.height; y++) {
    for (let x = 0; x < to.width; x++, i++) {
      const u = Math.max(0, Math.min(width - 1.001, x * stepX + result[i] * reach));
      const v = Math.max(0, Math.min(height - 1.001, y * stepY + south[i] * reach));
      const column = u | 0;
      const row = v | 0;
      const at = row * width + column;
      const upper = values[at] + (values[at + 1] - values[at]) * (u - column);
      const lower = values[at + width] + (values[at + width + 1] - values[at + width]) * (u - column);
      result[i] = upper + (lower - upper) * (v - row);
    }
  }
  return result;
}
