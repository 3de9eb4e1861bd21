// The places where water can cross from one catchment to another.
import { allocate, kernels, place, withScratch } from '../kernels/module.ts';
import type { Heightfield } from '../terrain/heightfield.ts';

const RECENT_BYTES = 32 << 14;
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
  const top = (pass: number): number => Math.max(heights[nearSide(pass)], heights[farSide(pass, width)]);
  const foot = (pass: number): number => Math.min(heights[nearSide(pass)], heights[farSide(pass, width)]);
  const passes = withScratch(() => {
    const [ground, catchments] = [place(heights), place(catchmentOf)];
    const [recent, list] = [allocate(RECENT_BYTES), allocate(2 * heights.byteLength)];
    // Every edge sample is in the same catchment, so the step from a row's end to the next row is never a pass.
    const count = kernels().listPasses(ground, catchments, list, recent, width, heights.length - width);
    return new Int32Array(kernels().memory.buffer, list, count).slice();
  });
  return sortBy(sortBy(passes, foot), top);
}

/** A stable radix sort, which overwrites `items`. */
function sortBy(items: Int32Array, heightOf: (item: number) => number): Int32Array {
  const count = items.length;
  const levels = new Float32Array(count);
  // Adding 0 turns −0 into 0.
  for (let k = 0; k < count; k++) levels[k] = heightOf(items[k]) + 0;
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
