import { length, lerp } from '../terrain/exact-math.ts';
import { hash, hashUnit } from '../terrain/random.ts';

/** Texels along the side of each tile that the shaders read. */
export const NOISE_SIDE = 256;

/** One byte of the tile of white noise. */
export function whiteNoise(index: number): number {
  return hash(index, 1) >>> 24;
}

/** Smooth gradient noise, about −0.5…0.5, with features 1 apart. It repeats every `period`. */
export function tilingNoise(period: number): (x: number, y: number) => number {
  const slopes = new Float32Array(2 * period * period).map((_, i) => 2 * hashUnit(i, period) - 1);
  const ramp = (column: number, row: number, x: number, y: number): number => {
    const at = 2 * ((row % period) * period + (column % period));
    return slopes[at] * (x - column) + slopes[at + 1] * (y - row);
  };
  const ease = (t: number): number => t * t * (3 - 2 * t);
  return (x, y) => {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const across = ease(x - column);
    const north = lerp(ramp(column, row, x, y), ramp(column + 1, row, x, y), across);
    const south = lerp(ramp(column, row + 1, x, y), ramp(column + 1, row + 1, x, y), across);
    return lerp(north, south, ease(y - row));
  };
}

/** A tile of broken rock, as RGBA bytes about 128: its tilt to the east and to the south, its height, and a mottling of its own. */
export function cragTile(side: number): Uint8ClampedArray {
  const heights = new Float32Array(side * side);
  for (const period of [7, 15, 31, 61]) {
    const noise = tilingNoise(period);
    const step = period / side;
    for (let i = 0; i < heights.length; i++) {
      heights[i] += ((0.18 - Math.abs(noise((i % side) * step, Math.floor(i / side) * step))) * 7) / period;
    }
  }
  const mottle = new Float32Array(side * side);
  for (const period of [5, 11, 23, 47, 97]) {
    const noise = tilingNoise(period);
    const [step, weight] = [period / side, 1.1 / Math.sqrt(Math.sqrt(period))];
    for (let i = 0; i < mottle.length; i++) mottle[i] += weight * noise((i % side) * step, Math.floor(i / side) * step);
  }
  const tile = new Uint8ClampedArray(4 * heights.length);
  for (let i = 0; i < heights.length; i++) {
    const east = i - (i % side) + ((i + 1) % side);
    tile[4 * i] = 128 + 6 * side * (heights[i] - heights[east]);
    tile[4 * i + 1] = 128 + 6 * side * (heights[i] - heights[(i + side) % heights.length]);
    tile[4 * i + 2] = 128 + 260 * heights[i];
    tile[4 * i + 3] = 128 + 190 * mottle[i];
  }
  return tile;
}

/** The crag tile, split into facets of three sizes with cracks between them. Its channels mean the same. */
export function facetTile(crag: Uint8ClampedArray, side: number): Uint8ClampedArray {
  const sums = Float32Array.from(crag, (byte, at) => (at % 4 === 3 ? byte : 128 + 0.55 * (byte - 128)));
  for (const [period, weight] of [
    [9, 1],
    [23, 0.8],
    [57, 0.55],
  ]) {
    const luck = new Float32Array(5 * period * period).map((_, i) => hashUnit(i, period) - 0.5);
    for (let at = 0; at < sums.length; at += 4) {
      // The crag's own height and mottling bend the edges.
      const x = period + (period * (((at / 4) % side) + crag[at + 2] / 16)) / side;
      const y = period + (period * (Math.floor(at / 4 / side) + crag[at + 3] / 12)) / side;
      let [nearest, second, facet] = [9, 9, 0];
      for (let k = 0; k < 4; k++) {
        const column = Math.floor(x) + (k & 1);
        const row = Math.floor(y) + (k >> 1);
        const cell = 5 * ((row % period) * period + (column % period));
        const gap = length(column + 0.7 * luck[cell] - x, row + 0.7 * luck[cell + 1] - y);
        second = Math.min(second, Math.max(gap, nearest));
        if (gap < nearest) [nearest, facet] = [gap, cell];
      }
      sums[at] += 85 * weight * luck[facet + 2];
      sums[at + 1] += 85 * weight * luck[facet + 3];
      sums[at + 2] += weight * (55 * luck[facet + 4] + 150 * (Math.min(second - nearest, 0.16) - 0.13));
    }
  }
  return Uint8ClampedArray.from(sums);
}
