// Decides a road's line on the sketch, so that every size builds the same road or refuses it alike.
import type { Land } from '../terrain/land.ts';
import { curveThrough, stationStep } from './alignment.ts';
import { footFinder, type Point } from './polyline.ts';
import { steepestClimb } from './profile.ts';

export const STEEPEST_GRADE = 1;
/** A grade that is offered has this much to spare, since the full ground differs a little from the sketch. */
const SPARE = 1.08;

export interface Brief {
  points: readonly Point[];
  width: number;
  maxGrade: number;
  route: boolean;
}

/** The road's stations, or why there are none. */
export type Course = { line: Point[] } | { fault: string };

export function courseOf(sketch: Land, { points, width, maxGrade }: Brief): Course {
  const line = curveThrough(points, sketch, stationStep(sketch, width));
  const { from, to, grade } = steepestClimb(sketch, line, width);
  if (grade <= maxGrade) return { line };
  const footOf = footFinder(points);
  const [first, last] = [from, to].map(({ x, y }) => footOf(x, y)?.index ?? 0);
  const enough = Math.ceil(100 * SPARE * grade) / 100;
  return {
    fault: `The stretch from point ${first + 1} to point ${last + 2} is too steep. A grade of ${enough} would do.`,
  };
}
