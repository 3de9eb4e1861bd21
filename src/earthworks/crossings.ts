// On a map with a symmetry a road may cross its own images, which have its own heights. There the two must be level.
import { clamp, length } from '../terrain/exact-math.ts';
import { chainageOf, type Point } from './polyline.ts';
import { spread } from './profile.ts';

const ROUNDS = 200;
/** Metres. */
const LEVEL_ENOUGH = 0.005;

export interface Meeting {
  imagesOf(point: Point): Point[];
  /** Roads meet where their middles are nearer than this. */
  reach: number;
  maxGrade: number;
  isFixed(station: number): boolean;
}

/** Brings the heights together wherever the line meets an image of itself, in place and within the grade. */
export function meetImages(line: readonly Point[], heights: number[], meeting: Meeting): void {
  const pairs = pairsOf(line, meeting);
  if (pairs.length === 0) return;
  const chainage = chainageOf(line);
  const rises = chainage.map((at, k) => (1 - 1e-9) * meeting.maxGrade * (at - (chainage[k - 1] ?? 0)));
  const [floor, ceiling] = [1, -1].map((sign) =>
    envelope(
      heights.map((height, k) => (meeting.isFixed(k) ? height : -sign * Infinity)),
      rises,
      sign,
    ),
  );
  for (let round = 0; round < ROUNDS; round++) {
    if (pairs.every(([one, other]) => Math.abs(heights[one] - heights[other]) < LEVEL_ENOUGH)) break;
    for (const [one, other] of pairs) heights[one] = heights[other] = (heights[one] + heights[other]) / 2;
    const [above, below] = [1, -1].map((sign) => envelope(heights, rises, sign));
    for (const k of heights.keys()) heights[k] = clamp((above[k] + below[k]) / 2, floor[k], ceiling[k]);
  }
}

/** Each station whose image lies on the road, with the station that is nearest to that image. */
function pairsOf(line: readonly Point[], { imagesOf, reach }: Meeting): [number, number][] {
  const cellOf = (x: number, y: number): number => Math.floor(y / reach) * 1e6 + Math.floor(x / reach);
  const cells = new Map<number, number[]>();
  line.forEach(({ x, y }, k) => {
    for (const east of [-reach, 0, reach]) {
      for (const south of [-reach, 0, reach]) {
        const cell = cellOf(x + east, y + south);
        if (!cells.get(cell)?.push(k)) cells.set(cell, [k]);
      }
    }
  });
  return line.flatMap((point, station) =>
    imagesOf(point).flatMap(({ x, y }): [number, number][] => {
      const distanceTo = (k: number): number => length(line[k].x - x, line[k].y - y);
      const nearest = cells.get(cellOf(x, y))?.reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a));
      return nearest !== undefined && distanceTo(nearest) < reach ? [[station, nearest]] : [];
    }),
  );
}

/** The nearest profile within the grade that lies wholly above (`sign` 1) or below (−1) the heights. */
function envelope(heights: number[], rises: number[], sign: number): number[] {
  const bound = heights.slice();
  spread(bound, rises, sign);
  return bound;
}
