// The kernels take a terrain a band at a time, which keeps their memory small and their work in the processor's cache.
import { kernels, withScratch } from '../kernels/module.ts';
import { addTo, type Plane, planeOf, strideOf } from '../kernels/plane.ts';
import type { Grid, Range } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import type { Rows } from '../terrain/rows.ts';

const BAND_SAMPLES = 20_000;
const FEWEST_ROWS = 16;

/** Calls `work` for each band from north to south, and takes back the memory that it allocates. */
export function forEachBand({ width, height }: Grid, work: (band: Rows) => void, samples = BAND_SAMPLES): void {
  const rows = Math.max(FEWEST_ROWS, Math.ceil(samples / width));
  for (let top = 0; top < height; top += rows) withScratch(() => work({ top, end: Math.min(top + rows, height) }));
}

export function bandOf({ width, spacing }: Grid, values: Float32Array, { top, end }: Rows): Plane {
  return planeOf({ width, height: end - top, spacing }, values.subarray(top * width));
}

/** A band with `rows` more on either side, as far as the map goes. */
export function widened({ height }: Grid, { top, end }: Rows, rows: number): Rows {
  return { top: Math.max(top - rows, 0), end: Math.min(end + rows, height) };
}

/** The part `band` of a plane that holds the rows `held`. */
export function rowsWithin(plane: Plane, held: Rows, { top, end }: Rows): Plane {
  return { ...plane, at: plane.at + 4 * strideOf(plane.width) * (top - held.top), height: end - top };
}

/** The range of the ground, and the highest point of ground or water. */
export function extremesOf(terrain: Terrain): { range: Range; ceiling: number } {
  let [min, max, ceiling] = [Infinity, -Infinity, -Infinity];
  const greatest = ({ at, width, height }: Plane, sign = 1) => kernels().greatestOf(at, width, height, sign);
  forEachBand(terrain, (band) => {
    const ground = bandOf(terrain, terrain.heights, band);
    min = Math.min(min, -greatest(ground, -1));
    max = Math.max(max, greatest(ground));
    ceiling = Math.max(ceiling, greatest(addTo(ground, bandOf(terrain, terrain.water, band))));
  });
  return { range: { min, max }, ceiling };
}
