// Decides a road's line on the sketch, so that every size builds the same road or refuses it alike.
import type { Land } from '../terrain/land.ts';
import { curveThrough, stationStep } from './alignment.ts';
import { builtOn } from './built.ts';
import { type Country, countryOf, firstCutOff, withNarrows } from './country.ts';
import { easeBends } from './hairpins.ts';
import { footFinder, type Point } from './polyline.ts';
import { landingAt, steepestClimb } from './profile.ts';
import { findWay, type Licence, type Reached, type Start } from './route.ts';

export const STEEPEST_GRADE = 1;
/** A grade that is offered has this much to spare, since the full ground differs a little from the sketch. */
const SPARE = 1.08;
/** Routes climb at this share of the greatest grade. The rest lets the profile follow ground that the sketch lacks. */
const ROUTED_SHARE = 0.78;
const LIGHT_WORKS: Licence = { deepest: 0.16, lastStretch: 4, clearance: 2 };
/** For when light works find no way. */
const HEAVY_WORKS: Licence = { deepest: 0.5, lastStretch: 10, clearance: 0.8 };
/** Tried in turn when a route fails. */
const OFFERED_GRADES = [0.02, 0.04, 0.06, 0.1, 0.15, 0.2, 0.3, 0.5, STEEPEST_GRADE];

export interface Request {
  points: readonly Point[];
  width: number;
  maxGrade: number;
  route: boolean;
}

/** The road's stations, or why there are none. */
export type Course = { line: Point[] } | { fault: string };

/** The points, by index, between which a road fails. */
type Stretch = { first: number; last: number };

export function courseOf(sketch: Land, request: Request): Course {
  return request.route ? routedCourse(sketch, request) : drawnCourse(sketch, request);
}

function drawnCourse(sketch: Land, { points, width, maxGrade }: Request): Course {
  const line = curveThrough(points, sketch, stationStep(sketch, width));
  const { from, to, grade } = steepestClimb(sketch, line, width);
  if (grade <= maxGrade) return { line };
  const enough = Math.min(Math.ceil(100 * SPARE * grade) / 100, STEEPEST_GRADE);
  const advice =
    grade <= enough ? `${offer(enough)}, or turn on route` : 'No grade would do: make it longer, or turn on route';
  return { fault: `${inWords(stretchOf(points, from, to))} is too steep for ${percent(maxGrade)}. ${advice}.` };
}

function routedCourse(sketch: Land, request: Request): Course {
  const { points, maxGrade } = request;
  const dry = countryOf(sketch, points);
  const direct = firstCutOff(dry, points) < 0 ? routeThrough(sketch, dry, request, maxGrade, LIGHT_WORKS) : undefined;
  if (direct && 'line' in direct) return direct;

  const open = withNarrows(dry);
  const last = firstCutOff(open, points);
  if (last > 0) {
    const advice = 'Move a point, or turn off route for a causeway';
    return { fault: `${inWords({ first: last - 1, last })} has no way round the water, at any grade. ${advice}.` };
  }
  const found = routeThrough(sketch, open, request, maxGrade, HEAVY_WORKS);
  if ('line' in found) return found;
  const works = (grade: number): boolean =>
    grade > maxGrade && 'line' in routeThrough(sketch, open, request, grade, HEAVY_WORKS);
  const enough = OFFERED_GRADES.find(works);
  const advice = enough ? offer(enough) : 'No grade would do: move a point';
  return { fault: `${inWords(found)} has no way at ${percent(maxGrade)}. ${advice}.` };
}

function routeThrough(
  land: Land,
  country: Country,
  { points, width }: Request,
  maxGrade: number,
  licence: Licence,
): { line: Point[] } | Stretch {
  // Wide enough for the legs of a hairpin to keep their own beds at four times the sketch's detail.
  const radius = width + 0.28 * land.spacing;
  const built = builtOn(land);
  const stops = points.map((point) => ({ ...point, height: landingAt(land, built, point, width) }));
  const stretches: Point[][] = [];
  let start: Start = { ...stops[0], bearing: -1, turnedAt: Infinity };
  for (let k = 1; k < stops.length; k++) {
    // Only the ends need lie on the ground.
    const leeway = k < stops.length - 1 ? radius / 4 : 0;
    const end = findWay(country, start, stops[k], { grade: ROUTED_SHARE * maxGrade, radius, leeway, ...licence });
    if (!end) return { first: k - 1, last: k };
    const stretch: Point[] = [];
    for (let way: Reached | undefined = end; way; way = way.from) stretch.push(way);
    stretches.push(stretch.reverse());
    start = end;
  }
  const line = curveThrough(easeBends(stretches, land, radius), land, stationStep(land, width));
  const { from, to, grade } = steepestClimb(land, line, width);
  return grade <= maxGrade ? { line } : stretchOf(points, from, to);
}

/** The user's points that enclose two places on the road. */
function stretchOf(points: readonly Point[], from: Point, to: Point): Stretch {
  const footOf = footFinder(points);
  const [start, end] = [from, to].map(({ x, y }) => footOf(x, y)?.index ?? 0);
  return { first: Math.min(start, end), last: Math.max(start, end) + 1 };
}

const inWords = ({ first, last }: Stretch): string => `the stretch from point ${first + 1} to point ${last + 1}`;
const percent = (grade: number): string => `${Number((100 * grade).toFixed(2))}%`;
const offer = (grade: number): string => `A grade of ${percent(grade)} would do: set maxGrade to ${grade}`;
