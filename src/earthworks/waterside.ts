// The water beside a road, which it must neither dam nor let out.
import type { Land } from '../terrain/land.ts';
import { carriesWater } from '../terrain/paths.ts';
import { stillLevel } from '../water/depth.ts';
import { underStretch } from '../water/ribbon.ts';
import { boxOf, distanceBetween, type Point } from './polyline.ts';

/** Metres from water up to a road over it. */
export const FREEBOARD = 0.5;

/** The depth of a river at a sample, or 0. A sheet of water with no bed is none. */
export function riverDepthOf({ running, bedless }: Land, sample: number): number {
  return running && running[sample] > (bedless ? bedless[sample] : 0) ? running[sample] : 0;
}

/** The surface of a river, a lake or the sea at a sample, or −Infinity. */
export function waterLevelOf(land: Land, sample: number): number {
  const depth = riverDepthOf(land, sample);
  return Math.max(stillLevel(land, sample), depth > 0 ? land.heights[sample] + depth : -Infinity);
}

/** Whether a sample lies under or next to a river or a lake, so that to lower it would let the water out. */
export function holdsWater(land: Land, sample: number): boolean {
  const { width, running, standing } = land;
  if (!running && !standing) return false;
  for (let row = sample - width; row <= sample + width; row += width) {
    for (let i = Math.max(row - 1, 0); i <= Math.min(row + 1, land.heights.length - 1); i++) {
      if (riverDepthOf(land, i) > 0 || (standing && standing[i] > 0)) return true;
    }
  }
  return false;
}

/** Whether a river runs over a sample within `reach` of a road, or through the lake there. */
export function channelsNear(land: Land, road: readonly Point[], reach: number): (sample: number) => boolean {
  const { standing } = land;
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
  return (sample) => riverDepthOf(land, sample) > 0 || inLakes.has(sample);
}
