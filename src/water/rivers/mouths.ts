// Where a river meets the sea: a delta if it is large and the sea is shallow, and otherwise an estuary.
import { cosTurns, length, lerp, sinTurns, smoothstep } from '../../terrain/exact-math.ts';
import { extentOf, valueAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { hash, Random } from '../../terrain/random.ts';
import type { Course, River } from './course.ts';
import { smoothedLine, tangentsOf, wobble } from './line.ts';
import type { Site } from './site.ts';

/** The fewest points with water that bring enough load for a delta. */
const LEAST_POINTS = 90;
/** The deepest sea that a delta fills, in depths of its river. */
const DEEPEST_SEA = 4;
/** More would look stamped along a coast. */
const MOST_DELTAS = 2;

/** Gives arms to the largest courses where they can build a delta, and ends those at the shore. A bay has one delta, of the first course. */
export function planDeltas(land: Land, courses: Course[]): void {
  const { seaLevel = -Infinity } = land;
  const seaAt = (x: number, y: number): number => seaLevel - valueAt(land, land.heights, x, y);
  const apexes: { x: number; y: number; reach: number }[] = [];
  const extent = extentOf(land);
  const mouths = courses.filter(({ reachesSea }) => reachesSea);
  const widest = mouths.reduce((most, { width }) => Math.max(most, width[width.length - 1]), 0);
  for (const [n, course] of courses.entries()) {
    const { x, y, width, depth, spring, reachesSea } = course;
    if (!reachesSea || x.length < spring + LEAST_POINTS || width[x.length - 1] < 0.55 * widest) continue;
    if (apexes.length === MOST_DELTAS) return;
    let last = x.length - 1;
    const lastJoin = Math.max(spring + 4, ...courses.map(({ joins }) => (joins?.course === n ? joins.at : 0)));
    while (last > lastJoin && seaAt(x[last - 1], y[last - 1]) > 0) last--;
    if (apexes.some((apex) => length(apex.x - x[last], apex.y - y[last]) < apex.reach)) continue;
    const arms = armsFrom(course, last, (arm) => {
      const [middle, tip] = [arm.x.length >> 1, arm.x.length - 1].map((i) => seaAt(arm.x[i], arm.y[i]));
      const damsAnother = mouths.some((mouth) => mouth !== course && passesEnd(arm, mouth, 2.5 * width[last]));
      const isOnMap = arm.x.every((east, i) => east >= 0 && east <= extent.x && arm.y[i] >= 0 && arm.y[i] <= extent.y);
      return isOnMap && !damsAnother && tip > 0 && middle > -0.5 * depth[last] && middle < DEEPEST_SEA * depth[last];
    });
    if (arms.length < 3) continue;
    for (const column of [x, y, width, depth]) column.length = last + 1;
    course.arms = arms;
    apexes.push({ x: x[last], y: y[last], reach: 28 * width[last] });
  }
}

function passesEnd(arm: Course, { x, y }: Course, reach: number): boolean {
  return arm.x.some((east, i) => length(east - x[x.length - 1], arm.y[i] - y[y.length - 1]) < reach);
}

function armsFrom(course: Course, apex: number, fits: (arm: Course) => boolean): Course[] {
  const random = new Random(hash(course.seed, 50));
  const step = length(course.x[apex - 1] - course.x[apex - 2], course.y[apex - 1] - course.y[apex - 2]);
  const arms: Course[] = [];
  const branch = (from: Course, at: number, turn: number, share: number, points: number, splits: number): void => {
    const tangents = tangentsOf(smoothedLine(from, 2));
    const seed = random.integer(0, 1e9);
    const [x, y] = [[from.x[at]], [from.y[at]]];
    for (let i = 1; i < points; i++) {
      const angle = (turn + 0.11 * wobble(seed, i / 2.6)) * smoothstep(-1, 3, i);
      const [cos, sin] = [cosTurns(angle), sinTurns(angle)];
      x.push(x[i - 1] + step * (tangents.x[at] * cos - tangents.y[at] * sin));
      y.push(y[i - 1] + step * (tangents.y[at] * cos + tangents.x[at] * sin));
    }
    const narrowed = x.map((_, i) => lerp(0.85, share, smoothstep(0, 5, i)));
    const opened = x.map((_, i) => smoothstep(0.5 * points, points - 1, i));
    const width = narrowed.map((part, i) => from.width[at] * part * (1 + 0.9 * opened[i]));
    const depth = narrowed.map((part, i) => from.depth[at] * part * (1 - 0.75 * opened[i]));
    const arm = { x, y, width, depth, spring: 0, seed };
    if (!fits(arm)) return;
    arms.push(arm);
    if (splits === 0) return;
    const side = random.next() < 0.5 ? -1 : 1;
    const fork = Math.round(points * random.between(0.2, 0.42));
    branch(arm, fork, side * random.between(0.08, 0.13), 0.6, points - fork + random.integer(-1, 2), splits - 1);
  };
  for (const side of [0, -1, 1]) {
    const turn = 0.14 * side + random.between(-0.03, 0.03);
    branch(course, apex, turn, random.between(0.35, 0.6), random.integer(18, 31) - 2 * Math.abs(side), 1);
  }
  return arms;
}

/** An arm of a delta, at sea level. */
export function armAtSea(arm: Course, seaLevel: number): River {
  const all = (value: number): number[] => arm.x.map(() => value);
  const step = all(length(arm.x[1] - arm.x[0], arm.y[1] - arm.y[0]));
  return { ...arm, reachesSea: true, axis: arm, step, freedom: all(0), level: all(seaLevel), count: arm.x.length };
}

/** Opens the river's last stretch into a funnel as far up as it runs near sea level, and lets its bed fade offshore. */
export function widenEstuary(river: River, seaLevel: number): void {
  const { level, depth, count } = river;
  river.width = river.width.map((width, i) => {
    const near = smoothstep(count - 36, count, i);
    return width * (1 + 2.6 * near * near * smoothstep(4 * depth[i] + 0.01, 0, level[i] - seaLevel));
  });
  river.depth = depth.map((full, i) => full * lerp(0.1, 1, smoothstep(count - 1, count - 10, i)));
}

/** Builds low land round the arms, with a front that slopes away under the sea. Each point of an arm drops a heap of the load. */
export function buildDelta({ land, sediment, roughness, grit }: Site, arms: River[], depth: number): void {
  const { width, height, spacing, heights, seaLevel = 0 } = land;
  const radius = (9 * arms[0].step[0]) / spacing;
  const span = (values: number[], size: number): number[] => [
    Math.max(Math.ceil(Math.min(...values) / spacing - radius), 0),
    Math.min(Math.floor(Math.max(...values) / spacing + radius), size - 1),
  ];
  const [west, east] = span(
    arms.flatMap(({ x }) => x),
    width,
  );
  const [north, south] = span(
    arms.flatMap(({ y }) => y),
    height,
  );
  const stride = east - west + 1;
  const load = new Float32Array(Math.max(stride * (south - north + 1), 0));
  for (const { x, y, count, seed } of arms) {
    for (let i = count - 1; i > 0; i -= 3) {
      // The current keeps each arm's mouth open.
      const size = i === count - 1 ? -0.6 : smoothstep(1.1 * count, 0.25 * count, i) * (1 + 0.6 * wobble(seed, i / 3));
      const [left, right] = span([x[i]], width);
      const [top, bottom] = span([y[i]], height);
      for (let row = top; row <= bottom; row++) {
        const dy = (row - y[i] / spacing) / radius;
        for (let column = left; column <= right; column++) {
          const dx = (column - x[i] / spacing) / radius;
          const near = 1 - dx * dx - dy * dy;
          if (near > 0) load[(row - north) * stride + column - west] += size * near * near * near;
        }
      }
    }
  }
  for (let row = north; row <= south; row++) {
    for (let column = west; column <= east; column++) {
      const heaped = load[(row - north) * stride + column - west];
      const sample = row * width + column;
      if (heaped <= 0 || heights[sample] > seaLevel + depth) continue;
      const [x, y] = [column * spacing, row * spacing];
      const rough = 0.7 * roughness(x / 2.3, y / 2.3) + 0.4 * roughness(x, y) + 0.1 * grit(x, y);
      const surface = seaLevel + depth * (0.5 - 1.3 / (heaped + 0.7) + 0.24 * rough);
      const share = Math.sqrt(smoothstep(0, 1.3, heaped));
      if (surface <= heights[sample]) continue;
      heights[sample] = lerp(heights[sample], surface, share * (0.9 + 0.1 * share));
      if (sediment) sediment[sample] = Math.max(sediment[sample], share);
    }
  }
}
