// The pads and roads that stand on the land, which later works must meet and leave as they are.
import { lerp } from '../terrain/exact-math.ts';
import { valueAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { bedRadius } from './corridor.ts';
import { distanceFinder, footFinder } from './polyline.ts';

export interface Built {
  /** The level of a pad that is `within` so many metres. */
  padAt(x: number, y: number, within: number): number | undefined;
  /** The height of the nearest road whose bed is here, or `within` so many metres, and the distance to its middle. */
  roadAt(x: number, y: number, within?: number): { height: number; distance: number } | undefined;
  isOnPad(sample: number): boolean;
  /** Whether a sample is on a pad or a road's bed. */
  holds(sample: number): boolean;
}

export function builtOn(land: Land): Built {
  const { width, spacing, heights } = land;
  const pads = (land.pads ?? []).map((pad) => ({ ...pad, distanceTo: distanceFinder(pad.corners) })).reverse();
  const roads = (land.paths ?? [])
    .filter(({ type }) => type === 'road')
    .map(({ points }) => ({ points, footOf: footFinder(points), radius: bedRadius(points[0].width, spacing) }));

  const roadAt: Built['roadAt'] = (x, y, within = 0) => {
    let nearest: ReturnType<Built['roadAt']>;
    for (const { points, footOf, radius } of roads) {
      const foot = footOf(x, y, Math.min(radius + within, nearest?.distance ?? Infinity));
      if (!foot) continue;
      const height = lerp(points[foot.index].height, points[foot.index + 1].height, foot.t);
      nearest = { height, distance: foot.distance };
    }
    return nearest;
  };
  const xOf = (sample: number): number => (sample % width) * spacing;
  const yOf = (sample: number): number => Math.floor(sample / width) * spacing;
  const isOnPad = (sample: number): boolean => {
    for (const { level, distanceTo } of pads) {
      if (heights[sample] === level && distanceTo(xOf(sample), yOf(sample), 0) === 0) return true;
    }
    return false;
  };
  return {
    roadAt,
    // Ground that is further from the level than its banks explain has been reshaped since.
    padAt: (x, y, within) =>
      pads.find(
        ({ distanceTo, level, bank }) =>
          distanceTo(x, y, within) <= within &&
          Math.abs(valueAt(land, heights, x, y) - level) <= bank * (within + 2 * spacing),
      )?.level,
    isOnPad,
    holds: (sample) => isOnPad(sample) || (roads.length > 0 && !!roadAt(xOf(sample), yOf(sample))),
  };
}
