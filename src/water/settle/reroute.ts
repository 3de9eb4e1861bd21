// Walks each river from its spring. It keeps the reaches that still carry it, and between them finds its way anew.
import type { Land } from '../../terrain/land.ts';
import { carriesWater, type Path } from '../../terrain/paths.ts';
import { UNEVEN } from '../bodies.ts';
import { stillLevel } from '../depth.ts';
import { OUTLET } from '../drainage.ts';
import { Descent } from './descent.ts';
import { drawCourses, type Station } from './draw.ts';
import { type Network, networkOf, type Reach } from './network.ts';

/** A bed still carries its river if it has tilted, or risen against the flow, by less than this share of the depth. */
const TOLERANCE = 0.3;

/** `before` has the ground and the lakes that the rivers were fitted to. New courses follow `ground`. */
export function rerouteRivers(land: Land, before: Land, ground: Float32Array): void {
  const paths = land.paths ?? [];
  const network = networkOf(before, paths.filter(carriesWater));
  const router = new Router(land, before, ground, network);
  const courses = new Map([...network.springs].map(([path, spring]) => [path, router.courseFrom(spring)]));
  router.descent?.fillPonds();

  const { reaches, ownerOf } = network;
  const running = land.running?.slice() ?? new Float32Array(ground.length);
  for (let i = 0; i < running.length; i++) {
    if (running[i] === 0) continue;
    const isFed = ownerOf[i] < 0 ? land.heights[i] === before.heights[i] : router.kept.has(reaches[ownerOf[i]]);
    const still = stillLevel(land, i);
    if (!isFed || (still > land.heights[i] + running[i] && still !== stillLevel(before, i))) running[i] = 0;
  }
  land.running = running;
  const drawn = drawCourses(land, before, [...courses.values()]);
  const pointsOf = new Map([...courses.keys()].map((path, index) => [path, drawn[index]]));
  land.paths = paths.flatMap((path): Path[] => {
    const points = pointsOf.get(path);
    if (!points || points.every((point, k) => point === path.points[k] && points.length === path.points.length))
      return [path];
    return points.length > 1 ? [{ ...path, points }] : [];
  });
}

class Router {
  /** The old reaches that water still runs through, each with its station. */
  readonly kept = new Map<Reach, Station>();
  /** Made for the first river that has to find a new way. */
  descent?: Descent;
  private readonly land: Land;
  private readonly before: Land;
  private readonly ground: Float32Array;
  private readonly network: Network;
  private readonly tilts: Map<Reach, number>;
  /** The stations of new courses, by their samples. */
  private readonly traced = new Map<number, Station>();

  constructor(land: Land, before: Land, ground: Float32Array, network: Network) {
    this.land = land;
    this.before = before;
    this.ground = ground;
    this.network = network;
    this.tilts = measureTilts(land, before, network);
  }

  /** The stations from a spring to the sea, the edge or an earlier course. The last of those belongs to that course. */
  courseFrom(spring: Reach): Station[] {
    const course: Station[] = [];
    for (let reach: Reach | undefined = spring; reach; ) {
      const blocked = this.follow(reach, course);
      reach = blocked && this.retrace(blocked, course);
    }
    return course;
  }

  /** Follows the old bed, and gives the first reach that cannot carry the river, if there is one. */
  private follow(start: Reach, course: Station[]): Reach | undefined {
    let [lowest, oldLowest] = [Infinity, Infinity];
    for (let reach: Reach | undefined = start; reach; reach = reach.down) {
      const { point, sample } = reach;
      const joined = this.kept.get(reach);
      if (joined) return void (joined.course !== course && join(course, joined));
      if (!this.isIntact(reach)) return reach;
      const isStill = stillLevel(this.before, sample) > -Infinity;
      const rise = isStill ? 0 : this.land.heights[sample] - this.before.heights[sample];
      const height = point.height + rise;
      const climb = height - lowest - Math.max(point.height - oldLowest, 0);
      if (climb > TOLERANCE * point.depth) return reach;
      [lowest, oldLowest] = [Math.min(lowest, height), Math.min(oldLowest, point.height)];
      const station = { point: rise === 0 ? point : { ...point, height }, sample, course, isNew: false };
      this.kept.set(reach, station);
      append(course, station);
    }
    return undefined;
  }

