import { clamp } from '../terrain/exact-math.ts';
import { allRows, type Rows } from '../terrain/rows.ts';

interface Size {
  width: number;
  height: number;
}

/** For each output sample, `taps` source indices and their weights. `taps` is a multiple of 4, for the unrolled loops. */
interface Filter {
  taps: number;
  indices: Int32Array;
  weights: Float64Array;
}

/**
 * The same ground on another grid, corner to corner, as a new array. Enlarging is bicubic and keeps every sample
 * that both grids share; shrinking averages, so that fine detail does not alias.
 */
export function resample(values: Float32Array, from: Size, to: Size): Float32Array {
  if (from.width === to.width && from.height === to.height) return values.slice();
  return resampleRows(({ top }) => values.subarray(top * from.width), from, to, allRows(to));
}

/** A band of what `resample` gives for two grids that differ. `valuesOf` is asked for just the rows that it needs. */
export function resampleRows(valuesOf: (rows: Rows) => Float32Array, from: Size, to: Size, band: Rows): Float32Array {
  const down = filterFor(from.height, to.height, band.top, band.end);
  const [top, end] = [down.indices[0], down.indices[down.indices.length - 1] + 1];
  for (let k = 0; k < down.indices.length; k++) down.indices[k] -= top;

  const values = valuesOf({ top, end });
  const across = filterFor(from.width, to.width);
  const rows = new Float32Array(to.width * (end - top));
  for (let y = 0; y < end - top; y++) filterRow(values, y * from.width, rows, y * to.width, to.width, across);

  const result = new Float32Array(to.width * (band.end - band.top));
  for (let y = 0; y < band.end - band.top; y++) {
    for (let k = y * down.taps; k < (y + 1) * down.taps; k += 4) addFourRows(rows, result, y, to.width, down, k);
  }
  return result;
}

function addFourRows(
  rows: Float32Array,
  target: Float32Array,
  y: number,
  width: number,
  { indices, weights }: Filter,
  k: number,
): void {
  const [a, b, c, d] = [indices[k] * width, indices[k + 1] * width, indices[k + 2] * width, indices[k + 3] * width];
  const [ofA, ofB, ofC, ofD] = [weights[k], weights[k + 1], weights[k + 2], weights[k + 3]];
  for (let x = 0, i = y * width; x < width; x++, i++) {
    target[i] += rows[a + x] * ofA + rows[b + x] * ofB + rows[c + x] * ofC + rows[d + x] * ofD;
  }
}

function filterRow(
  source: Float32Array,
  from: number,
  target: Float32Array,
  to: number,
  count: number,
  { taps, indices, weights }: Filter,
): void {
  for (let tap = 0; tap < taps; tap += 4) {
    for (let x = 0, k = tap; x < count; x++, k += taps) {
      target[to + x] +=
        source[from + indices[k]] * weights[k] +
        source[from + indices[k + 1]] * weights[k + 1] +
        source[from + indices[k + 2]] * weights[k + 2] +
        source[from + indices[k + 3]] * weights[k + 3];
    }
  }
}

/** For the output samples from `first` up to `end`. */
function filterFor(from: number, to: number, first = 0, end = to): Filter {
  const step = (from - 1) / (to - 1);
  const reach = 2 * Math.ceil(step / 2);
  const taps = 2 * reach;
  const indices = new Int32Array((end - first) * taps);
  const weights = new Float64Array((end - first) * taps);
  for (let out = 0; out < end - first; out++) {
    const centre = ((first + out) * (from - 1)) / (to - 1);
    let total = 0;
    for (let k = 0; k < taps; k++) {
      const index = Math.floor(centre) - reach + 1 + k;
      const distance = Math.abs(index - centre);
      const weight = step > 1 ? Math.max(0, 1 - distance / step) : catmullRom(distance);
      indices[out * taps + k] = clamp(index, 0, from - 1);
      weights[out * taps + k] = weight;
      total += weight;
    }
    for (let k = 0; k < taps; k++) weights[out * taps + k] /= total;
  }
  return { taps, indices, weights };
}

function catmullRom(d: number): number {
  return d < 1 ? (1.5 * d - 2.5) * d * d + 1 : ((2.5 - 0.5 * d) * d - 4) * d + 2;
}
