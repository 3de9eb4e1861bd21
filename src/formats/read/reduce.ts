// Resamples rows as they arrive, so that a large raster is never held whole.
import { clamp } from '../../terrain/exact-math.ts';
import { nextOf, type Rows } from './sheet.ts';

/** The weights that make one sample of the result, for the input's samples from `first` on. */
export interface Tap {
  first: number;
  weights: number[];
}

/**
 * Each position takes the mean, over about `step` samples around it, of the straight lines between the input's
 * `count` samples. The span narrows towards the ends so that it stays centred, which keeps a plane a plane: a plain mean
 * of cells leaves ripples and a rim in the hillshade. A position past an end continues the last line.
 */
export function tapsAt(positions: number[], step: number, count: number): Tap[] {
  const reach = Math.sqrt(Math.max(0, step * step - 1)) / 2;
  return positions.map((at) => {
    if (count === 1) return { first: 0, weights: [1] };
    const radius = Math.min(reach, at, count - 1 - at);
    if (radius < 1e-6) {
      const nearest = Math.round(at);
      if (Math.abs(at - nearest) < 1e-6 && nearest >= 0 && nearest < count) return { first: nearest, weights: [1] };
      const first = clamp(Math.floor(at), 0, count - 2);
      return { first, weights: [first + 1 - at, at - first] };
    }
    const first = Math.max(0, Math.floor(at - radius));
    const length = Math.min(count - 1, Math.ceil(at + radius)) - first + 1;
    const share = (i: number): number => (underTent(at + radius - i) - underTent(at - radius - i)) / (2 * radius);
    return { first, weights: Array.from({ length }, (_, k) => share(first + k)) };
  });
}

/** The area to the left of `x` under a triangle of area 1 that stands from -1 to 1. */
function underTent(x: number): number {
  const t = clamp(x, -1, 1);
  return 0.5 + t - (t * Math.abs(t)) / 2;
}

/** The input's samples that the taps read. */
export function reachOf(taps: Tap[]): { first: number; count: number } {
  const first = Math.min(...taps.map((tap) => tap.first));
  return { first, count: Math.max(...taps.map((tap) => tap.first + tap.weights.length)) - first };
}

/** A weighted sum of the known samples, and the sum of their weights. */
interface Sums {
  heights: Float64Array;
  weights: Float64Array;
}

/** `source` gives the rows and columns that the taps reach. Voids are left out of each mean. */
export async function* reduced(source: Rows, across: Tap[], down: Tap[]): Rows {
  const width = across.length;
  const empty = (): Sums => ({ heights: new Float64Array(width), weights: new Float64Array(width) });
  const [leastAcross, leastDown] = [across, down].map((taps) => taps.map(leastWeightOf));
  const narrow = narrowerFor(across);
  const held = new Map<number, Sums>();
  const spare: Sums[] = [];
  const [total, row] = [empty(), new Float32Array(width)];
  let next = reachOf(down).first;

  for (const [y, { first, weights }] of down.entries()) {
    // A line that is continued past the end starts one row back.
    for (const [index, sums] of held) if (index < first - 1 && held.delete(index)) spare.push(sums);
    for (; next < first + weights.length; next++) held.set(next, narrow(await nextOf(source), spare.pop() ?? empty()));
    total.heights.fill(0);
    total.weights.fill(0);
    for (const [k, weight] of weights.entries()) addTo(total, held.get(first + k) as Sums, weight);
    for (let x = 0; x < width; x++) {
      const known = total.weights[x] > Math.max(leastAcross[x], leastDown[y]);
      row[x] = known ? total.heights[x] / total.weights[x] : Number.NaN;
    }
    yield row;
  }
}

/** Weights of both signs can all but cancel where some samples are voids. */
function leastWeightOf({ weights }: Tap): number {
  return weights.some((weight) => weight < -1e-9) ? 0.5 : 1e-6;
}

function addTo(total: Sums, { heights, weights }: Sums, weight: number): void {
  for (let x = 0; x < heights.length; x++) {
    total.heights[x] += weight * heights[x];
    total.weights[x] += weight * weights[x];
  }
}

function narrowerFor(taps: Tap[]): (row: Float32Array, into: Sums) => Sums {
  const left = reachOf(taps).first;
  const firsts = Int32Array.from(taps, ({ first }) => first - left);
  const counts = Int32Array.from(taps, ({ weights }) => weights.length);
  const all = Float64Array.from(taps.flatMap(({ weights }) => weights));
  return (row, into) => {
    for (let x = 0, k = 0; x < firsts.length; x++) {
      let [sum, known] = [0, 0];
      for (let at = firsts[x], end = at + counts[x]; at < end; at++, k++) {
        const height = row[at];
        if (Number.isNaN(height)) continue;
        sum += all[k] * height;
        known += all[k];
      }
      into.heights[x] = sum;
      into.weights[x] = known;
    }
    return into;
  };
}
