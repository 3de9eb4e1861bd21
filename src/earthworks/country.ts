// The sketch as a road sees it: where it may go, at what cost, and roughly how far each place is from a goal.
import { length } from '../terrain/exact-math.ts';
import { type Heightfield, indexAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { stillLevel } from '../water/depth.ts';
import { SampleHeap } from '../water/settle/heap.ts';
import type { Point } from './polyline.ts';

/** Tolls, in steps along level ground. That of a side slope is for its square. */
const SIDE_SLOPE = 0.6;
const RIVER = 3;
const STILL_WATER = 12;
/** Metres. Shallower standing water is a puddle, which the road fills. */
const PUDDLE = 0.3;
/** In samples: a road that must cross water goes no further than this from the shore. */
const OFFSHORE = 7;

/** Its `heights` are those of the water, where that stands over the ground. */
export interface Country extends Heightfield {
  /** 1 where the road may not go, and 0 elsewhere. */
  barred: Float32Array;
  /** What a step costs at each sample, beyond its length. */
  tolls: Float32Array;
}

/** Lakes and the sea are barred, but for round the road's own points: one on the shore may be under water in a sketch. */
export function countryOf(sketch: Land, points: readonly Point[]): Country {
  const { width, height, spacing, running, bedless, seaLevel = -Infinity } = sketch;
  const heights = sketch.heights.map((ground, i) => Math.max(ground, stillLevel(sketch, i)));
  const barred = sketch.heights.map((ground, i) => Number(ground < seaLevel || heights[i] > ground + PUDDLE));
  const tolls = heights.map((ground, i) => {
    const east = (heights[i % width === width - 1 ? i - 1 : i + 1] - ground) / spacing;
    const south = (heights[i + width < heights.length ? i + width : i - width] - ground) / spacing;
    const isRiver = (running?.[i] ?? 0) > (bedless?.[i] ?? 0);
    return SIDE_SLOPE * (east * east + south * south) + RIVER * Number(isRiver) + STILL_WATER * barred[i];
  });
  for (const { x, y } of points) {
    for (const column of [Math.floor(x / spacing), Math.ceil(x / spacing)]) {
      for (const row of [Math.floor(y / spacing), Math.ceil(y / spacing)]) {
        barred[Math.min(row, height - 1) * width + Math.min(column, width - 1)] = 0;
      }
    }
  }
  return { width, height, spacing, heights, barred, tolls };
}

/** The same country with its narrow waters open to a causeway. */
export function withNarrows(country: Country): Country {
  let { barred } = country;
  for (let round = 0; round < OFFSHORE; round++) {
    barred = barred.map((isBarred, i, all) => Number(isBarred && besides(country, i).every((next) => all[next] !== 0)));
  }
  return { ...country, barred };
}

/** The index of the first point that water parts from the one before it, or −1. */
export function firstCutOff(country: Country, points: readonly Point[]): number {
  const isReached = new Uint8Array(country.barred.length);
  const waiting = [indexAt(country, points[0].x, points[0].y)];
  isReached[waiting[0]] = 1;
  for (const sample of waiting) {
    for (const next of besides(country, sample)) {
      if (isReached[next] || country.barred[next]) continue;
      isReached[next] = 1;
      waiting.push(next);
    }
  }
  return points.findIndex(({ x, y }) => !isReached[indexAt(country, x, y)]);
}

function besides({ width, heights }: Country, i: number): number[] {
  const column = i % width;
  return [
    i < width ? i : i - width,
    i + width < heights.length ? i + width : i,
    column > 0 ? i - 1 : i,
    column < width - 1 ? i + 1 : i,
  ];
}

const MOVES = [-2, -1, 0, 1, 2]
  .flatMap((south) => [-2, -1, 0, 1, 2].map((east) => ({ east, south, run: length(east, south) })))
  .filter(({ east, south }) => east % 2 !== 0 || south % 2 !== 0);

/**
 * For each sample, about how many metres of road lead to `goal`, tolls included, if a slope over `grade` can always be
 * climbed by zigzags. It looks a little further than `start`, and gives the rest the value at which it stopped.
 */
export function distancesTo(country: Country, goal: Point, start: Point, grade: number): Float32Array {
  const { width, height, spacing, heights, barred, tolls } = country;
  const distances = new Float32Array(heights.length).fill(Infinity);
  const isDone = new Uint8Array(heights.length);
  const heap = new SampleHeap();
  const [first, last] = [goal, start].map(({ x, y }) => indexAt(country, x, y));
  distances[first] = 0;
  heap.push(first, 0);
  let distance = 0;
  while (heap.size > 0 && distance < 1.1 * distances[last] + 8 * spacing) {
    const at = heap.pop();
    if (isDone[at]) continue;
    isDone[at] = 1;
    distance = distances[at];
    if (barred[at]) continue;
    const column = at % width;
    const row = (at - column) / width;
    for (const { east, south, run } of MOVES) {
      const next = at + south * width + east;
      if (column + east < 0 || column + east >= width || row + south < 0 || row + south >= height || isDone[next])
        continue;
      const further =
        distance +
        Math.max(run * spacing, Math.abs(heights[next] - heights[at]) / grade) * (1 + (tolls[at] + tolls[next]) / 2);
      if (further >= distances[next]) continue;
      distances[next] = further;
      heap.push(next, further);
    }
  }
  for (let i = 0; i < distances.length; i++) if (distances[i] === Infinity) distances[i] = 2 * distance;
  return distances;
}
