// Decides a road's line on the sketch, so that every size builds the same road or refuses it alike.
import { clamp } from '../terrain/exact-math.ts';
import type { Land } from '../terrain/land.ts';
import { moved } from '../terrain/rules.ts';
import { curveThrough, easeBends, stationStep } from './alignment.ts';
import { builtOn } from './built.ts';
import { landingAt, steepestClimb } from './climb.ts';
import { bedRadius, type Design, roomFor, type Station } from './corridor.ts';
import { type Country, countryOf, firstCutOff, markRoad, withNarrows } from './country.ts';
import { CAREFUL_WORKS, deepMedianOn, HEAVY_WORKS, LIGHT_WORKS, type Licence } from './licences.ts';
import { chainageOf, distanceBetween, footFinder, type Point } from './polyline.ts';
import { medianDepthOf } from './profile.ts';
import { findWay, type Limits, stepOf } from './route.ts';

export const STEEPEST_GRADE = 1;
/** A grade that is offered has this much to spare, since the full ground differs a little from the sketch. */
const SPARE = 1.08;
/** A road may miss its end's height by what this share of its grade makes up along it. */
const MADE_UP = 0.1;
/** Tried in turn when a route fails. */
const OFFERED_GRADES = [0.02, 0.04, 0.06, 0.1, 0.15, 0.2, 0.3, 0.5, STEEPEST_GRADE];

export interface Request extends Design {
  points: readonly Point[];
  route: boolean;
}

/** The road's stations, or why there are none. */
export type Course = { line: Point[] } | { fault: string };

/** A line, and the median depth of its earthworks on the sketch. */
type Routed = { line: Point[]; depth: number };

/** The points, by index, between which a road fails. */
type Stretch = { first: number; last: number };

export function courseOf(sketch: Land, request: Request): Course {
  return request.route ? routedCourse(sketch, request) : drawnCourse(sketch, request);
}

function drawnCourse(sketch: Land, request: Request): Course {
  const { points, width, maxGrade } = request;
  const line = curveThrough(points, sketch, stationStep(sketch, width));
  const { from, to, grade, isCutShort } = steepestClimb(sketch, line, request);
  if (grade <= maxGrade) return { line };
  const enough = Math.min(Math.ceil(100 * SPARE * grade) / 100, STEEPEST_GRADE);
  const advice =
    grade <= enough ? `${offer(enough)}, or turn on route` : 'No grade would do: make it longer, or turn on route';
  const cause = isCutShort ? ', as the road must be level where it meets itself' : '';
  const stretch = inWords(stretchOf(points, line[from], line[to]));
  return { fault: `${stretch} is too steep for ${percent(maxGrade)}${cause}. ${advice}.` };
}

function routedCourse(sketch: Land, request: Request): Course {
  const { points, width, maxGrade } = request;
  const dry = countryOf(sketch, points, width);
  const direct = firstCutOff(dry, points) < 0 ? routeThrough(sketch, dry, request, LIGHT_WORKS) : undefined;
  if (direct && 'line' in direct) return improved(sketch, dry, request, direct);

  const open = withNarrows(dry);
  const last = firstCutOff(open, points);
  if (last > 0) {
    const advice = 'Move a point, or turn off route for a causeway';
    return { fault: `${inWords({ first: last - 1, last })} has no way round the water, at any grade. ${advice}.` };
  }
  const failures: Stretch[] = [];
  for (const licence of direct ? HEAVY_WORKS : [LIGHT_WORKS, ...HEAVY_WORKS]) {
    const found = routeThrough(sketch, open, request, licence);
    if ('line' in found) return improved(sketch, open, request, found);
    if (!licence.isBackwards) failures.unshift(found);
  }
  const works = (grade: number): boolean =>
    grade > maxGrade && 'line' in routeThrough(sketch, open, { ...request, maxGrade: grade }, HEAVY_WORKS[0]);
  const enough = OFFERED_GRADES.find(works);
  const advice = enough ? offer(enough) : 'No grade would do: move a point';
  return { fault: `${inWords(failures[0])} has no way at ${percent(maxGrade)}. ${advice}.` };
}

function improved(land: Land, country: Country, request: Request, found: Routed): Course {
  const other = found.depth > deepMedianOn(land) ? routeThrough(land, country, request, CAREFUL_WORKS) : found;
  return { line: ('line' in other && other.depth < found.depth ? other : found).line };
}

function routeThrough(land: Land, given: Country, request: Request, licence: Licence): Routed | Stretch {
  const { points, width, maxGrade, images } = request;
  const country = { ...given, heights: given.heights.slice(), marks: given.marks.slice(), tolls: given.tolls.slice() };
  const room = Math.max(roomFor(width, land), licence.isRoomy ? bedRadius(0, land.spacing) : 0);
  // The search keeps only some points of a leg clear, and the smooth line strays a little from them.
  const clearance = (licence.isCramped ? 2 : 2.2) * room;
  // A hairpin's legs start a little further apart than they must be, so that they can bend.
  const radius = Math.max(width, room) + 0.18 * room;
  const built = builtOn(land);
  const stops = points.map((point) => ({ ...point, height: landingAt(land, built, point, width) }));
  if (licence.isBackwards) stops.reverse();
  const corners: Station[] = [stops[0]];
  for (let k = 1; k < stops.length; k++) {
    const isLast = k === stops.length - 1;
    // Only the ends need lie on the ground.
    const leeway = isLast ? 0 : radius / 4;
    const limits = { ...licence, grade: licence.share * maxGrade, radius, clearance, leeway, images };
    const way = wayOn(country, corners, stops[k], limits, width);
    const last = licence.isBackwards ? stops.length - k : k;
    if (!way) return { first: last - 1, last };
    corners.push(...way.slice(1));
    if (isLast) break;
    const copies = [...images.map((image) => way.map((station) => moved(station, image))), way];
    for (const copy of copies) markRoad(country, copy, clearance);
  }
  if (licence.isBackwards) corners.reverse();
  const line = easeBends(curveThrough(corners, land, stationStep(land, width)), radius);
  const { from, to, grade } = steepestClimb(land, line, request);
  if (grade > maxGrade) return stretchOf(points, line[from], line[to]);
  return { line, depth: medianDepthOf(land, line, request) };
}

/** Carries a road on to its next point, smoothly if it can. */
function wayOn(country: Country, road: Station[], goal: Station, limits: Limits, width: number): Station[] | undefined {
  const start = road[road.length - 1];
  const run = distanceBetween(start, goal);
  const step = stepOf(country, limits.radius);
  if (run < step) {
    // There is no room to steer. Only an end need lie on the ground, and the road before it may make up a little.
    const height = clamp(goal.height, start.height - limits.grade * run, start.height + limits.grade * run);
    const leeway = limits.leeway > 0 ? limits.deepest * step : MADE_UP * limits.grade * (chainageOf(road).at(-1) ?? 0);
    if (Math.abs(height - goal.height) <= leeway) return run > 0 ? [start, { ...goal, height }] : [start];
  }
  // A loop between two near points comes back as near to itself.
  const near = { ...limits, clearance: clamp(0.8 * run, width, limits.clearance) };
  return findWay(country, road, goal, near) ?? (road.length > 1 ? findWay(country, [start], goal, near) : undefined);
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
