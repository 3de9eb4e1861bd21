// A road's heights along its line: as near to the ground as its grade allows.
import { clamp } from '../terrain/exact-math.ts';
import { indexAt, valueAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { stillLevel } from '../water/depth.ts';
import { SampleHeap } from '../water/settle/heap.ts';
import { type Built, builtOn } from './built.ts';
import { chainageOf, type Point } from './polyline.ts';

/** Metres from water up to a road over it. */
const FREEBOARD = 0.5;
/** The share of the greatest grade that a profile uses if it can. Between samples the ground is a little steeper. */
const USUAL_SHARE = 0.96;
/** Rounds of smoothing, which turn changes of grade into vertical curves a few stations long. */
const EASING = 12;

/** A station whose height is given. */
interface Pin {
  station: number;
  height: number;
}

export interface Climb {
  from: Point;
  to: Point;
  grade: number;
}

/** The height at which a road starts or ends here. */
export function landingAt(land: Land, built: Built, { x, y }: Point, width: number): number {
  return built.padAt(x, y, width / 2) ?? built.roadAt(x, y)?.height ?? dryHeightAt(land, x, y);
}

/** The least grade that takes a road along `line` from end to end, by way of the pads and roads that it meets. */
export function steepestClimb(land: Land, line: readonly Point[], width: number): Climb {
  const built = builtOn(land);
  const chainage = chainageOf(line);
  const roads = line.map(({ x, y }) => built.roadAt(x, y));
  const gapAt = (k: number): number => roads[k]?.distance ?? Infinity;
  const pins = line.flatMap((point, station): Pin[] => {
    const isEnd = station === 0 || station === line.length - 1;
    // A coarse grid widens a road's bed, so only the crossing itself counts.
    const isCrossing = gapAt(station) < Math.min(width, gapAt(station - 1), gapAt(station + 1));
    const isPinned = isEnd || isCrossing || built.padAt(point.x, point.y, width / 2) !== undefined;
    return isPinned ? [{ station, height: landingAt(land, built, point, width) }] : [];
  });
  const { from, to, grade } = steepestOf(pins, chainage);
  return { from: line[from], to: line[to], grade };
}

function steepestOf(pins: Pin[], chainage: number[]): { from: number; to: number; grade: number } {
  let steepest = { from: 0, to: chainage.length - 1, grade: 0 };
  for (let k = 1; k < pins.length; k++) {
    const [from, to] = [pins[k - 1].station, pins[k].station];
    const grade = Math.abs(pins[k].height - pins[k - 1].height) / (chainage[to] - chainage[from]);
    if (grade > steepest.grade) steepest = { from, to, grade };
  }
  return steepest;
}

/** Heights that never exceed `maxGrade`. Within that they meet pads, then roads, then the ground at the ends, then clear water. */
export function profileOf(land: Land, built: Built, line: readonly Point[], width: number, maxGrade: number): number[] {
  const chainage = chainageOf(line);
  const last = line.length - 1;
  const pinsBy = (heightAt: (point: Point, station: number) => number | undefined): Pin[] =>
    line.flatMap((point, station) => {
      const height = heightAt(point, station);
      return height === undefined ? [] : [{ station, height }];
    });
  const pads = pinsBy(({ x, y }) => built.padAt(x, y, width / 2));
  const roads = pinsBy(({ x, y }) => built.roadAt(x, y)?.height);
  const ends = [0, last].map((station) => ({ station, height: landingAt(land, built, line[station], width) }));
  const water = pinsBy(({ x, y }) => {
    const level = waterLevelAt(land, x, y);
    return level > -Infinity ? level + FREEBOARD : undefined;
  });
  const needed = steepestOf(
    [ends[0], ...pads, ...roads, ends[1]].sort((a, b) => a.station - b.station),
    chainage,
  ).grade;
  // Just short of the limit, so that no rounding passes it.
  const grade = clamp(needed, USUAL_SHARE * maxGrade, (1 - 1e-9) * maxGrade);
  const rises = chainage.map((at, k) => grade * (at - (chainage[k - 1] ?? 0)));

  const floor = line.map(() => -Infinity);
  const ceiling = line.map(() => Infinity);
  for (const pins of [pads, roads, ends, water]) {
    for (const { station, height } of pins) floor[station] = clamp(height, floor[station], ceiling[station]);
    spread(floor, rises, 1);
    if (pins === water) break;
    for (const { station, height } of pins) ceiling[station] = clamp(height, floor[station], ceiling[station]);
    spread(ceiling, rises, -1);
  }
  const confined = (heights: number[]): number[] => heights.map((height, k) => clamp(height, floor[k], ceiling[k]));

  let heights = nearestWithin(confined(line.map(({ x, y }) => valueAt(land, land.heights, x, y))), rises);
  for (let round = 0; round < EASING; round++) {
    heights = confined(
      heights.map((height, k, all) => (k % last ? (all[k - 1] + 2 * height + all[k + 1]) / 4 : height)),
    );
  }
  for (let k = 1; k <= last; k++) heights[k] = clamp(heights[k], heights[k - 1] - rises[k], heights[k - 1] + rises[k]);
  return heights;
}

function waterLevelAt(land: Land, x: number, y: number): number {
  const sample = indexAt(land, x, y);
  const depth = land.running?.[sample] ?? 0;
  const isRiver = depth > (land.bedless?.[sample] ?? 0);
  return Math.max(stillLevel(land, sample), isRiver ? land.heights[sample] + depth : -Infinity);
}

function dryHeightAt(land: Land, x: number, y: number): number {
  return Math.max(valueAt(land, land.heights, x, y), waterLevelAt(land, x, y) + FREEBOARD);
}

/** Carries a floor (`sign` 1) or a ceiling (−1) to the stations on either side, as far as the grade binds them. */
export function spread(bound: number[], rises: number[], sign: number): void {
  for (let k = 1; k < bound.length; k++) bound[k] = sign * Math.max(sign * bound[k], sign * bound[k - 1] - rises[k]);
  for (let k = bound.length - 1; k > 0; k--) {
    bound[k - 1] = sign * Math.max(sign * bound[k - 1], sign * bound[k] - rises[k]);
  }
}

/**
 * The heights with the least sum of cut and fill that change by at most `rises[k]` on the way to station k.
 * That sum is convex in the latest height, and two heaps hold its corners on either side of the least (the slope trick).
 */
export function nearestWithin(ground: number[], rises: number[]): number[] {
  const [below, above] = [new SampleHeap(), new SampleHeap()];
  let shift = 0;
  const heights = ground.map((height, k) => {
    shift += rises[k];
    below.push(k, -height - shift);
    above.push(k, -below.lowestLevel - 2 * shift);
    below.pop();
    above.push(k, height - shift);
    below.push(k, -above.lowestLevel - 2 * shift);
    above.pop();
    return clamp(height, -below.lowestLevel - shift, above.lowestLevel + shift);
  });
  for (let k = ground.length - 1; k > 0; k--) {
    heights[k - 1] = clamp(heights[k - 1], heights[k] - rises[k], heights[k] + rises[k]);
  }
  return heights;
}
