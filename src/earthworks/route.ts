// A road's way between two places. The search is in the kernels: see kernels/assembly/route-search.ts.
import { allocate, kernels, place, withScratch } from '../kernels/module.ts';
import { cosTurns, sinTurns } from '../terrain/exact-math.ts';
import type { Motion } from '../terrain/rules.ts';
import type { Station } from './corridor.ts';
import type { Country } from './country.ts';

const BEARINGS = 48;
const COMPASS = Float32Array.from({ length: 2 * BEARINGS }, (_, k) =>
  (k % 2 ? sinTurns : cosTurns)((k >> 1) / BEARINGS),
);
/** In samples: the shortest step, and how far apart the estimates of what is left lie. */
const STRIDE = 3;
const FIRST_STOPS = 50_000;
const [NO_WAY, NO_ROOM] = [-1, -2];

export interface Limits {
  grade: number;
  /** What is left counts so many times. Overrating it gives a dearer way, far sooner. */
  haste: number;
  /** The price of earthworks, in steps for the square of their depth in steps. */
  earthwork: number;
  /** In steps: how far a way may leave the ground, and how far in a hairpin. */
  deepest: number;
  deepestHairpin: number;
  /** Metres: of a hairpin, between two legs, and by which the way may end above or below its goal. */
  radius: number;
  clearance: number;
  leeway: number;
  images: readonly Motion[];
}

/** Metres from one corner of a way to the next. */
export const stepOf = ({ spacing }: Country, radius: number): number => Math.max(STRIDE * spacing, 2 * radius);

/** The corners of a way that carries on from the last of `before`, beginning with that, or nothing if there is none. */
export function findWay(
  country: Country,
  before: readonly Station[],
  goal: Station,
  limits: Limits,
): Station[] | undefined {
  const { width, height, spacing } = country;
  const { grade, radius, clearance, leeway, deepest, deepestHairpin, images } = limits;
  const start = before[before.length - 1];
  const step = stepOf(country, radius);
  const motions = images.flatMap(({ xx, xy, x0, yx, yy, y0 }) => [xx, xy, x0 / spacing, yx, yy, y0 / spacing]);
  const countsBy = (samples: number): number[] => [width, height].map((side) => Math.floor((side - 1) / samples) + 2);
  const [goalX, goalY] = [goal.x / spacing, goal.y / spacing];

  return withScratch(() => {
    const { setCountry, mapRemaining, spaceWays, limitSearch, beginSearch, goOnSearching, easeWay } = kernels();
    setCountry(
      place(country.heights),
      place(country.tolls),
      place(country.marks),
      width,
      height,
      spacing,
      step / spacing,
      grade,
      limits.earthwork,
    );
    const [across, down] = countsBy(STRIDE);
    const nodes = allocate(16 * across * down);
    withScratch(() => mapRemaining(nodes, allocate(128 * across * down), across, down, STRIDE, goalX, goalY));
    spaceWays(
      clearance / spacing,
      place(Float32Array.of(1, 0, 0, 0, 1, 0, ...motions)),
      1 + images.length,
      grade * step,
    );
    limitSearch(
      limits.haste,
      radius / spacing,
      deepest * step,
      deepestHairpin * step,
      goalX,
      goalY,
      goal.height,
      leeway,
    );
    const [columns, rows] = countsBy(step / spacing);
    const states = allocate(128 * columns * rows);
    beginSearch(
      place(COMPASS),
      states,
      columns,
      rows,
      allocate(64),
      start.x / spacing,
      start.y / spacing,
      start.height,
      bearingOf(before),
    );

    let end = NO_ROOM;
    for (let stops = FIRST_STOPS; end === NO_ROOM; stops *= 3) end = goOnSearching(allocate(48 * stops), stops);
    if (end === NO_WAY) return undefined;
    easeWay(end);
    const corners = cornersTo(end, spacing);
    // The kernel rounds the ends.
    return [start, ...corners.slice(0, -1), { ...goal, height: corners[corners.length - 1].height }];
  });
}

function cornersTo(end: number, spacing: number): Station[] {
  const { listWay, memory } = kernels();
  const count = listWay(end, 0);
  const list = allocate(12 * count);
  listWay(end, list);
  const values = new Float32Array(memory.buffer, list, 3 * count);
  return Array.from({ length: count }, (_, k) => ({
    x: values[3 * k] * spacing,
    y: values[3 * k + 1] * spacing,
    height: values[3 * k + 2],
  })).reverse();
}

/** Of a line's last stretch, or −1 if it has none. */
function bearingOf(line: readonly Station[]): number {
  if (line.length < 2) return -1;
  const [from, to] = line.slice(-2);
  const ahead = Array.from(
    { length: BEARINGS },
    (_, k) => (to.x - from.x) * COMPASS[2 * k] + (to.y - from.y) * COMPASS[2 * k + 1],
  );
  return ahead.indexOf(Math.max(...ahead));
}
