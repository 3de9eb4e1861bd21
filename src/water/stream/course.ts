// A stream's way over the map. But for a last step into water, it depends on the user's points alone.
import { clamp, length, lerp, smoothstep } from '../../terrain/exact-math.ts';
import { extentOf, indexAt, longerExtent } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { lengthOf, type Point, splineThrough } from '../../terrain/spline.ts';
import type { River } from '../rivers/course.ts';
import { meandersOf } from '../rivers/meanders.ts';
import { waterLevelAt } from './profile.ts';

export interface StreamOptions {
  points: Point[];
  width: number;
  depth: number;
  meander: number;
  valley: number;
}

const MOST_POINTS = 20_000;
const FEWEST_POINTS = 8;
/** A line that stops within this many widths of water is taken to mean that water. */
const SNAP = 3;

/** Its `level` is yet to be set. Points that all coincide give nothing. */
export function courseOf(land: Land, options: StreamOptions, seed: number): River | undefined {
  const { points, width, depth, meander } = options;
  const span = lengthOf(points);
  if (span === 0) return undefined;
  const step = Math.min(Math.max(width / 2, longerExtent(land) / 1024, span / MOST_POINTS), span / FEWEST_POINTS);
  const line = splineThrough(points, step);
  const axis = { x: line.map(({ x }) => x), y: line.map(({ y }) => y) };
  const grown = line.map(({ along }) => lerp(0.6, 1, smoothstep(0, Math.min(12 * width, span / 4), along)));
  const river: River = {
    ...axis,
    axis,
    width: grown.map((share) => share * width),
    depth: grown.map((share) => share * depth),
    step: line.map(() => line[1].along),
    freedom: line.map(() => 0.6),
    level: [],
    spring: 0,
    count: line.length,
    seed,
  };
  const { x, y } = meandersOf(river, meander * meander, seed);
  const extent = extentOf(land);
  river.x = x.map((east) => clamp(east, 0, extent.x));
  river.y = y.map((south) => clamp(south, 0, extent.y));
  const mouth = waterNear(land, points[points.length - 1], SNAP * width);
  if (mouth) extend(river, mouth, step);
  return river;
}

/** The nearest wet sample, if the point itself is dry and that water lies no higher. */
function waterNear(land: Land, { x, y }: Point, reach: number): Point | undefined {
  const { width, spacing, heights } = land;
  const own = indexAt(land, x, y);
  if (waterLevelAt(land, own) > -Infinity) return undefined;
  const [first, last] = [indexAt(land, x - reach, y - reach), indexAt(land, x + reach, y + reach)];
  let nearest: Point | undefined;
  let least = reach;
  for (let row = Math.floor(first / width); row * width <= last; row++) {
    for (let column = first % width; column <= last % width; column++) {
      const level = waterLevelAt(land, row * width + column);
      const distance = length(column * spacing - x, row * spacing - y);
      if (level === -Infinity || level > heights[own] || distance >= least) continue;
      [nearest, least] = [{ x: column * spacing, y: row * spacing }, distance];
    }
  }
  return nearest;
}

function extend(river: River, to: Point, step: number): void {
  const last = river.count - 1;
  const from = { x: river.x[last], y: river.y[last] };
  for (const { x, y } of splineThrough([from, to], step).slice(1)) {
    river.x.push(x);
    river.y.push(y);
    for (const values of [river.width, river.depth, river.step, river.freedom]) values.push(values[last]);
    river.count++;
  }
}
