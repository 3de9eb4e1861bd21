// Keeps lakes in agreement with ground that rivers have cut.
import { indexAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { raiseLakes } from '../depth.ts';
import type { River } from './course.ts';
import { FILM } from './profile.ts';

/** Takes from the land, and returns, the lakes that hold up no river: those beside the rivers, and puddles on their way. */
export function setLakesAside(land: Land, rivers: River[]): Float32Array | undefined {
  if (!land.standing) return undefined;
  const aside = land.standing.slice();
  const kept = new Float32Array(aside.length);
  for (const { x, y, depth, count } of rivers) {
    for (let i = 0; i < count; i++) {
      const sample = indexAt(land, x[i], y[i]);
      if (aside[sample] > depth[i]) moveLake(land, sample, aside, kept);
    }
  }
  land.standing = kept;
  return aside;
}

/** Puts back what `setLakesAside` took, each lake drained to its lowest cut. `before` is the ground as it was then. */
export function restoreLakes(land: Land, aside: Float32Array, before: Float32Array): void {
  const { width, heights } = land;
  const depths = new Float32Array(aside.length);
  for (let start = 0; start < aside.length; start++) {
    if (aside[start] === 0) continue;
    const lake = moveLake(land, start, aside, depths);
    let level = Infinity;
    for (const sample of lake) {
      if (heights[sample] !== before[sample]) level = Math.min(level, before[sample] + depths[sample]);
      for (let side = 0; side < 4; side++) {
        const next = besideOf(sample, side, width);
        if (depths[next] === 0 && heights[next] < before[next]) level = Math.min(level, heights[next]);
      }
    }
    if (level === Infinity) continue;
    for (const i of lake) depths[i] = Math.max(Math.min(level, before[i] + depths[i]) - heights[i], 0);
  }
  raiseLakes(land, depths);
}

/** Gives the lake's samples. */
function moveLake({ width }: Land, start: number, from: Float32Array, to: Float32Array): number[] {
  const lake: number[] = [];
  const take = (sample: number): void => {
    if (!(from[sample] > 0)) return;
    lake.push(sample);
    to[sample] = from[sample];
    from[sample] = 0;
  };
  take(start);
  for (const sample of lake) for (let side = 0; side < 4; side++) take(besideOf(sample, side, width));
  return lake;
}

/** No lake reaches the map's edge, so its samples have all four neighbours. */
function besideOf(sample: number, side: number, width: number): number {
  return sample + (side < 2 ? 2 * side - 1 : (2 * side - 5) * width);
}

/**
 * Makes the lakes fit ground that was cut from `before`. Each backs up the beds that enter it, and keeps its rim everywhere else,
 * so that a river leaves it as a film over a sill.
 */
export function keepShores(land: Land, before: Float32Array, running: Float32Array): void {
  const { width, heights, standing: earlier } = land;
  if (!earlier) return;
  const standing = earlier.slice();
  land.standing = standing;
  const shore: number[] = [];
  const besides = (sample: number): number[] => [
    sample % width > 0 ? sample - 1 : -1,
    (sample + 1) % width > 0 ? sample + 1 : -1,
    sample - width,
    sample + width,
  ];
  const isBelow = (sample: number, level: number): boolean => before[sample] + earlier[sample] < level - FILM / 4;
  const spread = (sample: number, level: number): void => {
    for (const next of besides(sample)) {
      const isCutBelow = heights[next] + standing[next] < level - FILM / 4 && before[next] > heights[next];
      if (!isCutBelow || earlier[next] > 0) continue;
      const isBackedUp = heights[next] + running[next] > level + FILM / 2 && standing[next] === 0;
      if (isBackedUp && besides(next).every((beyond) => beyond in heights && !isBelow(beyond, level))) {
        standing[next] = level - heights[next];
        shore.push(next, level);
      } else {
        heights[next] = Math.min(level, before[next]);
        standing[next] = 0;
        running[next] = Math.min(running[next], FILM);
      }
    }
  };
  for (let i = 0; i < standing.length; i++) {
    if (earlier[i] === 0) continue;
    standing[i] += before[i] - heights[i];
    const isOffshore = earlier[i - 1] && earlier[i + 1] && earlier[i - width] && earlier[i + width];
    if (!isOffshore) spread(i, before[i] + earlier[i]);
  }
  for (let k = 0; k < shore.length; k += 2) spread(shore[k], shore[k + 1]);
}
