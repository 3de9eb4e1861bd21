// The places where water can cross from one catchment to another.
import { allocate, kernels, place, withScratch } from '../kernels/module.ts';
import type { Heightfield } from '../terrain/heightfield.ts';

const RECENT_BYTES = 32 << 14;
/** Passes of one height are few, except on terraced ground. */
const LONGEST_INSERTED = 128;
const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/** A pass is two neighbouring samples: twice the index of the first, plus 1 if the second is south of it and not east. */
export const nearSide = (pass: number): number => pass >> 1;
export const farSide = (pass: number, width: number): number => (pass >> 1) + (pass & 1 ? width : 1);

/**
 * Passes from the lowest to the highest, and the steepest first among equals. The first between each two catchments is
 * in the list; most others are not.
 */
export function findPasses({ width, heights }: Heightfield, catchmentOf: Int32Array): Int32Array {
  const passes = withScratch(() => {
    const [ground, catchments] = [place(heights), place(catchmentOf)];
    const [recent, list] = [allocate(RECENT_BYTES), allocate(2 * heights.byteLength)];
    // Every edge sample is in the same catchment, so the step from a row's end to the next row is never a pass.
    const count = kernels().listPasses(ground, catchments, list, recent, width, heights.length - width);
    return new Int32Array(kernels().memory.buffer, list, count).slice();
  });
  const [tops, feet] = [new Float32Array(passes.length), new Float32Array(passes.length)];
  const places = new Int32Array(passes.length);
  for (let k = 0; k < passes.length; k++) {
    const near = heights[nearSide(passes[k])];
    const far = heights[farSide(passes[k], width)];
    tops[k] = Math.max(near, far);
    feet[k] = Math.min(near, far);
    places[k] = k;
  }
  const order = sortBy(places, tops);
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && tops[order[end]] === tops[order[start]]) end++;
    if (end - start > LONGEST_INSERTED) order.set(sortBy(order.slice(start, end), feet), start);
    else sortByInsertion(order, start, end, feet);
  }
  for (let k = 0; k < order.length; k++) order[k] = passes[order[k]];
  return order;
}

function sortByInsertion(items: Int32Array, start: number, end: number, heights: Float32Array): void {
  for (let next = start + 1; next < end; next++) {
    const item = items[next];
    let at = next;
    for (; at > start && heights[items[at - 1]] > heights[item]; at--) items[at] = items[at - 1];
    items[at] = item;
  }
}

/** A stable radix sort of indices into `heights`, which overwrites `items`. */
function sortBy(items: Int32Array, heights: Float32Array): Int32Array {
  const count = items.length;
  const levels = new Float32Array(count);
  // Adding 0 turns −0 into 0.
  for (let k = 0; k < count; k++) levels[k] = heights[items[k]] + 0;
  let keys: Int32Array = new Int32Array(levels.buffer);
  // With these bits flipped, floats are in the same order as unsigned integers.
  for (let k = 0; k < count; k++) keys[k] ^= (keys[k] >> 31) | 0x80000000;
  let sorted = items;
  let spareKeys: Int32Array = new Int32Array(count);
  let spareItems: Int32Array = new Int32Array(count);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const starts = new Int32Array(DIGIT_MASK + 2);
    for (let k = 0; k < count; k++) starts[((keys[k] >>> shift) & DIGIT_MASK) + 1]++;
    for (let digit = 0; digit < DIGIT_MASK; digit++) starts[digit + 1] += starts[digit];
    for (let k = 0; k < count; k++) {
      const place = starts[(keys[k] >>> shift) & DIGIT_MASK]++;
      spareKeys[place] = keys[k];
      spareItems[place] = sorted[k];
    }
    [keys, spareKeys, sorted, spareItems] = [spareKeys, keys, spareItems, sorted];
  }
  return sorted;
}
