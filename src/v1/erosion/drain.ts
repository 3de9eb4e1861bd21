import { rangeOf } from '../../terrain/heightfield.ts';
import type { Rung } from './rung.ts';

const UNSEEN = 0;
const ROOT = 5;
/** A fall that single precision keeps, as a share of the largest height. */
const LEAST_FALL = 2.5e-7;

/**
 * Gives every sample a way down to an outlet by steps north, south, east and west, as `lakes` and `rivers` take them.
 * A hollow is opened by filling the share `fill` of its depth and cutting the rest out of its sill.
 */
export function drain(rung: Rung, fill: number): void {
  const { width, heights, order, area: cut, counts: from } = rung;
  const { min, max } = rangeOf(heights);
  if (min === max) return;
  const count = floodFromOutlets(rung, min, max);
  const back = Int32Array.of(0, -1, 1, -width, width, 0);
  const fall = LEAST_FALL * Math.max(max, -min);
  cut.set(heights);
  for (let k = count - 1; k >= 0; k--) {
    const i = order[k];
    const below = i + back[from[i]];
    if (below !== i && cut[below] >= cut[i]) cut[below] = cut[i] - fall;
  }
  for (let k = 0; k < count; k++) {
    const i = order[k];
    const below = i + back[from[i]];
    if (below !== i && heights[i] <= heights[below]) heights[i] = heights[below] + fall;
  }
  for (let i = 0; i < heights.length; i++) heights[i] = cut[i] + (heights[i] - cut[i]) * fill;
}

/**
 * Priority-Flood on buckets: lists the samples in `order`, and notes in `counts` the step that reached each. It always
 * goes on from the lowest ground, not the lowest water level, so past a sill it follows the hollow's own floor.
 */
function floodFromOutlets(
  { width, heights, outlets, order, area, counts: from }: Rung,
  min: number,
  max: number,
): number {
  const size = heights.length;
  const buckets = Math.min(size >> 2, 1 << 16);
  const scale = (buckets - 1) / (max - min);
  const first = new Int32Array(buckets).fill(-1);
  const next = new Int32Array(area.buffer);
  for (let i = 0; i < size; i++) {
    from[i] = outlets[i] ? ROOT : UNSEEN;
    if (!outlets[i]) continue;
    // An outlet among outlets reaches nothing.
    const [north, south] = [i < width ? i : i - width, i + width < size ? i + width : i];
    if (outlets[north] && outlets[south] && outlets[Math.max(0, i - 1)] && outlets[Math.min(size - 1, i + 1)]) continue;
    const bucket = ((heights[i] - min) * scale) | 0;
    next[i] = first[bucket];
    first[bucket] = i;
  }
  const steps = Int32Array.of(0, 1, -1, width, -width);
  let count = 0;
  for (let lowest = 0; lowest < buckets; ) {
    const i = first[lowest];
    if (i < 0) {
      lowest++;
      continue;
    }
    first[lowest] = next[i];
    order[count++] = i;
    // One bit for each neighbour not yet reached, which spares four unpredictable branches.
    let open =
      +(i + 1 < size && from[i + 1] === UNSEEN) |
      (+(i > 0 && from[i - 1] === UNSEEN) << 1) |
      (+(i + width < size && from[i + width] === UNSEEN) << 2) |
      (+(i >= width && from[i - width] === UNSEEN) << 3);
    for (; open !== 0; open &= open - 1) {
      const way = 32 - Math.clz32(open & (0 - open));
      const reached = i + steps[way];
      from[reached] = way;
      const bucket = ((heights[reached] - min) * scale) | 0;
      next[reached] = first[bucket];
      first[bucket] = reached;
      if (bucket < lowest) lowest = bucket;
    }
  }
  return count;
}
