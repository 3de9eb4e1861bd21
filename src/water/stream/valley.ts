import { allocate, kernels, place, withScratch } from '../../kernels/module.ts';
import { inStrips } from '../../kernels/strips.ts';
import { smoothstep } from '../../terrain/exact-math.ts';
import { longerExtent, valueAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { allRows } from '../../terrain/rows.ts';
import type { River } from '../rivers/course.ts';
import { distancesAlong, tangentsOf } from '../rivers/line.ts';
import { FREEBOARD } from '../rivers/profile.ts';

/** Metres of a side's run for each metre that is cut from the floor. */
const RUN_PER_DEPTH = 1.5;

/** Cuts away what stands in the stream's way, and planes a floor for a `valley` that many metres wide. */
export function cutValley(land: Land, river: River, valley: number): void {
  const { x, y, step, seed } = river;
  const gap = 2 * step[0];
  const stations = stationsOf(land, river, valley, gap);
  const reach = Math.max(...stations.map(({ floor, run }) => 1.5 * floor + 2.2 * run));
  const bounds = {
    west: Math.min(...x) - reach,
    east: Math.max(...x) + reach,
    north: Math.min(...y) - reach,
    south: Math.max(...y) + reach,
  };
  withScratch(() => {
    const at = place(new Float32Array(stations.flatMap(({ x, y, level, floor, run }) => [x, y, level, floor, run])));
    const list = allocate(4 * stations.length);
    const sizes = [gap, 4 * gap + 0.5 * valley, longerExtent(land) / 14] as const;
    inStrips({ land, rows: allRows(land) }, bounds, ([ground, , ...strip]) =>
      kernels().cutValley(ground, ...strip, land.spacing, at, stations.length, ...sizes, list, seed),
    );
  });
}

/** At every other point of the river, what assembly/stream-valley.ts reads. */
function stationsOf(land: Land, river: River, valley: number, gap: number) {
  const { x, y, depth, width, count } = river;
  const [along, tangents] = [distancesAlong(river), tangentsOf(river)];
  const opening = Math.min(2 * valley + gap, along[count - 1] / 3);
  const stations = [...x.keys()]
    .filter((i) => i % 2 === 0 || i === count - 1)
    .map((i) => {
      const level = river.level[i] + FREEBOARD * depth[i];
      const floor = 1.2 * Math.max(width[i], gap) + 0.2 * valley * smoothstep(0, opening, along[i]);
      const across = [-1, -0.5, 0, 0.5, 1].map((side) =>
        valueAt(land, land.heights, x[i] - side * floor * tangents.y[i], y[i] + side * floor * tangents.x[i]),
      );
      return {
        x: x[i],
        y: y[i],
        level,
        floor,
        run: 1.5 * floor + RUN_PER_DEPTH * Math.max(Math.max(...across) - level, 0),
      };
    });
  // A deep cut ends gradually.
  const spread = (from: number, to: number): void => {
    stations[to].run = Math.max(stations[to].run, stations[from].run - gap);
  };
  for (let k = 1; k < stations.length; k++) spread(k - 1, k);
  for (let k = stations.length - 1; k > 0; k--) spread(k, k - 1);
  return stations;
}