  /** Runs down the new ground in place of a reach, and gives the old reach at which the river finds a bed again. */
  private retrace(blocked: Reach, course: Station[]): Reach | undefined {
    const { width: columns, spacing, riverRoom } = this.land;
    this.descent ??= new Descent(this.land, this.ground);
    const { descent, network } = this;
    const last = course.at(-1);
    let { width, depth } = last?.point ?? blocked.point;
    let sample = last ? descent.receiverOf(last.sample) : blocked.sample;
    if (last) descent.pass(last.sample, depth);
    for (; sample !== OUTLET && riverRoom?.[sample] !== 0; sample = descent.receiverOf(sample)) {
      descent.pass(sample, depth);
      const old: Reach | undefined = network.reaches[network.ownerOf[sample]];
      const joined = this.traced.get(sample) ?? this.kept.get(old);
      if (joined && joined.course !== course) return void join(course, joined);
      const isFlooded = descent.isInPond(sample) && descent.filled[sample] > stillLevel(this.before, sample) + UNEVEN;
      if (old && !joined && old !== blocked && !isFlooded && this.isIntact(old)) return old;
      // In an old bed the river has the size that it had there.
      if (old && depth > 0) [width, depth] = [Math.max(width, old.point.width), Math.max(depth, old.point.depth)];
      const isSunk = this.ground[sample] > this.land.heights[sample] || descent.filled[sample] > this.ground[sample];
      const height = Math.max(descent.filled[sample], isSunk ? -Infinity : this.land.heights[sample] + depth);
      const point = {
        x: (sample % columns) * spacing,
        y: Math.floor(sample / columns) * spacing,
        height,
        width,
        depth,
      };
      const station = { point, sample, course, isNew: true };
      this.traced.set(sample, station);
      append(course, station);
    }
    return undefined;
  }

  private isIntact(reach: Reach): boolean {
    const [was, is] = [stillLevel(this.before, reach.sample), stillLevel(this.land, reach.sample)];
    if (was > -Infinity || is > -Infinity) return Math.abs(is - was) <= UNEVEN;
    return (this.tilts.get(reach) ?? 0) <= TOLERANCE * reach.point.depth;
  }
}

function append(course: Station[], station: Station): void {
  const last = course.at(-1);
  if (last) last.down = station;
  course.push(station);
}

/** Ends a course on another, whose new stretches grow to carry it. */
function join(course: Station[], joined: Station): void {
  const last = course.at(-1)?.point;
  if (!last) return;
  append(course, joined);
  for (let at: Station | undefined = joined; at?.isNew && at.point.width < last.width; at = at.down) {
    at.point = { ...at.point, width: last.width, depth: Math.max(at.point.depth, last.depth) };
  }
}

/** For each reach, by how much more one sample of its bed has risen than another. */
function measureTilts({ heights }: Land, before: Land, { reaches, ownerOf }: Network): Map<Reach, number> {
  const riseAt = (sample: number): number => heights[sample] - before.heights[sample];
  const least = reaches.map(({ sample, down }) => Math.min(riseAt(sample), riseAt(down?.sample ?? sample)));
  const most = reaches.map(({ sample, down }) => Math.max(riseAt(sample), riseAt(down?.sample ?? sample)));
  for (let i = 0; i < ownerOf.length; i++) {
    const owner = ownerOf[i];
    if (owner < 0) continue;
    least[owner] = Math.min(least[owner], riseAt(i));
    most[owner] = Math.max(most[owner], riseAt(i));
  }
  return new Map(reaches.map((reach, k) => [reach, most[k] - least[k]]));
}
