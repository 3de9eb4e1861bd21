import { log } from '../terrain/exact-math.ts';
import type { Land } from '../terrain/land.ts';
import { fillDepressions } from '../water/basins.ts';
import { findDrainage } from '../water/drainage.ts';
import { countsOnTorus } from '../water/torus-drainage.ts';

/** The drainage map spans areas from this share of the map to all of it. */
const SMALLEST_SHARE = 1e-5;

/**
 * The area in square metres that drains through each sample, its own cell included. Water runs to one of eight
 * neighbours, crosses hollows as if they were full, and ends at the sea or the edge. A map that wraps has no edge.
 */
export function drainageArea(land: Land & { wrap?: boolean }): Float32Array {
  const counts = land.wrap ? countsOnTorus(land) : findDrainage(land, fillDepressions(land), 0).counts;
  const area = new Float32Array(counts.length);
  for (let i = 0; i < area.length; i++) area[i] = counts[i] * land.spacing * land.spacing;
  return area;
}

/** The drainage area as bytes, on a logarithmic scale that is the same at every size. */
export function drainageMap(land: Land): Uint8Array {
  const area = drainageArea(land);
  const perSmallest = 1 / (SMALLEST_SHARE * area.length * land.spacing * land.spacing);
  const toByte = -255 / log(SMALLEST_SHARE);
  const map = new Uint8Array(area.length);
  for (let i = 0; i < map.length; i++) if (area[i] * perSmallest > 1) map[i] = toByte * log(area[i] * perSmallest);
  return map;
}
