// Calderas, large craters and other deep hollows, which erosion drains into instead of cutting open.

import { raiseCones } from '../../erosion/cones.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { rangeOf } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { type Basins, findBasins } from '../../water/basins.ts';
import { OUTSIDE } from '../../water/catchments.ts';

/** The least share of the map that a closed basin covers. */
const LEAST_AREA = 0.003;
/** The shares of a basin's depth, from the bottom, that its floor takes up and to which its rim may wear. */
const FLOOR = 0.12;
const RIM = 0.85;

export interface ClosedBasins {
  /** Above 0 on the floors, and no less than −1. */
  floors: Float32Array;
  /** The level to which sediment fills each floor. */
  silted: Float32Array;
  /** The least height of each sample that keeps the rims whole. */
  rims: Float32Array;
}

/** `talus` is rise over run. */
export function findClosedBasins(land: Land, leastDepth: number, talus: number): ClosedBasins {
  const { width, heights } = land;
  const basins = findBasins(land);
  const { catchmentOf, floor, brim } = basins;
  const closed = closedBasinOf(basins, heights, leastDepth);
  const floors = new Float32Array(heights.length).fill(-1);
  const silted = new Float32Array(heights.length).fill(-Infinity);
  const { min } = rangeOf(heights);
  const rims = new Float32Array(heights.length).fill(min);
  for (let i = 0; i < heights.length; i++) {
    const basin = closed[catchmentOf[i]];
    if (basin === OUTSIDE) continue;
    const depth = brim[basin] - floor[basin];
    floors[i] = Math.max(-1, FLOOR - (heights[i] - floor[basin]) / depth);
    if (floors[i] > 0) silted[i] = floor[basin] + FLOOR * depth;
    // The map's edge belongs to no basin, so these neighbours exist.
    for (const beside of [i - 1, i + 1, i - width, i + width]) {
      if (closed[catchmentOf[beside]] === basin) continue;
      for (const at of [i, beside]) rims[at] = clamp(floor[basin] + RIM * depth, rims[at], heights[at]);
    }
  }
  raiseCones(land, rims, talus * land.spacing);
  for (let i = 0; i < rims.length; i++) rims[i] = Math.min(rims[i], heights[i]);
  return { floors, silted, rims };
}

/** For each basin, the closed one that it is part of, or OUTSIDE. One closed basin may lie in another. */
function closedBasinOf(basins: Basins, heights: Float32Array, leastDepth: number): Int32Array {
  const { catchmentOf, count, parent, floor, brim } = basins;
  const nearest = (isClosed: (basin: number) => boolean): Int32Array => {
    const found = new Int32Array(count);
    for (let basin = count - 1; basin > OUTSIDE; basin--) found[basin] = isClosed(basin) ? basin : found[parent[basin]];
    return found;
  };
  // The deeper half of a basin goes on as the whole.
  const deep = nearest((basin) => floor[basin] > floor[parent[basin]] && brim[basin] - floor[basin] > leastDepth);
  const samples = new Int32Array(count);
  for (let i = 0; i < heights.length; i++) {
    const basin = deep[catchmentOf[i]];
    if (heights[i] < brim[basin]) samples[basin]++;
  }
  return nearest((basin) => samples[basin] >= LEAST_AREA * heights.length);
}
