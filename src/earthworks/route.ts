// Finds a road's way between two places: A* over steps of one length that pay for earthworks, bends and water.
// Steps start anywhere and take many bearings, since a climb across a steep slope lies within a few degrees of the
// contour. Ways that reach the same cell at the same height, with the hill on the same side, count as one.
import { clamp, cosTurns, length, sinTurns } from '../terrain/exact-math.ts';
import { extentOf, valueAt } from '../terrain/heightfield.ts';
import { SampleHeap } from '../water/settle/heap.ts';
import { type Country, distancesTo } from './country.ts';
import type { Point } from './polyline.ts';

const BEARINGS = 48;
const EAST = Float64Array.from({ length: BEARINGS }, (_, k) => cosTurns(k / BEARINGS));
const SOUTH = Float64Array.from({ length: BEARINGS }, (_, k) => sinTurns(k / BEARINGS));
/** In bearings: a sharper turn than this is a hairpin. */
const SHARPEST_BEND = 9;

/** Costs, in steps along level ground. A bend costs by the square of its bearings. */
const BEND = 0.008;
const HAIRPIN = 2;
const HAIRPIN_BY_SLOPE = 10;
/** For the square of a cutting's or an embankment's depth, in steps. */
const EARTHWORK = 100;
/** Overrating what is left gives a way that is a little longer, far sooner. */
const HASTE = 2;
/** A cell tells apart this many heights, each as tall as so many steps climb. */
const STOREYS = 16;
const STOREY = 2;
/** Steps. A longer loop costs more than it gains. */
const MEMORY = 24;
const [AT_START, AT_GOAL] = [-1, -2];

/** What a way may do where the ground is hard. */
export interface Licence {
  /** In steps: how far it may leave the ground, and from how near it may run straight to its goal. */
  deepest: number;
  lastStretch: number;
  /** In radii of a bend: how far uphill a leg must get before it turns back, or the legs would lie on one another. */
  clearance: number;
}

export interface Waypoint extends Point {
  readonly height: number;
}

/** The end of a way so far. */
export interface Reached extends Waypoint {
  readonly from?: Reached;
  /** −1 at the very start. */
  readonly bearing: number;
  readonly cost: number;
  /** The height of the latest hairpin. */
  readonly turnedAt: number;
  readonly state: number;
}

export type Start = Pick<Reached, 'x' | 'y' | 'height' | 'bearing' | 'turnedAt'>;

interface Limits extends Licence {
  grade: number;
  /** Metres: of the tightest bend, and by which the way may end above or below its goal. */
  radius: number;
  leeway: number;
}

export function findWay(country: Country, start: Start, goal: Waypoint, limits: Limits): Reached | undefined {
  return new Search(country, start, goal, limits).run();
}

class Search {
  private readonly country: Country;
  private readonly start: Start;
  private readonly goal: Waypoint;
  private readonly limits: Limits;
  private readonly step: number;
  private readonly extent: Point;
  private readonly columns: number;
  private readonly distances: Float32Array;
  /** The best estimate for each state: 0 before there is one, and negative once the state has been left. */
  private readonly best: Float32Array;
  private readonly ways: Reached[] = [];
  private readonly heap = new SampleHeap();

  constructor(country: Country, start: Start, goal: Waypoint, limits: Limits) {
    this.country = country;
    this.start = start;
    this.goal = goal;
    this.limits = limits;
    this.step = Math.max(1.5 * country.spacing, 2.4 * limits.radius);
    this.extent = extentOf(country);
    this.columns = Math.ceil(this.extent.x / this.step) + 1;
    this.distances = distancesTo(country, goal, start, limits.grade);
    this.best = new Float32Array(2 * STOREYS * this.columns * (Math.ceil(this.extent.y / this.step) + 1));
  }

  run(): Reached | undefined {
    const { start, goal, heap, ways, best } = this;
    const { x, y, height, bearing, turnedAt } = start;
    this.add({ x, y, height, from: undefined, bearing, cost: 0, turnedAt, state: AT_START }, 0);
    while (heap.size > 0) {
      const way = ways[heap.pop()];
      if ((way.state >= 0 && best[way.state] < 0) || crossesItself(way)) continue;
      if (way.state === AT_GOAL) return way;
      if (way.state !== AT_START) best[way.state] = -1;
      const distance = length(goal.x - way.x, goal.y - way.y);
      if (distance <= this.limits.lastStretch * this.step) this.arrive(way, distance);
      this.leave(way);
    }
    return undefined;
  }

  private add(way: Reached, estimate: number): void {
    this.heap.push(this.ways.push(way) - 1, estimate);
  }

  /** `valueAt` for a place that is on the map, without the checks that would double the search's time. */
  private read(values: Float32Array, x: number, y: number): number {
    const { width, spacing } = this.country;
    const scale = 0.999999 / spacing;
    const u = x * scale;
    const v = y * scale;
    const i = (v | 0) * width + (u | 0);
    const east = u - (u | 0);
    const north = values[i] + (values[i + 1] - values[i]) * east;
    return north + (values[i + width] + (values[i + width + 1] - values[i + width]) * east - north) * (v - (v | 0));
  }

  private earthwork(depth: number): number {
    const share = depth / this.step;
    return EARTHWORK * share * share;
  }

