// Cuts and fills the ground to a road's heights.
import { clamp, length, lerp } from '../terrain/exact-math.ts';
import { type Grid, valueAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { carriesWater, type PathPoint } from '../terrain/paths.ts';
import { underStretch } from '../water/ribbon.ts';
import { type Built, bedRadius } from './built.ts';
import { holdGrade } from './hold-grade.ts';
import { boxOf, distanceBetween } from './polyline.ts';

/** A bank closes on the ground by at least this share of its slope, so it ends even on a hillside as steep as itself. */
const LEAST_CLOSING = 0.45;

/** What a road does to one sample. */
interface Work {
  sample: number;
  cut: number;
  fill: number;
  /** To the road's middle, for a sample on its bed, and the road's height there. */
  distance: number;
  level: number;
}

/** Gives each sample of the bed that carries the road, with its distance from the middle. */
export function buildRoadbed(
  land: Land,
  built: Built,
  road: readonly PathPoint[],
  { bank, maxGrade }: { bank: number; maxGrade: number },
): Pick<Work, 'sample' | 'distance'>[] {
  const { heights } = land;
  const radius = bedRadius(road[0].width, land.spacing);
  const works: Work[] = [];
  const numbers = new Int32Array(heights.length);
  const workAt = (sample: number): Work => {
    numbers[sample] ||= works.push({ sample, cut: 0, fill: 0, distance: Infinity, level: 0 });
    return works[numbers[sample] - 1];
  };

  for (let k = 1; k < road.length; k++) {
    around(land, road[k - 1], road[k], radius, (sample, distance, level) => {
      const work = workAt(sample);
      if (distance >= work.distance) return;
      work.distance = distance;
      work.level = level;
    });
  }

  const depths = road.map((_, k) => depthAt(land, road, k, radius));
  const closing = LEAST_CLOSING * bank;
  let widest = 0;
  for (let from = 0, to = 1; to < road.length; from = to++) {
    // Wide banks need fewer stations.
    const stride = Math.max(depths[from] / 2, land.spacing);
    while (to < road.length - 1 && distanceBetween(road[from], road[to + 1]) < stride) to++;
    const depth = Math.max(...depths.slice(from, to + 1));
    widest = Math.max(widest, radius + depth / closing);
    around(land, road[from], road[to], radius + depth / closing, (sample, distance, level) => {
      const out = Math.max(distance - radius, 0);
      const change = Math.min(Math.abs(heights[sample] - level) - bank * out, depth - closing * out);
      if (change <= 0) return;
      const work = workAt(sample);
      if (heights[sample] > level) work.cut = Math.max(work.cut, change);
      else work.fill = Math.max(work.fill, change);
    });
  }

  const isChannel = channelsNear(land, road, widest);
  const gaps = new Set<number>();
  for (const { sample, cut, fill, distance, level } of works) {
    const height = distance <= radius ? level : heights[sample] + fill - cut;
    if (height > heights[sample] && isChannel(sample)) gaps.add(sample);
    else if (!built.holds(sample)) heights[sample] = height;
  }
  holdGrade(land, road, maxGrade, {
    isGap: (sample) => gaps.has(sample),
    isFixed: (sample) => isChannel(sample) || built.holds(sample),
  });
  return works.filter(({ sample, distance }) => distance <= radius && !gaps.has(sample));
}

/** The most that the bed lies above or below the ground, in the middle or at either edge. */
function depthAt(land: Land, road: readonly PathPoint[], k: number, radius: number): number {
  const { x, y, height } = road[k];
  const [before, after] = [road[k - 1] ?? road[k], road[k + 1] ?? road[k]];
  const scale = radius / (distanceBetween(before, after) || 1);
  const [dx, dy] = [scale * (after.y - before.y), scale * (before.x - after.x)];
  const depthOn = (side: number): number =>
    Math.abs(valueAt(land, land.heights, x + side * dx, y + side * dy) - height);
  return Math.max(depthOn(-1), depthOn(0), depthOn(1));
}

/** Whether a river runs over a sample, or through the lake there. */
function channelsNear(land: Land, road: readonly PathPoint[], reach: number): (sample: number) => boolean {
  const { running, bedless, standing } = land;
  const { west, east, north, south } = boxOf(road);
  const inLakes = new Set<number>();
  for (const { points } of standing ? (land.paths ?? []).filter(carriesWater) : []) {
    for (let k = 1; k < points.length; k++) {
      const { x, y, width } = points[k];
      const margin = reach + width + distanceBetween(points[k - 1], points[k]);
      if (x < west - margin || x > east + margin || y < north - margin || y > south + margin) continue;
      underStretch(land, points[k - 1], points[k], (sample) => {
        if (standing?.[sample]) inLakes.add(sample);
      });
    }
  }
  return (sample) => (running?.[sample] ?? 0) > (bedless?.[sample] ?? 0) || inLakes.has(sample);
}

/** Visits the samples within `radius` of a stretch, with their distance and the road's height abreast of them. */
function around(
  { width, height, spacing }: Grid,
  from: PathPoint,
  to: PathPoint,
  radius: number,
  visit: (sample: number, distance: number, level: number) => void,
): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const perSquare = 1 / (dx * dx + dy * dy || Infinity);
  const west = Math.max(0, Math.ceil((Math.min(from.x, to.x) - radius) / spacing));
  const east = Math.min(width - 1, (Math.max(from.x, to.x) + radius) / spacing);
  const south = Math.min(height - 1, (Math.max(from.y, to.y) + radius) / spacing);
  for (let row = Math.max(0, Math.ceil((Math.min(from.y, to.y) - radius) / spacing)); row <= south; row++) {
    const y = row * spacing - from.y;
    for (let column = west; column <= east; column++) {
      const x = column * spacing - from.x;
      const t = clamp((x * dx + y * dy) * perSquare, 0, 1);
      const distance = length(x - t * dx, y - t * dy);
      if (distance <= radius) visit(row * width + column, distance, lerp(from.height, to.height, t));
    }
  }
}
