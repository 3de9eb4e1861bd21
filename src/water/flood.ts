// The rule of flood-at.ts without the call stack: it wets a whole stretch of a row at a time.
import { indexAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { waterDepths } from './depth.ts';

type Sources = readonly { x: number; y: number }[];

/** Depths of running water once a sheet `depth` metres deep has spread from each source. */
export function floodedDepths(land: Land, sources: Sources, depth: number): Float32Array {
  const running = land.running?.slice() ?? new Float32Array(land.heights.length);
  spreadSheet(land, sources, depth, waterDepths(land), running);
  return running;
}

/** Spreads a sheet up to any `water`, and adds it both to that and to `running`. */
export function spreadSheet(
  land: Land,
  sources: Sources,
  depth: number,
  water: Float32Array,
  running: Float32Array,
): void {
  const { width, heights } = land;
  const pending = sources.map(({ x, y }) => indexAt(land, x, y));
  for (let start = pending.pop(); start !== undefined; start = pending.pop()) {
    if (water[start] > 0) continue;
    const rowStart = start - (start % width);
    let west = start;
    let east = start;
    while (west > rowStart && water[west - 1] === 0 && heights[west - 1] <= heights[west]) west--;
    while (east < rowStart + width - 1 && water[east + 1] === 0 && heights[east + 1] <= heights[east]) east++;
    for (let i = west; i <= east; i++) water[i] = running[i] = depth;
    if (rowStart > 0) enterRow(heights, water, west, east, -width, pending);
    if (rowStart + width < heights.length) enterRow(heights, water, west, east, width, pending);
  }
}

/** Notes where water steps from a wet stretch into the next row, but for squares that their west neighbour will wet. */
function enterRow(
  heights: Float32Array,
  water: Float32Array,
  west: number,
  east: number,
  step: number,
  pending: number[],
): void {
  let westReached = false;
  for (let i = west + step; i <= east + step; i++) {
    if (water[i] > 0) westReached = false;
    else if (!(westReached && heights[i] <= heights[i - 1])) {
      westReached = heights[i] <= heights[i - step];
      if (westReached) pending.push(i);
    }
  }
}
