// Calderas, large craters and other deep hollows, which erosion drains into instead of cutting open.
import type { Land } from '../../terrain/land.ts';
import { findBasins } from '../basins.ts';
import { OUTSIDE } from '../catchments.ts';

/** The least share of the map that a closed basin covers. */
const LEAST_AREA = 0.003;
/** The shares of a basin's depth, from its floor, under which it takes in water and to which its rim may wear. */
const FLOOR = 0.2;
const RIM = 0.9;

export interface ClosedBasins {
  /** Above 0 on the floors. */
  floors: Float32Array;
  /** The least height of each sample that keeps the rims whole. */
  rims: Float32Array;
}

export function findClosedBasins(land: Land, leastDepth: number): ClosedBasins {
  const { width, heights } = land;
  const { catchmentOf, count, parent, floor, brim } = findBasins(land);
  const whole = new Int32Array(count);
  for (let basin = count - 1; basin > OUTSIDE; basin--) {
    whole[basin] = parent[basin] === OUTSIDE ? basin : whole[parent[basin]];
  }
  const samples = new Int32Array(count);
  for (let i = 0; i < heights.length; i++) {
    const basin = whole[catchmentOf[i]];
    if (heights[i] < brim[basin]) samples[basin]++;
  }
  const floors = new Float32Array(heights.length).fill(-1);
  const rims = new Float32Array(heights.length).fill(-Infinity);
  for (let i = 0; i < heights.length; i++) {
    const basin = whole[catchmentOf[i]];
    const depth = brim[basin] - floor[basin];
    if (depth <= leastDepth || samples[basin] < LEAST_AREA * heights.length) continue;
    floors[i] = FLOOR - (heights[i] - floor[basin]) / depth;
    // The map's edge belongs to no basin, so these neighbours exist.
    for (const beside of [i - 1, i + 1, i - width, i + width]) {
      if (whole[catchmentOf[beside]] === basin) continue;
      for (const at of [i, beside]) rims[at] = Math.max(rims[at], Math.min(heights[at], floor[basin] + RIM * depth));
    }
  }
  return { floors, rims };
}