  private arrive(from: Reached, distance: number): void {
    const { goal, country, step } = this;
    const { grade, leeway } = this.limits;
    const height = clamp(goal.height, from.height - grade * distance, from.height + grade * distance);
    if (Math.abs(height - goal.height) > leeway) return;
    const [dx, dy] = [goal.x - from.x, goal.y - from.y];
    const along = EAST.map((east, k) => dx * east + dy * SOUTH[k]);
    const bearing = along.indexOf(Math.max(...along));
    const turn = from.bearing < 0 ? 0 : Math.abs(((bearing - from.bearing + 1.5 * BEARINGS) % BEARINGS) - BEARINGS / 2);
    let cost = from.cost + distance / step + BEND * turn * turn * (turn > SHARPEST_BEND ? 4 : 1);
    for (const t of [0.25, 0.5, 0.75]) {
      const [x, y] = [from.x + t * dx, from.y + t * dy];
      if (valueAt(country, country.barred, x, y) > 0.5) return;
      const depth = valueAt(country, country.heights, x, y) - from.height - t * (height - from.height);
      cost += (this.earthwork(depth) * distance) / (1.5 * step);
    }
    // The estimates of other ways are swollen by haste, so this one wins unless it is far dearer.
    this.add({ x: goal.x, y: goal.y, height, from, bearing, cost, turnedAt: from.turnedAt, state: AT_GOAL }, cost);
  }

  private leave(from: Reached): void {
    const { country, step, extent, best, start, goal } = this;
    const { heights, barred, tolls, spacing } = country;
    const { grade, radius, deepest, clearance } = this.limits;
    const rise = grade * step;
    // Hairpins are widened later, and need room for it.
    const west = Math.min(radius, start.x, goal.x);
    const north = Math.min(radius, start.y, goal.y);
    const east = Math.min(Math.max(extent.x - radius, start.x, goal.x), extent.x);
    const south = Math.min(Math.max(extent.y - radius, start.y, goal.y), extent.y);
    const atX = clamp(from.x, spacing, extent.x - spacing);
    const atY = clamp(from.y, spacing, extent.y - spacing);
    const half = spacing / 2;
    const slopeEast = (this.read(heights, atX + half, atY) - this.read(heights, atX - half, atY)) / spacing;
    const slopeSouth = (this.read(heights, atX, atY + half) - this.read(heights, atX, atY - half)) / spacing;
    const slope = length(slopeEast, slopeSouth);
    const fare = from.cost + 1 + valueAt(country, tolls, from.x, from.y);
    const mayTurnBack = !from.from || Math.abs(from.height - from.turnedAt) >= clearance * radius * slope;
    const widest = mayTurnBack ? BEARINGS / 2 - 1 : SHARPEST_BEND;
    // A road that starts off the ground may take some steps to reach it.
    const allowed = Math.max(
      deepest * step,
      Math.abs(valueAt(country, heights, from.x, from.y) - from.height) - rise / 2,
    );

    for (let turn = -widest; turn <= widest; turn++) {
      const bearing = (from.bearing + turn + BEARINGS) % BEARINGS;
      const x = from.x + step * EAST[bearing];
      const y = from.y + step * SOUTH[bearing];
      if (x < west || x > east || y < north || y > south) continue;
      const ground = this.read(heights, x, y);
      const height = clamp(ground, from.height - rise, from.height + rise);
      if (Math.abs(ground - height) > allowed) continue;
      const side = EAST[bearing] * slopeSouth > SOUTH[bearing] * slopeEast ? 1 : 0;
      const cell = ((y / step) | 0) * this.columns + ((x / step) | 0);
      const state =
        2 * (cell * STOREYS + (Math.floor((height - start.height) / (STOREY * rise)) & (STOREYS - 1))) + side;
      if (best[state] < 0) continue;
      const isHairpin = from.bearing >= 0 && Math.abs(turn) > SHARPEST_BEND;
      const steering = isHairpin ? HAIRPIN + HAIRPIN_BY_SLOPE * slope : from.bearing < 0 ? 0 : BEND * turn * turn;
      const midX = (from.x + x) / 2;
      const midY = (from.y + y) / 2;
      const midDepth = this.read(heights, midX, midY) - (from.height + height) / 2;
      const cost = fare + steering + this.earthwork(ground - height) + this.earthwork(midDepth);
      const estimate = cost + (HASTE * this.read(this.distances, x, y)) / step;
      if (best[state] > 0 && estimate >= best[state]) continue;
      if (this.read(barred, x, y) > 0.5 || this.read(barred, midX, midY) > 0.5) continue;
      best[state] = estimate;
      this.add({ x, y, height, from, bearing, cost, turnedAt: isHairpin ? height : from.turnedAt, state }, estimate);
    }
  }
}

/** Whether the last step cuts across a recent one. A loop would gain height, but the ground cannot hold both levels. */
function crossesItself(way: Reached): boolean {
  const { from } = way;
  if (!from) return false;
  let later = from.from;
  for (let back = 0; back < MEMORY && later?.from; back++, later = later.from) {
    if (parts(from, way, later, later.from) && parts(later, later.from, from, way)) return true;
  }
  return false;
}

/** Whether the line through `a` and `b` passes between two points. */
function parts(a: Point, b: Point, one: Point, other: Point): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return (dx * (one.y - a.y) - dy * (one.x - a.x)) * (dx * (other.y - a.y) - dy * (other.x - a.x)) < 0;
}
