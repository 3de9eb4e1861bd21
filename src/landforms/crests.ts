// Ridges and mountains: a tree of crests, with a roof hung from each. Where two roofs meet lies a valley, so joints and
// bends leave no seam. Lengths are in reaches, from the main crest to the foot; a level is 1 there and 0 at the foot.
import { allocate, kernels, place, withScratch } from '../kernels/module.ts';
import { type Canvas, inStrips } from '../kernels/strips.ts';
import { clamp, cosTurns, length, lerp, sinTurns, smoothstep } from '../terrain/exact-math.ts';
import { hash, hashUnit, Random } from '../terrain/random.ts';
import { lengthOf, type Point, type SplinePoint, splineThrough } from '../terrain/spline.ts';

interface Knot extends Point {
  level: number;
}

export interface Summit extends Point {
  height: number;
}

/** No ground changes further than this from the main crest. */
const FURTHEST = 1.3;
/** The fall of a roof's level for each reach: of the main crest, a spur and a spur's branch. */
const PITCHES = [1.55, 1.6, 1.7];
const SPUR_GAP = 0.5;
const SADDLE_GAP = 0.36;
/** These bound the work on a line that is thousands of times as long as it is wide. */
const MOST_STATIONS = 8000;
const MOST_SPURS = 600;

/** `spurs`, from 0 to 1, is how far they stand out. */
export function raiseRidge(canvas: Canvas, points: Summit[], width: number, spurs: number, seed: number): void {
  const reach = width / 2;
  const scaled = points.map(({ x, y }) => ({ x: x / reach, y: y / reach }));
  const span = lengthOf(scaled);
  const step = Math.max(clamp(span / (4 * points.length), 0.04, 0.12), span / MOST_STATIONS);
  const line = splineThrough(scaled, step);
  const crest = line.map((at, i) => {
    const way = headingOf(line[Math.max(0, i - 1)], line[Math.min(line.length - 1, i + 1)]);
    const { dip, swerve } = unevennessAt(at, span / (points.length - 1), seed);
    return { x: at.x - way.y * swerve, y: at.y + way.x * swerve, level: 1 - dip };
  });
  const roofs: number[] = [];
  addRoofs(roofs, crest.length > 1 ? crest : [crest[0], crest[0]], lerp(1, PITCHES[0], spurs));

  const headingAt = (i: number): Point => headingOf(line[Math.max(0, i - 1)], line[Math.min(line.length - 1, i + 1)]);
  const { along: total } = line[line.length - 1];
  const gap = Math.max(SPUR_GAP, total / MOST_SPURS);
  for (const side of [-1, 1]) {
    for (let n = 0; (n + 0.5) * gap < total; n++) {
      const random = new Random(hash(seed, side * (n + 1)));
      const i = Math.round(Math.min(1, ((n + random.between(0.15, 0.85)) * gap) / total) * (crest.length - 1));
      addSpur(roofs, crest[i], turned(headingAt(i), side * random.between(0.17, 0.33)), spurs, random);
    }
    const end = side < 0 ? 0 : crest.length - 1;
    const random = new Random(hash(seed + 1, side));
    for (const turns of [-0.16, 0, 0.16]) {
      const outward = turns + random.between(-0.04, 0.04) + (side < 0 ? 0.5 : 0);
      addSpur(roofs, crest[end], turned(headingAt(end), outward), spurs, random);
    }
  }
  const stations = line.map(({ x, y, place }) => {
    const i = Math.min(Math.floor(place), points.length - 2);
    return { x, y, height: lerp(points[i].height, points[i + 1].height, smoothstep(0, 1, place - i)) };
  });
  draw(canvas, { roofs, stations, reach, blur: 1.2 * step, seed });
}

/** One summit, with spurs all round. `turn` is in degrees clockwise. */
export function raiseMountain(canvas: Canvas, summit: Summit, radius: number, turn: number, seed: number): void {
  const top = { x: summit.x / radius, y: summit.y / radius, level: 1 };
  const roofs: number[] = [];
  addRoofs(roofs, [top, top], 0.9 * PITCHES[0]);
  const random = new Random(seed);
  const count = random.integer(5, 6);
  for (let n = 0; n < count; n++) {
    addSpur(roofs, top, turned({ x: 1, y: 0 }, turn / 360 + (n + random.between(-0.25, 0.25)) / count), 1, random);
  }
  draw(canvas, { roofs, stations: [{ ...top, height: summit.height }], reach: radius, blur: 1, seed });
}

