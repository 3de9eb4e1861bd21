import { clamp } from './exact-math.ts';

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
  const across = filterFor(from.width, to.width);
  const rows = new Float32Array(to.width * from.height);
  for (let y = 0; y < from.height; y++) filterRow(values, y * from.width, rows, y * to.width, to.width, across);

  const down = filterFor(from.height, to.height);
  const result = new Float32Array(to.width * to.height);
  for (let y = 0; y < to.height; y++) {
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

function filterFor(from: number, to: number): Filter {
  const step = (from - 1) / (to - 1);
  const reach = 2 * Math.ceil(step / 2);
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
