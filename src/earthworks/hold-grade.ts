// An engine reads a road from the samples round it. On a tight bend or a coarse grid they can make it steeper than it
// was laid, so they are nudged until the grade holds between them too (Kaczmarz's method, on inequalities).
// The slope in a cell is a blend of those at its four corners, whether the cell is read bilinearly or as two triangles
// on either diagonal. So the grade is held at each corner.
import { length } from '../terrain/exact-math.ts';
import type { Heightfield } from '../terrain/heightfield.ts';
import type { Point } from './polyline.ts';

/** Shares of the greatest grade: a slope over the first is brought to the second, and the room between ends the work. */
const TOO_STEEP = 0.998;
const MENDED = 0.97;
/** Nudges that go too far by this much end the work in half the time. */
const OVERSHOOT = 1.7;
/** Where many legs of a road share their samples no heights suit them all, and more nudges would only take time. */
const MOST_NUDGES = 1_000_000;

interface Limits {
  /** The road is carried over such a sample, so the ground there says nothing of it. */
  isGap(sample: number): boolean;
  isFixed(sample: number): boolean;
  /** The samples that must stay as high as each one. */
  twinsOf(sample: number): readonly number[];
}

/** The road's way through one cell, which is known by its north-west sample. It goes so many samples in a metre. */
interface Passage {
  cell: number;
  east: number;
  south: number;
  maxGrade: number;
  isDue: boolean;
  /** Filled in once there is something to nudge. */
  corners: Post[];
}

/** A sample under the road, with the passages that must be checked again when it moves. */
interface Post {
  sample: number;
  /** 1 if it may move, or else 0. */
  freedom: number;
  twins: readonly number[];
  passages: Passage[];
}

export interface Graded {
  points: readonly Point[];
  maxGrade: number;
}

/** Says whether the grade now holds all along the roads. */
export function holdGrade(ground: Heightfield, roads: readonly Graded[], limits: Limits): boolean {
  const { width, heights } = ground;
  const offsets = [0, 1, width, width + 1];
  const passages = roads.flatMap((road) => passagesOf(ground, road, limits.isGap));
  const slopeAt = ({ cell, east, south }: Passage, corner: number): number => {
    const row = cell + offsets[corner & 2];
    const column = cell + (corner & 1);
    return east * (heights[row + 1] - heights[row]) + south * (heights[column + width] - heights[column]);
  };
  const isSteep = (passage: Passage, corner: number): boolean =>
    Math.abs(slopeAt(passage, corner)) > TOO_STEEP * passage.maxGrade;
  const isTooSteep = (passage: Passage): boolean =>
    isSteep(passage, 0) || isSteep(passage, 1) || isSteep(passage, 2) || isSteep(passage, 3);
  let due = passages.filter(isTooSteep);
  if (due.length === 0) return true;

  linkPosts(passages, offsets, limits);
  const lower = (post: Post, by: number): void => {
    if (by === 0) return;
    heights[post.sample] -= by;
    for (const twin of post.twins) heights[twin] = heights[post.sample];
    for (const passage of post.passages) {
      if (!passage.isDue) due.push(passage);
      passage.isDue = true;
    }
  };
  for (let nudges = 0; due.length > 0 && nudges < MOST_NUDGES; ) {
    const round = due;
    due = [];
    for (const passage of round) {
      passage.isDue = false;
      for (let k = 0; k < 4; k++) {
        if (!isSteep(passage, k)) continue;
        const { corners } = passage;
        const alongRow = k & 1 ? -passage.east : passage.east;
        const alongColumn = k & 2 ? -passage.south : passage.south;
        const ofCorner = -(alongRow + alongColumn) * corners[k].freedom;
        const ofRow = alongRow * corners[k ^ 1].freedom;
        const ofColumn = alongColumn * corners[k ^ 2].freedom;
        const free = ofCorner * ofCorner + ofRow * ofRow + ofColumn * ofColumn;
        // Samples that have little say here would have to move far.
        if (free < (alongRow * alongRow + alongColumn * alongColumn) / 20) continue;
        nudges++;
        const slope = slopeAt(passage, k);
        const excess = (OVERSHOOT * (slope - Math.sign(slope) * MENDED * passage.maxGrade)) / free;
        lower(corners[k], excess * ofCorner);
        lower(corners[k ^ 1], excess * ofRow);
        lower(corners[k ^ 2], excess * ofColumn);
      }
    }
  }
  return !passages.some(isTooSteep);
}

function linkPosts(passages: Passage[], offsets: number[], { isFixed, twinsOf }: Limits): void {
  const posts = new Map<number, Post>();
  const postAt = (sample: number): Post => {
    const post = posts.get(sample) ?? {
      sample,
      freedom: isFixed(sample) ? 0 : 1,
      twins: twinsOf(sample),
      passages: [],
    };
    posts.set(sample, post);
    return post;
  };
  for (const passage of passages) {
    for (const offset of offsets) {
      const post = postAt(passage.cell + offset);
      passage.corners.push(post);
      post.passages.push(passage);
      for (const twin of post.twins) postAt(twin).passages.push(passage);
    }
  }
}

function passagesOf(
  { width, height, spacing }: Heightfield,
  { points: line, maxGrade }: Graded,
  isGap: Limits['isGap'],
): Passage[] {
  const passages: Passage[] = [];
  for (let k = 1; k < line.length; k++) {
    const [x, y] = [line[k - 1].x / spacing, line[k - 1].y / spacing];
    const [dx, dy] = [line[k].x / spacing - x, line[k].y / spacing - y];
    const run = length(dx, dy) * spacing;
    for (let from = 0; from < 1 && run > 0; ) {
      const to = Math.min(nextWhole(x, dx, from), nextWhole(y, dy, from), 1);
      const column = Math.min(Math.floor(x + (dx * (from + to)) / 2), width - 2);
      const row = Math.min(Math.floor(y + (dy * (from + to)) / 2), height - 2);
      const cell = row * width + column;
      const isBridge = isGap(cell) || isGap(cell + 1) || isGap(cell + width) || isGap(cell + width + 1);
      if (!isBridge) passages.push({ cell, east: dx / run, south: dy / run, maxGrade, isDue: false, corners: [] });
      from = to;
    }
  }
  return passages;
}

/** The first share of the way beyond `share` at which it passes a whole number. */
function nextWhole(start: number, change: number, share: number): number {
  if (change === 0) return Infinity;
  const whole = Math.round(start + change * share);
  const at = (whole - start) / change;
  return at > share ? at : (whole + Math.sign(change) - start) / change;
}
