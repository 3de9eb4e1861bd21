// A landform is planned on a coarse grid and shaped on the land's own, a band at a time, which bounds the memory.
import { withScratch } from '../kernels/module.ts';
import { newPlane, type Plane, planeOf, strideOf, valuesOf } from '../kernels/plane.ts';
import { resampleRows } from '../kernels/resample.ts';
import { type Grid, gridOf, gridWithCells, type Heightfield } from '../terrain/heightfield.ts';
import type { Rows } from '../terrain/rows.ts';

const BAND_SAMPLES = 600_000;

/** Cells of `cellSize` metres whatever the land's size, unless the land itself is coarser. */
export function planningGrid(land: Grid, cellSize: number, maxCells: number): Grid {
  const grid = gridWithCells(land, cellSize, maxCells);
  return grid.spacing > land.spacing ? grid : gridOf(land);
}

/** Calls `shape` with each band of the land's heights, which it changes, and the same rows of `plans`, enlarged. */
export function shapeInBands(
  land: Heightfield,
  plans: Plane[],
  shape: (ground: Plane, plans: Plane[], top: number) => void,
): void {
  const { width, height, spacing } = land;
  const step = Math.ceil(BAND_SAMPLES / width);
  for (let top = 0; top < height; top += step) {
    const rows = { top, end: Math.min(top + step, height) };
    const band = { width, height: rows.end - top, spacing };
    const heights = land.heights.subarray(top * width);
    withScratch(() => {
      const ground = planeOf(band, heights);
      const enlarged = plans.map((plan) =>
        resampleRows((needed) => rowsOf(plan, needed), plan, land, rows, newPlane(band)),
      );
      shape(ground, enlarged, top);
      valuesOf(ground, heights);
    });
  }
}

function rowsOf(plane: Plane, { top, end }: Rows): Plane {
  return { ...plane, at: plane.at + 4 * top * strideOf(plane.width), height: end - top };
}
