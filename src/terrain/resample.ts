import { clamp } from './exact-math.ts';

interface Size {
  width: number;
  height: number;
}

/** For each output sample, `taps` source indices and their weights. */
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
  const across = filterFor(from.width, to.width);
  const rows = new Float32Array(to.width * from.height);
  for (let y = 0; y < from.height; y++) filterRow(values, y * from.width, rows, y * to.width, to.width, across);

  const { taps, indices, weights } = filterFor(from.height, to.height);
  const result = new Float32Array(to.width * to.height);
  const sums = new Float64Array(to.width);
  for (let y = 0; y < to.height; y++) {
    sums.fill(0);
    for (let k = y * taps; k < (y + 1) * taps; k++) {
      if (weights[k] !== 0) addRow(sums, rows, indices[k] * to.width, weights[k]);
    }
    result.set(sums, y * to.width);
  }
  return result;
}

function addRow(sums: Float64Array, rows: Float32Array, start: number, weight: number): void {
  for (let x = 0; x < sums.length; x++) sums[x] += rows[start + x] * weight;
}

function filterRow(
  source: Float32Array,
  from: number,
  target: Float32Array,
  to: number,
  count: number,
  filter: Filter,
): void {
  const { taps, indices, weights } = filter;
  for (let x = 0, k = 0; x < count; x++) {
    let sum = 0;
    for (const end = k + taps; k < end; k++) sum += source[from + indices[k]] * weights[k];
    target[to + x] = sum;
  }
}

function filterFor(from: number, to: number): Filter {
  const step = (from - 1) / (to - 1);
  const reach = step > 1 ? Math.ceil(step) : 2;
  const taps = 2 * reach;
  const indices = new Int32Array(to * taps);
  const weights = new Float64Array(to * taps);
  for (let out = 0; out < to; out++) {
    const centre = (out * (from - 1)) / (to - 1);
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
