import type { Heightfield, Range } from '../terrain/heightfield.ts';

export type Bits = 8 | 16;

/** Heights as grey levels, north row first. Black stands for `range.min` and white for `range.max`. */
export interface GreyImage {
  width: number;
  height: number;
  bits: Bits;
  range: Range;
  levels: Uint8Array | Uint16Array;
}

export function whiteOf(bits: Bits): number {
  return (1 << bits) - 1;
}

/** Rounds to the nearest level and clamps. An empty range, as flat ground has, gives black. */
export function toGreyImage({ width, height, heights }: Heightfield, bits: Bits, range: Range): GreyImage {
  const levels = bits === 8 ? new Uint8Array(heights.length) : new Uint16Array(heights.length);
  const white = whiteOf(bits);
  const { min } = range;
  const span = range.max - min || Infinity;
  for (let i = 0; i < heights.length; i++) {
    // Multiplying first keeps halves exact when a level is a whole number of metres.
    levels[i] = Math.max(0, Math.min(white, Math.round(((heights[i] - min) * white) / span)));
  }
  return { width, height, bits, range, levels };
}
