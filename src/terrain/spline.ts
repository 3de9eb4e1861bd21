// A smooth line through a user's points.
import { length, lerp } from './exact-math.ts';

export interface Point {
  x: number;
  y: number;
}

export interface SplinePoint extends Point {
  /** Where it lies among the given points: 1.5 is halfway from the second to the third. */
  place: number;
  /** The distance along the line from its start. */
  along: number;
}

/** The fewest pieces in which a curve between two points is measured. */
const LEAST_PIECES = 8;

export function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, point, i) => (i ? sum + distanceBetween(points[i - 1], point) : 0), 0);
}

/** Points evenly spaced, at most `step` apart, from the first of `points` to the last. Repeated points do no harm. */
export function splineThrough(points: readonly Point[], step: number): SplinePoint[] {
  const fine = trace(points, step);
  const total = fine[fine.length - 1].along;
  if (total === 0) return [fine[0]];
  const count = Math.ceil(total / step);
  let k = 1;
  return Array.from({ length: count + 1 }, (_, i) => {
    const along = (total * i) / count;
    while (k < fine.length - 1 && fine[k].along < along) k++;
    const [a, b] = [fine[k - 1], fine[k]];
    const t = (along - a.along) / (b.along - a.along);
    return { x: lerp(a.x, b.x, t), y: lerp(a.y, b.y, t), place: lerp(a.place, b.place, t), along };
  });
}

/** Cubic curves whose tangents are as long as their own chords, so that a short one beside a long one makes no loop. */
function trace(points: readonly Point[], step: number): SplinePoint[] {
  const knots = points
    .map(({ x, y }, place) => ({ x, y, place }))
    .filter((point, i) => i === 0 || distanceBetween(points[i - 1], point) > 0);
  const headings = knots.slice(1).map((to, i) => {
    const chord = distanceBetween(knots[i], to);
    return { x: (to.x - knots[i].x) / chord, y: (to.y - knots[i].y) / chord, chord };
  });
  const line = [{ ...knots[0], along: 0 }];
  for (const [i, heading] of headings.entries()) {
    const [from, to, before, after] = [knots[i], knots[i + 1], headings[i - 1] ?? heading, headings[i + 1] ?? heading];
    const pieces = Math.max(LEAST_PIECES, Math.ceil((2 * heading.chord) / step));
    for (let piece = 1; piece <= pieces; piece++) {
      const t = piece / pieces;
      const swing = (t * (1 - t) * heading.chord) / 2;
      const at = (axis: 'x' | 'y'): number =>
        lerp(from[axis], to[axis], t) +
        swing * ((1 - t) * (before[axis] - heading[axis]) - t * (after[axis] - heading[axis]));
      const [x, y, last] = [at('x'), at('y'), line[line.length - 1]];
      line.push({ x, y, place: to.place - 1 + t, along: last.along + length(x - last.x, y - last.y) });
    }
  }
  return line;
}

function distanceBetween(a: Point, b: Point): number {
  return length(b.x - a.x, b.y - a.y);
}
