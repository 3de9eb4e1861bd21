// An engine reads a road from the samples round it. On a tight bend or a coarse grid they can make it steeper than it
// was laid, so they are nudged until the grade holds between them too (Kaczmarz's method, on inequalities).
import type { Heightfield } from '../terrain/heightfield.ts';
import { between, distanceBetween, type Point } from './polyline.ts';

/** Shares of the greatest grade: a slope over the first is brought to the second, and the room between ends the work. */
const TOO_STEEP = 0.998;
const MENDED = 0.97;
const MOST_ROUNDS = 2000;
/** Where many legs of a road share their samples no heights suit them all, and more nudges would only take time. */
const MOST_NUDGES = 1_000_000;

interface Limits {
  /** The road is carried over such a sample, so the ground there says nothing of it. */
  isGap(sample: number): boolean;
  isFixed(sample: number): boolean;
}

/** The road's slope at one place, as a weighted sum of the corners of its cell. */
interface Slope {
  corners: number[];
  weights: number[];
}

export function holdGrade(ground: Heightfield, line: readonly Point[], maxGrade: number, limits: Limits): void {
  const { heights } = ground;
  const slopes = slopesAlong(ground, line).filter(({ corners }) => !corners.some(limits.isGap));
  const freedom = new Map<number, number>();
  const freedomOf = (sample: number): number => {
    if (!freedom.has(sample)) freedom.set(sample, limits.isFixed(sample) ? 0 : 1);
    return freedom.get(sample) as number;
  };
  const slopesAt = new Map<number, number[]>();
  for (const [index, { corners }] of slopes.entries()) {
    for (const corner of corners) slopesAt.get(corner)?.push(index) ?? slopesAt.set(corner, [index]);
  }
  // After the first round, only the few slopes whose corners have moved need a look.
  const isDue = new Uint8Array(slopes.length).fill(1);
  let nudges = 0;
  for (let round = 0; isDue.includes(1) && round < MOST_ROUNDS && nudges < MOST_NUDGES; round++) {
    for (let index = isDue.indexOf(1); index >= 0; index = isDue.indexOf(1, index + 1)) {
      const { corners, weights } = slopes[index];
      isDue[index] = 0;
      let slope = 0;
      for (let k = 0; k < 4; k++) slope += weights[k] * heights[corners[k]];
      if (Math.abs(slope) <= TOO_STEEP * maxGrade) continue;
      let [free, all] = [0, 0];
      for (let k = 0; k < 4; k++) {
        free += freedomOf(corners[k]) * weights[k] * weights[k];
        all += weights[k] * weights[k];
      }
      // Samples that have little say here would have to move far.
      if (free < all / 20) continue;
      nudges++;
      const excess = (slope - Math.sign(slope) * MENDED * maxGrade) / free;
      for (let k = 0; k < 4; k++) heights[corners[k]] -= excess * freedomOf(corners[k]) * weights[k];
      for (const corner of corners) for (const other of slopesAt.get(corner) ?? []) isDue[other] = 1;
    }
  }
}

/** Within a cell the slope along a straight line changes evenly, so it is steepest where the line enters or leaves. */
function slopesAlong({ width, height, spacing }: Heightfield, line: readonly Point[]): Slope[] {
  const slopes: Slope[] = [];
  for (let k = 1; k < line.length; k++) {
    const [from, to] = [line[k - 1], line[k]].map(({ x, y }) => ({ x: x / spacing, y: y / spacing }));
    const run = distanceBetween(from, to) * spacing;
    if (run === 0) continue;
    const [east, south] = [(to.x - from.x) / run, (to.y - from.y) / run];
    const cuts = [0, ...crossings(from.x, to.x), ...crossings(from.y, to.y), 1].sort((a, b) => a - b);
    for (let n = 1; n < cuts.length; n++) {
      const middle = between(from, to, (cuts[n - 1] + cuts[n]) / 2);
      const column = Math.min(Math.floor(middle.x), width - 2);
      const row = Math.min(Math.floor(middle.y), height - 2);
      const first = row * width + column;
      const corners = [first, first + 1, first + width, first + width + 1];
      for (const t of [cuts[n - 1], cuts[n]]) {
        const { x, y } = between(from, to, t);
        const [u, v] = [x - column, y - row];
        const weights = [
          -east * (1 - v) - south * (1 - u),
          east * (1 - v) - south * u,
          south * (1 - u) - east * v,
          east * v + south * u,
        ];
        slopes.push({ corners, weights });
      }
    }
  }
  return slopes;
}

/** The shares of the way at which it passes a whole number. */
function crossings(from: number, to: number): number[] {
  const shares: number[] = [];
  for (let at = Math.floor(Math.min(from, to)) + 1; at < Math.max(from, to); at++)
    shares.push((at - from) / (to - from));
  return shares;
}