/** How far the crest dips below its stated height and swerves from its line: not at the user's points, unless they are crowded. */
function unevennessAt({ along, place }: SplinePoint, pointGap: number, seed: number) {
  const n = Math.floor(along / SADDLE_GAP);
  const fromPoint = Math.abs(place - Math.round(place)) * pointGap;
  const freedom = pointGap < SADDLE_GAP ? 0.6 : Math.min(1, fromPoint / SADDLE_GAP);
  const mixed = (at: (k: number) => number): number => freedom * lerp(at(n), at(n + 1), along / SADDLE_GAP - n);
  return {
    dip: mixed((k) => (k % 2 ? 0.07 + 0.11 * hashUnit(seed, k) : 0.07 * hashUnit(seed, k) - 0.04)),
    swerve: mixed((k) => 0.2 * hashUnit(seed + 2, k) - 0.1),
  };
}

function addSpur(roofs: number[], root: Knot, heading: Point, boldness: number, random: Random): void {
  if (boldness === 0) return;
  const fall = lerp(1.2, random.between(0.9, 1.12), boldness);
  const spur = descend(root, heading, fall, 5, random);
  addRoofs(roofs, spur, PITCHES[1]);
  for (let k = 1; k < 4; k++) {
    for (const side of [-1, 1]) {
      const outward = turned(headingOf(spur[k], spur[k + 1]), side * random.between(0.11, 0.19));
      const fork = between(spur[k], spur[k + 1], random.between(0, 0.8));
      addRoofs(roofs, descend(fork, outward, fall * random.between(1.05, 1.35), 2, random), PITCHES[2]);
    }
  }
}

/** A crooked crest from `root` down to level 0, which loses `fall` for each reach. */
function descend(root: Knot, heading: Point, fall: number, pieces: number, random: Random): Knot[] {
  const knots = [root];
  const stride = root.level / fall / pieces;
  for (let k = 1; k <= pieces; k++) {
    const [way, last] = [turned(heading, random.between(-0.08, 0.08)), knots[k - 1]];
    const level = k < pieces ? root.level * (1 - (k + random.between(-0.35, 0.1)) / pieces) : 0;
    knots.push({ x: last.x + stride * way.x, y: last.y + stride * way.y, level });
  }
  return knots;
}

/** In the order that assembly/crests.ts reads. Each runs from its higher end. */
function addRoofs(roofs: number[], crest: Knot[], pitch: number): void {
  for (let k = 1; k < crest.length; k++) {
    const [high, low] = crest[k].level > crest[k - 1].level ? [crest[k], crest[k - 1]] : [crest[k - 1], crest[k]];
    const run = length(low.x - high.x, low.y - high.y);
    const grade = run > 0 ? Math.max(-0.98 * pitch, (low.level - high.level) / run) : 0;
    const { x, y } = headingOf(high, low);
    roofs.push(high.x, high.y, x, y, run, high.level, grade, pitch, grade / Math.sqrt(pitch * pitch - grade * grade));
  }
}

interface Range {
  roofs: number[];
  stations: Summit[];
  /** In metres. */
  reach: number;
  /** The distance over which the stations' heights are mixed on the crest. */
  blur: number;
  seed: number;
}

function draw(canvas: Canvas, { roofs, stations, reach, blur, seed }: Range): void {
  const [xs, ys] = [stations.map(({ x }) => x), stations.map(({ y }) => y)];
  const bounds = {
    west: (Math.min(...xs) - FURTHEST) * reach,
    east: (Math.max(...xs) + FURTHEST) * reach,
    north: (Math.min(...ys) - FURTHEST) * reach,
    south: (Math.max(...ys) + FURTHEST) * reach,
  };
  withScratch(() => {
    const roofList = [place(new Float32Array(roofs)), roofs.length / 9] as const;
    const stationsAt = place(new Float32Array(stations.flatMap(({ x, y, height }) => [x, y, height])));
    const room = allocate(8 * roofList[1] + 4 * stations.length);
    const step = canvas.land.spacing / reach;
    inStrips(canvas, bounds, (strip) =>
      kernels().raiseCrests(...strip, step, ...roofList, stationsAt, stations.length, blur, room, seed),
    );
  });
}

function headingOf(from: Point, to: Point): Point {
  const run = length(to.x - from.x, to.y - from.y);
  return run > 0 ? { x: (to.x - from.x) / run, y: (to.y - from.y) / run } : { x: 1, y: 0 };
}

function turned({ x, y }: Point, turns: number): Point {
  const [cos, sin] = [cosTurns(turns), sinTurns(turns)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function between(a: Knot, b: Knot, t: number): Knot {
  return { x: lerp(a.x, b.x, t), y: lerp(a.y, b.y, t), level: lerp(a.level, b.level, t) };
}
