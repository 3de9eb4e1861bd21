// The same ground on another grid, corner to corner. Enlarging is bicubic and keeps every sample that both grids share.
// Shrinking averages, so that fine detail does not alias.
import { clamp } from '../terrain/exact-math.ts';
import type { Grid, Size } from '../terrain/heightfield.ts';
import { allRows, type Rows } from '../terrain/rows.ts';
import { kernels, place, withScratch } from './module.ts';
import { copyOf, newPlane, type Plane, planeOf, samplesOf, strideOf, valuesOf } from './plane.ts';

/** For each output, the first input that it takes and `taps` weights. */
interface Filter {
  taps: number;
  firsts: Int32Array;
  weights: Float32Array;
}

/** As `resamplePlane`, from an array to a new one. */
export function resample(values: Float32Array, from: Size, to: Size): Float32Array {
  if (from.width === to.width && from.height === to.height) return values.slice();
  return withScratch(() => valuesOf(resamplePlane(planeOf({ ...from, spacing: 1 }, values), { ...to, spacing: 1 })));
}

export function resamplePlane(from: Plane, to: Grid, into: Plane = newPlane(to)): Plane {
  if (from.width === to.width && from.height === to.height) return copyOf(from, into);
  const rowsOf = ({ top, end }: Rows): Plane => ({
    ...from,
    at: from.at + 4 * top * strideOf(from.width),
    height: end - top,
  });
  return resampleRows(rowsOf, from, to, allRows(to), into);
}

/** Writes a band of the resampled grid to `into`. `rowsOf` is asked for just the rows that it needs. */
export function resampleRows(rowsOf: (rows: Rows) => Plane, from: Size, to: Size, band: Rows, into: Plane): Plane {
  const down = filterFor(from.height, to.height, band.top, band.end);
  const across = filterFor(from.width, to.width, 0, to.width);
  const top = down.firsts[0];
  const count = Math.min(down.firsts[into.height - 1] + down.taps, from.height) - top;
  withScratch(() => {
    const source = rowsOf({ top, end: top + count });
    if (across.taps > from.width) clearMargin(source);
    const rows = newPlane({ ...into, height: count });
    const { filterRows, filterColumns } = kernels();
    filterRows(source.at, from.width, rows.at, to.width, count, ...placed(across));
    filterColumns(rows.at, top, count, into.at, to.width, into.height, ...placed(down));
  });
  return into;
}

function placed({ firsts, weights, taps }: Filter): [number, number, number] {
  return [place(firsts), place(weights), taps];
}

/** A tap in the margin has no weight, but 0 times what lies there might not be 0. */
function clearMargin(plane: Plane): void {
  const [samples, stride] = [samplesOf(plane), strideOf(plane.width)];
  for (let y = 0; y < plane.height; y++) samples.fill(0, y * stride + plane.width, (y + 1) * stride);
}

const MOST_FILTERS = 64;
const filters = new Map<string, Filter>();

/** For the outputs from `start` up to `end`. An evaluation goes between the same few grids again and again. */
function filterFor(from: number, to: number, start: number, end: number): Filter {
  const key = `${from} ${to} ${start} ${end}`;
  const filter = filters.get(key) ?? buildFilter(from, to, start, end);
  if (filters.size >= MOST_FILTERS) filters.clear();
  filters.set(key, filter);
  return filter;
}

function buildFilter(from: number, to: number, start: number, end: number): Filter {
  const step = (from - 1) / (to - 1);
  const reach = 2 * Math.ceil(step / 2);
  const taps = Math.min(2 * reach, (from + 3) & ~3);
  const firsts = new Int32Array((end - start + 3) & ~3);
  const weights = new Float32Array(firsts.length * taps);
  const row = new Float64Array(taps);
  for (let out = 0; out < end - start; out++) {
    const centre = ((start + out) * (from - 1)) / (to - 1);
    const nearest = Math.floor(centre) - reach + 1;
    const first = clamp(nearest, 0, Math.max(from - taps, 0));
    let total = 0;
    row.fill(0);
    for (let index = nearest; index < nearest + 2 * reach; index++) {
      const distance = Math.abs(index - centre);
      const weight = step > 1 ? Math.max(0, 1 - distance / step) : catmullRom(distance);
      // The slope goes on beyond the edge, or a plane would bend there.
      const edge = clamp(index, 0, from - 1);
      row[edge - first] += 2 * weight;
      row[clamp(2 * edge - index, first, Math.min(first + taps, from) - 1) - first] -= weight;
      total += weight;
    }
    firsts[out] = first;
    for (let k = 0; k < taps; k++) weights[out * taps + k] = row[k] / total;
  }
  return { taps, firsts, weights };
}

function catmullRom(d: number): number {
  return d < 1 ? (1.5 * d - 2.5) * d * d + 1 : ((2.5 - 0.5 * d) * d - 4) * d + 2;
}
