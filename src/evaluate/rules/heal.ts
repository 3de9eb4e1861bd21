// Makes ground tile that ends at the map's edges, as an imported heightmap does. Only the mismatch of opposite edges is
// taken out, in height and in slope. Its fine part dies away within a few samples, so the ground keeps all its detail.
import { modulo, smoothstep } from '../../terrain/exact-math.ts';
import type { Heightfield, Size } from '../../terrain/heightfield.ts';
import type { Rules } from '../../terrain/rules.ts';

/** How far in from an edge the ground may move, in sides of the map. */
const REACH = 0.25;
/** In samples: how far to each side a fold along a mirror's axis is rounded. */
const ROUNDING = 4;

export function healEdges({ width, height }: Size, values: Float32Array): void {
  heal(values, width, 1, height, width, false);
  heal(values, height, width, width, 1, true);
}

/** Heals `lines` lines, `apart` in the array, each of `count` samples that are `step` apart. */
function heal(values: Float32Array, count: number, step: number, lines: number, apart: number, loops: boolean): void {
  const last = (count - 1) * step;
  const measure = (of: (start: number) => number): Float64Array =>
    Float64Array.from({ length: lines }, (_, line) => of(line * apart));
  const jumps = measure((i) => values[i + last] - values[i]);
  // Each edge's slope is taken at the edge itself, not half a cell in, or a smooth hilltop would count as a kink.
  const inward = (i: number, by: number): number => 2 * values[i + by] - 1.5 * values[i] - 0.5 * values[i + 2 * by];
  const kinks = measure((i) => (count > 2 ? inward(i, step) + inward(i + last, -step) : 0));
  const reach = REACH * (count - 1);
  for (let distance = 0; distance < reach; distance++) {
    const [jump, kink] = [jumps, kinks].map((each) => blurred(blurred(each, distance, loops), distance, loops));
    const share = smoothstep(reach, 0, distance) / 2;
    const rounding = share * distance * (1 - distance / reach);
    for (let line = 0; line < lines; line++) {
      values[line * apart + distance * step] += share * jump[line] - rounding * kink[line];
      values[line * apart + last - distance * step] -= share * jump[line] + rounding * kink[line];
    }
  }
}

/** Rounds a fold that runs along a mirror's axis. What changes from sample to sample along it is left as it is. */
export function roundAxes({ symmetry, wrap = false }: Rules, { width, height, heights }: Heightfield): void {
  if (symmetry !== 'mirror-x' && symmetry !== 'mirror-y') return;
  const [count, step, lines, apart] = symmetry === 'mirror-x' ? [width, 1, height, width] : [height, width, width, 1];
  if (count < 4 * ROUNDING) return;
  // The edge of a map that wraps is an axis too.
  for (const axis of wrap ? [(count - 1) / 2, 0] : [(count - 1) / 2]) {
    const first = Math.ceil(axis);
    const slopes = Float64Array.from({ length: lines }, (_, line) => {
      const [a, b, c] = [0, 1, 2].map((k) => heights[line * apart + (first + k) * step]);
      return b - a - (first - axis + 0.5) * (c - 2 * b + a);
    });
    const folds = blurred(slopes, 1, wrap);
    for (let at = first; at < axis + ROUNDING; at++) {
      const near = 1 - (at - axis) / ROUNDING;
      for (let line = 0; line < lines; line++) {
        heights[line * apart + at * step] += (folds[line] * ROUNDING * near * near * near) / 3;
        heights[line * apart + (count - 1 - at) * step] = heights[line * apart + at * step];
      }
    }
  }
}

/** The mean within `radius`. A line that `loops` ends on its first sample. */
function blurred(line: Float64Array, radius: number, loops: boolean): Float64Array {
  const last = line.length - 1;
  const at = (k: number): number => line[loops ? modulo(k, last) : Math.min(Math.max(k, 0), last)];
  let sum = 0;
  for (let k = -radius - 1; k < radius; k++) sum += at(k);
  return line.map((_, k) => {
    sum += at(k + radius) - at(k - radius - 1);
    return sum / (2 * radius + 1);
  });
}
