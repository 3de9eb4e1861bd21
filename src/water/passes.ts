// The places where water can cross from one catchment to another.
import type { Heightfield } from '../terrain/heightfield.ts';

const RECENT_BITS = 14;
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
  let passes = new Int32Array(1024);
  let count = 0;
  // The pairs of catchments met lately, with their place in `passes`. To forget a pair only lists it twice.
  const recent = new Int32Array(3 << RECENT_BITS);
  const recentTops = new Float32Array(1 << RECENT_BITS);

  function note(pass: number, one: number, other: number, level: number): void {
    const low = Math.min(one, other);
    const high = Math.max(one, other);
    const hash = Math.imul(Math.imul(low, 0x85ebca6b) + high, 0x9e3779b1) >>> (32 - RECENT_BITS);
    const slot = 3 * hash;
    if (recent[slot] === low && recent[slot + 1] === high) {
      const place = recent[slot + 2];
      if (level > recentTops[hash] || (level === recentTops[hash] && foot(pass) >= foot(passes[place]))) return;
      passes[place] = pass;
      recentTops[hash] = level;
      return;
    }
    if (count === passes.length) {
      const full = passes;
      passes = new Int32Array(2 * count);
      passes.set(full);
    }
    recent[slot] = low;
    recent[slot + 1] = high;
    recent[slot + 2] = count;
    recentTops[hash] = level;
    passes[count++] = pass;
  }

  // Every edge sample is in the same catchment, so the step from a row's end to the next row is never a pass.
  for (let i = 0, end = heights.length - width; i < end; i++) {
    const here = catchmentOf[i];
    if (here !== catchmentOf[i + 1]) note(2 * i, here, catchmentOf[i + 1], Math.max(heights[i], heights[i + 1]));
    if (here !== catchmentOf[i + width])
      note(2 * i + 1, here, catchmentOf[i + width], Math.max(heights[i], heights[i + width]));
  }
  return sortBy(sortBy(passes.subarray(0, count), foot), top);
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
