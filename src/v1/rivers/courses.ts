// The rivers as trees of points, and how those are eased off the grid into winding courses.
import { length, lerp, pow, sinTurns } from '../../terrain/exact-math.ts';
import { extentOf, type Grid, type Heightfield, valueAt } from '../../terrain/heightfield.ts';
import { hashUnit } from '../../terrain/random.ts';
import { type Drainage, OUTLET } from '../../water/drainage.ts';

export interface RiverPoint {
  /** The sample that the point was found on. */
  sample: number;
  x: number;
  y: number;
  /** Half the width of the water, in metres. */
  radius: number;
  depth: number;
  /** The height of the water's surface. */
  level: number;
  /** The next point downstream; absent at a mouth. */
  down?: RiverPoint;
  /** The next point up the largest branch; absent at a spring. */
  up?: RiverPoint;
}

export interface RiverSize {
  /** The area in m² that drains to a spring. */
  minArea: number;
  /** In metres, where 1 km² drains. */
  width: number;
  depth: number;
}

/** Finer grids than this keep only some of a river's samples as points, so its bends are the same size. */
const POINTS_ACROSS = 512;
/** These two bound the work, as shares of the map's area and of its longer side. */
const LEAST_AREA = 1 / 10_000;
const WIDEST = 1 / 25;
/** In samples: any narrower, and a diagonal river would fall apart into puddles. */
const LEAST_RADIUS = 0.85;

function strideOn({ width, height }: Grid): number {
  return Math.round((Math.max(width, height) - 1) / POINTS_ACROSS);
}

/** Every point comes after the one downstream of it. */
export function traceCourses(field: Heightfield, { receivers, counts }: Drainage, size: RiverSize): RiverPoint[] {
  const { width, height, spacing } = field;
  const least = Math.max(size.minArea / (spacing * spacing), LEAST_AREA * counts.length, 2);
  const samples: number[] = [];
  const branches = new Uint8Array(counts.length);
  for (let i = 0; i < counts.length; i++) {
    if (counts[i] < least || receivers[i] === OUTLET) continue;
    samples.push(i);
    if (branches[receivers[i]]++ === 0 && receivers[receivers[i]] === OUTLET) samples.push(receivers[i]);
  }
  samples.sort((a, b) => counts[b] - counts[a]);

  const cells = Math.max(width, height) - 1;
  const stride = strideOn(field);
  const points: RiverPoint[] = [];
  const below = new Map<number, { point: RiverPoint; skipped: number }>();
  for (const sample of samples) {
    const down = below.get(receivers[sample]);
    if (down && branches[sample] === 1 && down.skipped + 1 < stride) {
      below.set(sample, { point: down.point, skipped: down.skipped + 1 });
      continue;
    }
    const growth = pow((counts[sample] * spacing * spacing) / 1e6, 0.2);
    const across = Math.min(size.width * growth * growth, WIDEST * cells * spacing);
    const point: RiverPoint = {
      sample,
      x: (sample % width) * spacing,
      y: Math.floor(sample / width) * spacing,
      radius: Math.max(across / 2, LEAST_RADIUS * spacing),
      depth: size.depth * growth,
      level: 0,
      down: down?.point,
      up: undefined,
    };
    if (down) down.point.up ??= point;
    points.push(point);
    below.set(sample, { point, skipped: 0 });
  }
  return points;
}

/** Cuts the stretches into pieces about a sample long. A bed takes a step at each point, which then cannot be seen. */
export function inShortStretches(grid: Grid, points: RiverPoint[]): RiverPoint[] {
  const pieces = strideOn(grid);
  return points.flatMap((from) => {
    const to = from.down;
    const chain: RiverPoint[] = [];
    for (let piece = pieces - 1; to && piece > 0; piece--) {
      const [x, y, level] = (['x', 'y', 'level'] as const).map((key) => lerp(from[key], to[key], piece / pieces));
      chain.push({ ...from, x, y, level, down: chain.at(-1) ?? to });
    }
    return [...chain, { ...from, down: chain.at(-1) ?? to }];
  });
}

/** Draws each point toward its neighbours. Springs and mouths stay. */
export function smoothCourses(points: RiverPoint[], rounds: number): void {
  for (let round = 0; round < rounds; round++) {
    for (const point of points) {
      const { up, down } = point;
      if (!up || !down) continue;
      point.x = (up.x + 2 * point.x + down.x) / 4;
      point.y = (up.y + 2 * point.y + down.y) / 4;
    }
  }
}

/** Swings the rivers from side to side, in bends about ten widths long, as far as their valley floors allow. */
export function windCourses(field: Heightfield, points: RiverPoint[], meander: number, seed: number): void {
  const extent = extentOf(field);
  const ground = (x: number, y: number): number => valueAt(field, field.heights, x, y);
  const phases = new Map<RiverPoint, number>();
  const swings = points.map((point) => {
    const { x, y, up, down, radius } = point;
    if (!up || !down) return [0, 0];
    const before = down.up === point ? (phases.get(down) ?? 0) : 0;
    const pace = 0.35 + 1.1 * hashUnit(seed, Math.floor(2 * before) + 64 * Math.floor((x + y) / (60 * radius)));
    const phase = before + (pace * length(x - down.x, y - down.y)) / (20 * radius);
    phases.set(point, phase);
    const [from, to] = [up.up ?? up, down.down ?? down];
    const reach = (5 * meander * radius) / (length(to.x - from.x, to.y - from.y) || Infinity);
    const [east, south] = [(from.y - to.y) * reach, (to.x - from.x) * reach];
    const climb = Math.max(ground(x + east, y + south), ground(x - east, y - south)) - ground(x, y);
    const squeeze = Math.max(climb, 0) / (0.6 * radius);
    const swing = sinTurns(phase) / (1 + squeeze * squeeze);
    return [east * swing, south * swing];
  });
  points.forEach((point, k) => {
    point.x = Math.min(Math.max(point.x + swings[k][0], 0), extent.x);
    point.y = Math.min(Math.max(point.y + swings[k][1], 0), extent.y);
  });
}
