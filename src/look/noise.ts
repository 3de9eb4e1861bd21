import { lerp } from '../terrain/exact-math.ts';
import { hashUnit } from '../terrain/random.ts';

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
