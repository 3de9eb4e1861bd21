// The heights that a road must meet, and the grade that it takes to get from one to the next.
import { indexAt, valueAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { type Built, builtOn } from './built.ts';
import type { Design } from './corridor.ts';
import { risesAt, spread } from './grading.ts';
import { junctionsOf, type Tie } from './junctions.ts';
import { chainageOf, type Point } from './polyline.ts';
import { FREEBOARD, waterLevelOf } from './waterside.ts';

const JUNCTION_WIDTHS = 4;

/** A station whose height is given. */
export interface Pin {
  station: number;
  height: number;
}

export interface Climb {
  from: number;
  to: number;
  grade: number;
  /** Set when a junction of the road with itself cuts the way between the two stations short. */
  isCutShort?: boolean;
}

/** The height at which a road starts or ends here. */
export function landingAt(land: Land, built: Built, { x, y }: Point, width: number): number {
  const dry = Math.max(valueAt(land, land.heights, x, y), waterLevelOf(land, indexAt(land, x, y)) + FREEBOARD);
  return built.padAt(x, y, width / 2) ?? built.roadAt(x, y)?.height ?? dry;
}

/** The least grade that takes a road along `line` from end to end, by way of the pads and roads that it meets. */
export function steepestClimb(land: Land, line: readonly Point[], { width, images }: Design): Climb {
  const built = builtOn(land);
  const roads = line.map(({ x, y }) => built.roadAt(x, y));
  const gapAt = (k: number): number => roads[k]?.distance ?? Infinity;
  const pins = line.flatMap((point, station): Pin[] => {
    const isEnd = station === 0 || station === line.length - 1;
    // A coarse grid widens a road's bed, so only the crossing itself counts.
    const isCrossing = gapAt(station) < Math.min(width, gapAt(station - 1), gapAt(station + 1));
    const isPinned = isEnd || isCrossing || built.padAt(point.x, point.y, width / 2) !== undefined;
    return isPinned ? [{ station, height: landingAt(land, built, point, width) }] : [];
  });
  return steepestOf(pins, chainageOf(line), junctionsOf(line, images, width), width);
}

/** The pins are in order. */
export function steepestOf(pins: Pin[], chainage: number[], ties: readonly Tie[], width: number): Climb {
  let steepest: Climb = { from: 0, to: chainage.length - 1, grade: 0 };
  const consider = (from: Pin, to: Pin, run: number, isCutShort: boolean): void => {
    const grade = Math.abs(to.height - from.height) / run;
    if (grade > steepest.grade) steepest = { from: from.station, to: to.station, grade, isCutShort };
  };
  for (let k = 1; k < pins.length; k++) {
    consider(pins[k - 1], pins[k], chainage[pins[k].station] - chainage[pins[k - 1].station], false);
  }
  if (ties.length === 0) return steepest;
  const runs = risesAt(1, chainage);
  // The way from a pin among others leads past one of those.
  const outer = pins.filter(
    ({ station }, k) => pins[k - 1]?.station !== station - 1 || pins[k + 1]?.station !== station + 1,
  );
  for (const from of outer) {
    const distances = spread(
      chainage.map((_, k) => (k === from.station ? 0 : Infinity)),
      runs,
      -1,
      ties,
    );
    for (const to of outer) {
      const run = distances[to.station];
      const isCutShort = run + width < chainage[to.station] - chainage[from.station];
      // Ends that all but meet differ by little, and one of them gives way.
      if (isCutShort && run > JUNCTION_WIDTHS * Math.max(width, runs[1])) consider(from, to, run, true);
    }
  }
  return steepest;
}
