import { allocate, kernels, place, withScratch } from '../../kernels/module.ts';
import { inStrips } from '../../kernels/strips.ts';
import { longerExtent, rangeOf } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { allRows } from '../../terrain/rows.ts';
import type { River } from '../rivers/course.ts';
import { FREEBOARD } from '../rivers/profile.ts';

/** No side is gentler than this, gullies included. */
const GENTLEST = 0.34;

/** Cuts away what stands in the stream's way, and planes a floor for a `valley` that many metres wide. */
export function cutValley(land: Land, river: River, valley: number): void {
  const { x, y, level, depth, width, step, count, seed } = river;
  const stations = x.flatMap((_, i) =>
    i % 2 === 0 || i === count - 1 ? [x[i], y[i], level[i] + FREEBOARD * depth[i]] : [],
  );
  const gap = 2 * step[0];
  const least = Math.max(width[count - 1], gap);
  const [floor, wander, ease] = [1.2 * least + 0.2 * valley, 0.4 * least + 0.1 * valley, least + 0.4 * valley];
  const reach = floor + wander + ease + Math.max(rangeOf(land.heights).max - level[count - 1], 0) / GENTLEST;
  const bounds = {
    west: Math.min(...x) - reach,
    east: Math.max(...x) + reach,
    north: Math.min(...y) - reach,
    south: Math.max(...y) + reach,
  };
  withScratch(() => {
    const line = [place(new Float32Array(stations)), stations.length / 3, gap] as const;
    const list = allocate(4 * line[1]);
    const grain = longerExtent(land) / 14;
    inStrips({ land, rows: allRows(land) }, bounds, ([ground, , ...strip]) =>
      kernels().cutValley(ground, ...strip, land.spacing, ...line, floor, wander, ease, grain, list, seed),
    );
  });
}
