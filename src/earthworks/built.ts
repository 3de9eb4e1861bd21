// The pads and roads that stand on the land, which later works must meet and leave as they are.
import { lerp } from '../terrain/exact-math.ts';
import { valueAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { distanceFinder, footFinder } from './polyline.ts';

/** Metres from a road's middle to the edge of its level bed. Its verges keep it level between samples too. */
export function bedRadius(width: number, spacing: number): number {
  return Math.max(width / 2 + spacing, Math.SQRT2 * spacing);
}

export interface Built {
  /** The level of a pad that is `within` so many metres. */
  padAt(x: number, y: number, within: number): number | undefined;
  /** The height of the nearest road whose bed is here, and the distance to its middle. */
  roadAt(x: number, y: number): { height: number; distance: number } | undefined;
  holds(sample: number): boolean;
}

export function builtOn(land: Land): Built {
  const { width, spacing, heights } = land;
  const pads = (land.pads ?? []).map((pad) => ({ ...pad, distanceTo: distanceFinder(pad.corners) })).reverse();
  const roads = (land.paths ?? [])
    .filter(({ type }) => type === 'road')
    .map(({ points }) => ({ points, footOf: footFinder(points), radius: bedRadius(points[0].width, spacing) }));

  const roadAt: Built['roadAt'] = (x, y) => {
    let nearest: ReturnType<Built['roadAt']>;
    for (const { points, footOf, radius } of roads) {
      const foot = footOf(x, y, Math.min(radius, nearest?.distance ?? radius));
      if (!foot) continue;
      const height = lerp(points[foot.index].height, points[foot.index + 1].height, foot.t);
      nearest = { height, distance: foot.distance };
    }
    return nearest;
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
    holds(sample) {
      if (pads.length + roads.length === 0) return false;
      const x = (sample % width) * spacing;
      const y = Math.floor(sample / width) * spacing;
      return (
        pads.some(({ level, distanceTo }) => heights[sample] === level && distanceTo(x, y, 0) === 0) || !!roadAt(x, y)
      );
    },
  };
}
