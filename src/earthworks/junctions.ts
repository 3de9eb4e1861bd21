// Where a road meets itself, or an image of itself under the map's rules. The ground can hold only one height there.
import { length } from '../terrain/exact-math.ts';
import { type Motion, moved } from '../terrain/rules.ts';
import { chainageOf, type Point } from './polyline.ts';

/** Two stations that must have one height, but for what the road may rise over `slack` stations. */
export interface Tie {
  one: number;
  other: number;
  slack: number;
}

/** A stretch that passes another at less than this share of the road between them is no mere bend. */
const TIGHTEST_CURL = 0.5;

/** Ties the stations that lie on other parts of the road, and those that follow as long as they stay within `reach`. */
export function junctionsOf(line: readonly Point[], images: readonly Motion[], width: number, reach = width): Tie[] {
  const chainage = chainageOf(line);
  const nearTo = stationFinder(line, reach);
  const ties: Tie[] = [];
  for (const image of [undefined, ...images]) {
    let run: Tie[] = [];
    let overlaps = false;
    const copy = image ? line.map((point) => moved(point, image)) : line;
    for (const [station, { x, y }] of copy.entries()) {
      let [nearest, least] = [-1, reach];
      for (const other of nearTo(x, y)) {
        const distance = length(line[other].x - x, line[other].y - y);
        const isBend = !image && distance >= TIGHTEST_CURL * (Math.abs(chainage[other] - chainage[station]) - width);
        if (distance >= least || isBend) continue;
        nearest = other;
        least = distance;
      }
      if (nearest >= 0 && nearest !== station) {
        run.push({ one: station, other: nearest, slack: slackBetween(copy, station, line, nearest) });
      }
      overlaps ||= least < width;
      if (nearest >= 0 && station < line.length - 1) continue;
      if (overlaps) for (const tie of run) ties.push(tie);
      [run, overlaps] = [[], false];
    }
  }
  return ties;
}

/**
 * Where two legs run side by side, a station's nearest is not quite abreast of it. Without slack for that, ties would lead
 * from each station to the next, and all of both legs would have to be level.
 */
function slackBetween(copy: readonly Point[], one: number, line: readonly Point[], other: number): number {
  const [a, b] = [stepAt(copy, one), stepAt(line, other)];
  const [dx, dy] = [copy[one].x - line[other].x, copy[one].y - line[other].y];
  const square = b.x * b.x + b.y * b.y || Infinity;
  const skew = Math.abs((a.x * b.x + a.y * b.y) * (a.x * b.y - a.y * b.x)) / (square * square);
  return (Math.abs(dx * b.x + dy * b.y) + (skew / 2) * Math.abs(dx * b.y - dy * b.x)) / square;
}

function stepAt(line: readonly Point[], k: number): Point {
  const [from, to] = k > 0 ? [line[k - 1], line[k]] : line;
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Gives at least the stations within `reach` of a place. */
function stationFinder(line: readonly Point[], reach: number): (x: number, y: number) => readonly number[] {
  const cellOf = (x: number, y: number): number => Math.floor(y / reach / 2) * 30_011 + Math.floor(x / reach / 2);
  const cells = new Map<number, number[]>();
  for (const [k, { x, y }] of line.entries()) {
    for (let corner = 0; corner < 4; corner++) {
      const cell = cellOf(corner & 1 ? x + reach : x - reach, corner & 2 ? y + reach : y - reach);
      if (!cells.get(cell)?.push(k)) cells.set(cell, [k]);
    }
  }
  return (x, y) => cells.get(cellOf(x, y)) ?? [];
}
