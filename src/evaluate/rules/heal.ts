// Makes ground tile that ends at the map's edges, as an imported heightmap does. Only the mismatch of opposite edges is
// taken out, in height and in slope. Its fine part dies away within a few samples, so the ground keeps all its detail.
import { smoothstep } from '../../terrain/exact-math.ts';
import type { Size } from '../../terrain/heightfield.ts';
import { modulo } from './frame.ts';

/** How far in from an edge the ground may move, in sides of the map. */
const REACH = 0.25;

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
