// The lie of the land, measured on one fixed grid: finer ones would find steeper slopes, and so choose other ground.
import { length } from '../../terrain/exact-math.ts';
import type { Filters } from '../../terrain/filters.ts';
import { type Grid, type Heightfield, regrid } from '../../terrain/heightfield.ts';

const CELLS = 128;

export function coarseGround(land: Heightfield, { resample }: Filters): Heightfield {
  const grid = regrid(land, CELLS);
  return { ...grid, heights: resample(land.heights, land, grid) };
}

/** What `measure` makes of the rise in one cell to the east and to the south, at each sample. */
export function mapRises(
  { width, height, heights }: Heightfield,
  measure: (east: number, south: number) => number,
): Float32Array {
  const values = new Float32Array(heights.length);
  for (let y = 0, i = 0; y < height; y++) {
    const [north, south] = [Number(y > 0), Number(y < height - 1)];
    for (let x = 0; x < width; x++, i++) {
      const west = Number(x > 0);
      const east = Number(x < width - 1);
      values[i] = measure(
        (heights[i + east] - heights[i - west]) / (west + east),
        (heights[i + south * width] - heights[i - north * width]) / (north + south),
      );
    }
  }
  return values;
}

/** Rise over run. */
export function coarseGradients(land: Heightfield, filters: Filters): { grid: Grid; gradients: Float32Array } {
  const grid = coarseGround(land, filters);
  return { grid, gradients: mapRises(grid, (east, south) => length(east, south) / grid.spacing) };
}
