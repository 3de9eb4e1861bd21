import { defineLayer } from '../layers/define.ts';
import { metres, number, share } from '../params/params.ts';
import { length, lerp, smoothstep } from '../terrain/exact-math.ts';
import { extentOf } from '../terrain/heightfield.ts';
import { allRows } from '../terrain/rows.ts';

/** The share of the way to the edge beyond which there is no land, whatever the radius. */
const LAST_LAND = 0.93;

export const island = defineLayer({
  summary: 'Sinks the ground toward the edges of the map, to leave land with an irregular coast in the middle.',
  params: {
    radius: number({
      min: 0.05,
      max: 1.5,
      default: 0.8,
      help: 'How far out the coast lies, as a share of the way from the middle to the edge.',
    }),
    falloff: number({
      min: 0.02,
      max: 1,
      default: 0.6,
      help: 'The share of the radius over which the land comes down to the sea. Small values make cliffs.',
    }),
    irregularity: share(0.5, 'How deep the bays are, and how long the headlands.'),
    depth: metres(80, [0, 500], 'How far the edges lie below the sea, or below 0 without one.'),
  },
  usesSea: true,
  inBands: () => true,
  apply(land, { radius, falloff, irregularity, depth }, { seed, filters, rows = allRows(land) }) {
    const { width, height, heights, seaLevel = 0 } = land;
    const extent = extentOf(land);
    const side = Math.sqrt(extent.x * extent.y);
    const coast = filters.noise(land, seed, { scale: 0.3 * radius * side, octaves: 6 }, rows);
    const ragged = filters.noise(land, seed + 1, { scale: side / 7, octaves: 3 }, rows);
    for (let row = rows.top, i = 0; row < rows.end; row++) {
      const y = (2 * row) / (height - 1) - 1;
      for (let column = 0; column < width; column++, i++) {
        const x = (2 * column) / (width - 1) - 1;
        const round = length(x, y) / radius;
        // 1 on the coast. The noise has no hold on the very middle, which stays land.
        const out = round + 0.55 * irregularity * coast[i] * Math.min(1, 0.3 + round);
        // The frame is ragged too, so that a coast which it cuts short does not come out straight.
        const frame = LAST_LAND - 0.22 * irregularity * smoothstep(-0.9, 0.9, ragged[i]);
        const inside = Math.min(1 - out, 1.3 * (frame - Math.sqrt(Math.sqrt(x * x * x * x + y * y * y * y))));
        const above = heights[i] - seaLevel;
        // The land meets the sea at a slope: a level approach would leave a wide shelf that is neither.
        const rise = Math.min(Math.max(inside, 0) / falloff, 1);
        const kept = above > 0 ? above * lerp(rise, smoothstep(0, 1, rise), 0.4 + 0.6 * rise) : above;
        const offshore = Math.min(Math.max(-inside, 0) / 0.3, 1);
        const sunk = Math.max(offshore * (2 - offshore), smoothstep(LAST_LAND, 1, Math.max(Math.abs(x), Math.abs(y))));
        heights[i] = seaLevel + lerp(kept, -depth, sunk);
      }
    }
  },
});
