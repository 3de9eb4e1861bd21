// Rivers: found from drainage area, ponded in deep hollows, cut through shallow ones, and never running uphill.
import { valueAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { type Basins, depthsUnder, fillDepressions, findBasins } from '../../water/basins.ts';
import { OUTSIDE } from '../../water/catchments.ts';
import { deepen } from '../../water/depth.ts';
import { findDrainage } from '../../water/drainage.ts';
import { cutBanks, fillChannels } from './channels.ts';
import {
  inShortStretches,
  type RiverPoint,
  type RiverSize,
  smoothCourses,
  traceCourses,
  windCourses,
} from './courses.ts';

export interface RiverOptions extends RiverSize {
  meander: number;
  /** How far in metres a river may cut down through the rim of a hollow. */
  maxCut: number;
}

/** How far a river's surface lies below the ground that it was cut into, as a share of its depth. */
const INCISION = 0.4;
/** The depth in metres of a river that leaves a lake over a sill which it may not cut. */
const FILM = 0.02;

interface Survey {
  basins: Basins;
  /** The heights with every hollow filled. */
  filled: Float32Array;
  points: RiverPoint[];
}

/** Cuts the rivers' beds and fills them. */
export function carveRivers(land: Land, options: RiverOptions, seed: number): RiverPoint[] {
  const survey = surveyRivers(land, options, seed);
  const { points } = survey;
  fillPonds(land, survey, options.maxCut, 0);
  smoothCourses(points, 4);
  windCourses(land, points, options.meander, seed);
  smoothCourses(points, 2);

  // A river may not sink below the lake or the sea that it has yet to reach.
  const floors = new Map<RiverPoint | undefined, number>();
  for (const point of points) {
    const still = stillLevel(land, point.sample);
    const floor = Math.max(still, floors.get(point.down) ?? -Infinity);
    const ground = Math.min(land.heights[point.sample], valueAt(land, land.heights, point.x, point.y));
    floors.set(point, floor);
    point.level = still > -Infinity ? floor : Math.max(ground - INCISION * point.depth, floor);
  }
  descend(points);
  cutBanks(land, points);
  addRunning(land, fillChannels(land, inShortStretches(land, points), true));
  return points;
}

/** Runs the rivers over the ground as it is, which leads them into any beds that are there. */
export function flowRivers(land: Land, options: RiverOptions, seed: number): RiverPoint[] {
  const survey = surveyRivers(land, options, seed);
  const { points, filled } = survey;
  fillPonds(land, survey, 0, 1);
  for (const point of points) {
    const still = stillLevel(land, point.sample);
    point.level = still > -Infinity ? still : filled[point.sample] + point.depth;
  }
  descend(points);
  for (const point of points) point.level = Math.max(point.level, filled[point.sample] + FILM);
  addRunning(land, fillChannels(land, points, false));
  return points;
}

function surveyRivers(land: Land, size: RiverSize, seed: number): Survey {
  const basins = findBasins(land);
  const filled = fillDepressions(land, basins);
  return { basins, filled, points: traceCourses(land, findDrainage(land, filled, seed), size) };
}

/** The surface of the lake or the sea at a sample, or −Infinity. */
function stillLevel({ heights, standing, seaLevel = -Infinity }: Land, sample: number): number {
  if (heights[sample] < seaLevel) return seaLevel;
  return standing?.[sample] ? heights[sample] + standing[sample] : -Infinity;
}

function descend(points: RiverPoint[]): void {
  for (const { down, level } of points.toReversed()) if (down && level < down.level) down.level = level;
}

/** Fills each hollow on a river's way to `maxCut` below its brim, where that is over `least` depths of the river. */
function fillPonds(land: Land, { basins, filled, points }: Survey, maxCut: number, least: number): void {
  const { catchmentOf, parent, count } = basins;
  const wholeOf = new Int32Array(count);
  for (let basin = count - 1; basin > OUTSIDE; basin--) wholeOf[basin] = wholeOf[parent[basin]] || basin;
  const levels = new Float64Array(count).fill(-Infinity);
  const ahead = new Map<RiverPoint | undefined, number>();
  for (const point of points) {
    const { sample } = point;
    const whole = wholeOf[catchmentOf[sample]];
    let still = Math.max(stillLevel(land, sample), ahead.get(point.down) ?? -Infinity);
    const level = Math.min(Math.max(filled[sample] - maxCut, still), filled[sample]);
    const hidden = land.standing?.[sample] ? 0 : least * point.depth;
    if (whole !== OUTSIDE && level - land.heights[sample] > hidden) {
      levels[whole] = Math.max(levels[whole], level);
    }
    if (land.heights[sample] < filled[sample]) still = Math.max(still, level);
    ahead.set(point, still);
  }
  if (levels.every((level) => level === -Infinity)) return;
  const depths = depthsUnder(
    levels.map((_, basin) => levels[wholeOf[basin]]),
    basins,
    land.heights,
  );
  if (land.standing) deepen(depths, land.standing);
  land.standing = depths;
}

function addRunning(land: Land, depths: Float32Array): void {
  if (land.running) deepen(depths, land.running);
  land.running = depths;
}
