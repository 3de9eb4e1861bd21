// Blue noise without end: square tiles of points at least 1 apart, which fit side by side in any order. All share a thin
// rim, cut from a pattern that wraps, and each has an inside of its own. Picked at random, they show no period.
import { Random } from '../../terrain/random.ts';

/** A tile's side, in spacings. */
export const TILE = 32;
export const TILE_COUNT = 16;
/** Points in a square of one spacing, near enough. */
export const PACKING = 0.57;

/** A little over 1, so that the spacing still holds between places in single precision. */
export const APART = 1.005;
const DARTS = 7 * TILE * TILE;
/** A cell this small holds one point at most. */
const CELLS = Math.ceil(TILE * Math.SQRT2);
const PER_CELL = CELLS / TILE;
/** With two more cells all round, for the points across an edge. */
const STRIDE = CELLS + 4;

let tiles: Float32Array[] | undefined;

/** Each holds x and y in turn, from 0 to `TILE`. */
export function blueNoiseTiles(): Float32Array[] {
  if (!tiles) {
    const random = new Random(1);
    const isInside = (at: number): boolean => at > APART / 2 && at < TILE - APART / 2;
    const rim = throwDarts([], 0, random).filter(([x, y]) => !(isInside(x) && isInside(y)));
    tiles = Array.from({ length: TILE_COUNT }, () => new Float32Array(throwDarts(rim, APART / 2, random).flat()));
  }
  return tiles;
}

/** `given`, and each random point `inset` from the edges that is clear of those before it, on a tile that wraps. */
function throwDarts(given: number[][], inset: number, random: Random): number[][] {
  const points = [...given];
  const cells = new Float32Array(2 * STRIDE * STRIDE).fill(Infinity);
  for (const [x, y] of given) enter(cells, x, y);
  for (let dart = 0; dart < DARTS; dart++) {
    const x = Math.fround(random.between(inset, TILE - inset));
    const y = Math.fround(random.between(inset, TILE - inset));
    if (!isClear(cells, x, y)) continue;
    enter(cells, x, y);
    points.push([x, y]);
  }
  return points;
}

function cellAt(x: number, y: number): number {
  return 2 * ((Math.floor(y * PER_CELL) + 2) * STRIDE + Math.floor(x * PER_CELL) + 2);
}

function enter(cells: Float32Array, x: number, y: number): void {
  for (let south = y - TILE; south < TILE + APART; south += TILE) {
    for (let east = x - TILE; east < TILE + APART; east += TILE) {
      if (east < -APART || south < -APART) continue;
      cells[cellAt(east, south)] = east;
      cells[cellAt(east, south) + 1] = south;
    }
  }
}

function isClear(cells: Float32Array, x: number, y: number): boolean {
  const own = cellAt(x, y);
  if (cells[own] < Infinity) return false;
  for (let row = own - 4 * STRIDE; row <= own + 4 * STRIDE; row += 2 * STRIDE) {
    for (let at = row - 4; at <= row + 4; at += 2) {
      const dx = cells[at] - x;
      const dy = cells[at + 1] - y;
      if (dx * dx + dy * dy < APART * APART) return false;
    }
  }
  return true;
}
