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

/** Adds one octave of `tilingNoise` to a tile, passed through `shape`. */
function addOctave(tile: Float32Array, side: number, period: number, shape: (noise: number) => number): void {
  const noise = tilingNoise(period);
  const step = period / side;
  for (let y = 0, i = 0; y < side; y++) for (let x = 0; x < side; x++, i++) tile[i] += shape(noise(x * step, y * step));
}

/** A tile of broken rock, as RGBA bytes about 128: its tilt to the east and to the south, its height, and a mottling. */
export function cragTile(side: number): Uint8ClampedArray {
  const [heights, mottle] = [new Float32Array(side * side), new Float32Array(side * side)];
  for (const period of [7, 15, 31, 61])
    addOctave(heights, side, period, (noise) => ((0.18 - Math.abs(noise)) * 7) / period);
  for (const period of [5, 11, 23, 47, 97])
    addOctave(mottle, side, period, (noise) => noise / Math.sqrt(Math.sqrt(period)));
  const tile = new Uint8ClampedArray(4 * heights.length);
  for (let i = 0; i < heights.length; i++) {
    const east = i - (i % side) + ((i + 1) % side);
    tile[4 * i] = 128 + 6 * side * (heights[i] - heights[east]);
    tile[4 * i + 1] = 128 + 6 * side * (heights[i] - heights[(i + side) % heights.length]);
    tile[4 * i + 2] = 128 + 260 * heights[i];
    tile[4 * i + 3] = 128 + 210 * mottle[i];
  }
  return tile;
}

/** The crag tile, split into facets of three sizes with cracks between them. Its channels mean the same. */
export function facetTile(crag: Uint8ClampedArray, side: number): Uint8ClampedArray {
  const tile = new Uint8ClampedArray(crag);
  for (let at = 0; at < tile.length; at++) if (at % 4 < 3) tile[at] = 128 + 0.55 * (crag[at] - 128);
  addFacets(tile, crag, side, 9, 1);
  addFacets(tile, crag, side, 23, 0.8);
  addFacets(tile, crag, side, 57, 0.55);
  return tile;
}

function addFacets(
  tile: Uint8ClampedArray,
  crag: Uint8ClampedArray,
  side: number,
  period: number,
  weight: number,
): void {
  // For each facet: how far its middle is moved east and south, its two tilts, and its height.
  const luck = new Float32Array(5 * period * period).map((_, i) => hashUnit(i, period) - 0.5);
  for (let i = 0, at = 0; at < tile.length; i++, at += 4) {
    // The crag's own height and mottling bend the edges.
    const x = (period * ((i % side) + crag[at + 2] / 16)) / side;
    const y = (period * (((i / side) | 0) + crag[at + 3] / 12)) / side;
    let nearest = 9;
    let second = 9;
    let facet = 0;
    for (let k = 0; k < 4; k++) {
      const column = (x | 0) + (k & 1);
      const row = (y | 0) + (k >> 1);
      const cell = 5 * ((row % period) * period + (column % period));
      const gap = length(column + 0.7 * luck[cell] - x, row + 0.7 * luck[cell + 1] - y);
      second = Math.min(second, Math.max(gap, nearest));
      if (gap < nearest) facet = cell;
      nearest = Math.min(gap, nearest);
    }
    tile[at] += 85 * weight * luck[facet + 2];
    tile[at + 1] += 85 * weight * luck[facet + 3];
    tile[at + 2] += weight * (55 * luck[facet + 4] + 150 * (Math.min(second - nearest, 0.16) - 0.13));
  }
}
