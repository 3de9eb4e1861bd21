// The height of a stream's surface: under its banks, never rising, and level with each water that it meets.
import { smoothstep } from '../../terrain/exact-math.ts';
import { extentOf, indexAt, valueAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { stillLevel } from '../depth.ts';
import type { River } from '../rivers/course.ts';
import { distancesAlong, smoothed, tangentsOf } from '../rivers/line.ts';
import { FREEBOARD } from '../rivers/profile.ts';

/** The fall that it keeps through a rise in the ground, where there is room. */
const LEAST_GRADE = 0.002;
/** How deep a broad valley is sunk, as a share of its width. */
const VALLEY_DEPTH = 0.05;

/** The surface of the sea, a lake or a river at a sample, or −Infinity. A sheet of water has no level to meet. */
export function waterLevelAt(land: Land, sample: number): number {
  const { heights, running, bedless } = land;
  const isRiver = running && running[sample] > 0 && running[sample] !== bedless?.[sample];
  return Math.max(stillLevel(land, sample), isRiver ? heights[sample] + running[sample] : -Infinity);
}

export function levelsOf(land: Land, river: River, valley: number): number[] {
  const { count, width, depth } = river;
  const along = distancesAlong(river);
  const { brims, met } = survey(land, river);

  // It may not sink below water that it has yet to reach, and comes down to that water gently.
  const [floors, ceilings] = [brims.slice(), brims.slice()];
  let floor = Math.max(
    endsAtEdge(land, river) ? -Infinity : brims[count - 1] - 2 * depth[count - 1],
    land.seaLevel ?? -Infinity,
  );
  for (let i = count - 1, mouth = -1; i >= 0; i--) {
    if (met[i] > -Infinity) [floor, mouth] = [Math.max(floor, met[i]), i];
    floors[i] = floor;
    const run = along[Math.max(mouth, i)] - along[i];
    ceilings[i] = mouth < 0 ? Infinity : floor + run * (0.05 + run / (16 * width[i]));
  }

  const even = smoothed(brims, 4);
  const levels = brims.slice();
  let [above, outlet] = [Infinity, -4 * width[0]];
  for (let i = 0; i < count; i++) {
    if (met[i] > -Infinity) outlet = along[i];
    // It leaves water at that water's level, which would otherwise drain.
    const run = along[i] - outlet;
    const sink =
      1.5 * FREEBOARD * depth[i] * smoothstep(0, 4 * width[i], run) +
      VALLEY_DEPTH * valley * smoothstep(0, 1.5 * valley + 1, run);
    const brim = run < 2 * width[i] ? brims[i] : Math.min(brims[i], even[i]);
    const room = Math.max(brim - floors[i], 0);
    const sunk = sink > 0 ? brim - sink / (1 + sink / room) : brim;
    const fall =
      i > 0
        ? Math.min(LEAST_GRADE, (above - floors[i]) / (along[count - 1] - along[i - 1])) * (along[i] - along[i - 1])
        : 0;
    above = levels[i] = Math.max(Math.min(sunk, above - (fall || 0), ceilings[i]), floors[i]);
  }
  return levels;
}

/**
 * `brims` is the highest that the water could stand at each point, having come so far. `met` is the level of other water
 * there, or −Infinity: water that stands higher than the stream can is not met but let down to it.
 */
function survey(land: Land, river: River): { brims: number[]; met: number[] } {
  const { x, y, width, depth } = river;
  const tangents = tangentsOf({ x, y });
  const met = x.map(() => -Infinity);
  let brim = Infinity;
  const brims = x.map((_, i) => {
    const reach = Math.max(0.7 * width[i], land.spacing);
    const water = waterLevelAt(land, indexAt(land, x[i], y[i]));
    if (water > -Infinity && water <= brim + FREEBOARD * depth[i]) {
      brim = met[i] = water;
      return brim;
    }
    for (let side = -1; side <= 1; side++) {
      brim = Math.min(brim, surfaceAt(land, x[i] - side * reach * tangents.y[i], y[i] + side * reach * tangents.x[i]));
    }
    return brim;
  });
  return { brims, met };
}

/** Of the ground, or of water that lies on any of the four samples round a position. */
function surfaceAt(land: Land, x: number, y: number): number {
  const half = land.spacing / 2;
  let surface = valueAt(land, land.heights, x, y);
  for (let corner = 0; corner < 4; corner++) {
    const sample = indexAt(land, corner & 1 ? x + half : x - half, corner & 2 ? y + half : y - half);
    surface = Math.max(surface, waterLevelAt(land, sample));
  }
  return surface;
}

function endsAtEdge(land: Land, { x, y, width, count }: River): boolean {
  const [extent, last] = [extentOf(land), count - 1];
  return Math.min(x[last], y[last], extent.x - x[last], extent.y - y[last]) < width[last];
}
