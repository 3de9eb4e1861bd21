import type { Heightfield, Range } from '../terrain/heightfield.ts';
import type { Raster } from './write/raster.ts';

export type Bits = 8 | 16;

export function whiteOf(bits: Bits): number {
  return (1 << bits) - 1;
}

/**
 * Heights as grey levels, from black at `range.min` to white at `range.max`. Rounds to the nearest level and clamps.
 * An empty range, as flat ground has, gives black.
 */
export function toGreyImage(
  { width, height, heights }: Omit<Heightfield, 'spacing'>,
  bits: Bits,
  range: Range,
): Raster {
  const samples = bits === 8 ? new Uint8Array(heights.length) : new Uint16Array(heights.length);
  const white = whiteOf(bits);
  const { min } = range;
  const span = range.max - min || Infinity;
  for (let i = 0; i < heights.length; i++) {
    // Multiplying first keeps halves exact when a level is a whole number of metres.
    const level = ((heights[i] - min) * white) / span + 0.5;
    samples[i] = Math.max(0, Math.min(white, level));
  }
  return { width, height, channels: 1, samples };
}
