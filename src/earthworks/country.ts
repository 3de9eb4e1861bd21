// The fine sketch as a road sees it: where it may go, at what cost, and where its height is settled already.
import { type Heightfield, indexAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { around } from '../terrain/stretch.ts';
import { stillLevel } from '../water/depth.ts';
import { builtOn } from './built.ts';
import { roomFor, type Station } from './corridor.ts';
import { boxOf, type Point } from './polyline.ts';
import { riverDepthOf } from './waterside.ts';

/** Tolls, in steps along level ground. That of a side slope is for its square. */
const SIDE_SLOPE = 0.6;
const RIVER = 6;
const STILL_WATER = 12;
/** A route cannot lie exactly on another road, and would weave along it. */
const ROADSIDE = 4;
/** Metres. Shallower standing water is a puddle, which the road fills. */
const PUDDLE = 0.3;
/** In samples: a road that must cross water goes no further than this from the shore. */
const OFFSHORE = 14;
/** The road may not go here. */
const BARRED = 1;
/** Its bed would touch a pad or another road here, so it must have their height. */
const BUILT = 2;
/** A cutting here would take the river's water. */
const RIVERSIDE = 4;

/** Its `heights` are those of the water, where that stands over the ground, and of a pad or a road near by. */
export interface Country extends Heightfield {
  /** The bits BARRED, BUILT and RIVERSIDE. */
  marks: Uint8Array;
  /** What a step costs at each sample, beyond its length. */
  tolls: Float32Array;
}

/** Lakes and the sea are barred, but for round the road's own points: one on the shore may be under water in a sketch. */
export function countryOf(sketch: Land, points: readonly Point[], roadWidth: number): Country {
  const { width, height, spacing, standing, running, seaLevel = -Infinity } = sketch;
  const heights = sketch.heights.slice();
  const marks = new Uint8Array(heights.length);
  const tolls = new Float32Array(heights.length);
  const country = { width, height, spacing, heights, marks, tolls };
  for (let i = 0; i < heights.length; i++) {
    // Most samples are dry, and need none of the calls below.
    if (heights[i] >= seaLevel && !(standing && standing[i] > 0) && !(running && running[i] > 0)) continue;
    const level = stillLevel(sketch, i);
    if (heights[i] < seaLevel || level > heights[i] + PUDDLE) marks[i] |= BARRED;
    if (level > heights[i]) heights[i] = level;
    // The bed is wider than the line, so the banks of a river count too.
    if (riverDepthOf(sketch, i) > 0) for (const near of [i, ...besides(country, i)]) marks[near] |= RIVERSIDE;
  }
  for (let row = 0, i = 0; row < height; row++) {
    for (let column = 0; column < width; column++, i++) {
      const east = (heights[column === width - 1 ? i - 1 : i + 1] - heights[i]) / spacing;
      const south = (heights[row === height - 1 ? i - width : i + width] - heights[i]) / spacing;
      tolls[i] =
        SIDE_SLOPE * (east * east + south * south) +
        STILL_WATER * (marks[i] & BARRED) +
        (marks[i] & RIVERSIDE ? RIVER : 0);
    }
  }
  for (const { x, y } of points) {
    const place = { x, y, height: 0 };
    around(country, place, place, 3 * spacing, ({ sample }) => {
      marks[sample] &= ~BARRED;
    });
  }
  const room = roomFor(roadWidth, country);
  for (const { type, points } of sketch.paths ?? []) {
    if (type === 'road') markRoad(country, points, room + roomFor(points[0].width, country));
  }
  markPads(country, sketch, room);
  return country;
}

/** Gives the country within `reach` of a road that road's heights. */
export function markRoad(country: Country, road: readonly Station[], reach: number): void {
  const nearest = new Map<number, number>();
  for (let k = 1; k < road.length; k++) {
    around(country, road[k - 1], road[k], reach, ({ sample, square, level }) => {
      const distance = Math.sqrt(square);
      if (distance >= (nearest.get(sample) ?? Infinity)) return;
      if (!nearest.has(sample)) country.tolls[sample] += ROADSIDE;
      nearest.set(sample, distance);
      country.heights[sample] = level;
      country.marks[sample] |= BUILT;
    });
  }
}

function markPads(country: Country, sketch: Land, room: number): void {
  const { width, height, spacing } = country;
  const { padAt } = builtOn(sketch);
  const reach = room + spacing / 2;
  for (const { corners } of sketch.pads ?? []) {
    const { west, east, north, south } = boxOf(corners);
    const [first, last] = [
      Math.max(Math.ceil((west - reach) / spacing), 0),
      Math.min((east + reach) / spacing, width - 1),
    ];
    for (
      let row = Math.max(Math.ceil((north - reach) / spacing), 0);
      row <= Math.min((south + reach) / spacing, height - 1);
      row++
    ) {
      for (let column = first; column <= last; column++) {
        const level = padAt(column * spacing, row * spacing, reach);
        if (level === undefined) continue;
        country.heights[row * width + column] = level;
        country.marks[row * width + column] |= BUILT;
      }
    }
  }
}

/** The same country with its narrow waters open to a causeway. */
export function withNarrows(country: Country): Country {
  const marks = country.marks.slice();
  let shore: number[] = [];
  for (let i = 0; i < marks.length; i++) if (!(marks[i] & BARRED)) shore.push(i);
  for (let round = 0; round < OFFSHORE; round++) {
    const opened: number[] = [];
    for (const sample of shore) {
      for (const next of besides(country, sample)) {
        if (marks[next] & BARRED) opened.push(next);
        marks[next] &= ~BARRED;
      }
    }
    shore = opened;
  }
  return { ...country, marks };
}

/** The index of the first point that water parts from the one before it, or −1. */
export function firstCutOff(country: Country, points: readonly Point[]): number {
  const { width, marks } = country;
  const isReached = new Uint8Array(marks.length);
  const waiting = [indexAt(country, points[0].x, points[0].y)];
  const reach = (sample: number): void => {
    if (isReached[sample] || marks[sample] & BARRED) return;
    isReached[sample] = 1;
    waiting.push(sample);
  };
  reach(waiting[0]);
  for (let sample = waiting.pop(); sample !== undefined; sample = waiting.pop()) {
    if (sample >= width) reach(sample - width);
    if (sample + width < marks.length) reach(sample + width);
    if (sample % width > 0) reach(sample - 1);
    if (sample % width < width - 1) reach(sample + 1);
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
