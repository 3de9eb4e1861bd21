import type { Heightfield } from '../terrain/heightfield.ts';
import type { Random } from '../terrain/random.ts';

/** Metres at the centre of a classic crater, for each unit of power. */
export const DEPTH_PER_POWER = 10;
export const MAX_POWER = 100_000;
export const MAX_RATE = DEPTH_PER_POWER * MAX_POWER;
/** The least and the greatest rate that a meteor draws. */
export const DRAWN_RATES = [5, 15] as const;

export interface ClassicCrater {
  x: number;
  y: number;
  power: number;
  /** Metres shallower for each square from the centre. */
  rate: number;
}

export function drawRate(random: Random): number {
  return random.integer(...DRAWN_RATES);
}

/** Lowers each sample by the greatest depth that any of the craters has there. `square` is a square's side in metres. */
export function digClassicCraters(field: Heightfield, craters: ClassicCrater[], square: number): void {
  const { width, height, spacing, heights } = field;
  const step = spacing / square;
  // Gentlest first: then the depths so far fall off no faster than the next crater's do, so once it meets deeper
  // ground along a row it cannot come out below it again.
  const ordered = craters.toSorted((a, b) => a.rate - b.rate || b.power - a.power);
  const depths = new Float64Array(width);
  for (let row = 0; row < height; row++) {
    let touched = false;
    for (const { x, y, power, rate } of ordered) {
      const deepest = DEPTH_PER_POWER * power - rate * Math.abs(row * step - y / square);
      if (deepest <= 0) continue;
      touched = true;
      const middle = Math.min(width - 1, Math.floor(x / spacing)) | 0;
      const centre = x / square;
      for (let column = middle; column >= 0; column--) {
        const depth = deepest - rate * Math.abs(centre - column * step);
        if (depth <= depths[column]) break;
        depths[column] = depth;
      }
      for (let column = middle + 1; column < width; column++) {
        const depth = deepest - rate * Math.abs(column * step - centre);
        if (depth <= depths[column]) break;
        depths[column] = depth;
      }
    }
    if (!touched) continue;
    for (let column = 0, i = row * width; column < width; column++, i++) heights[i] -= depths[column];
    depths.fill(0);
  }
}
