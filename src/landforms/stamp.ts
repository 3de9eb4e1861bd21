// Lays a heightmap on part of the map.
import { clamp, cosTurns, sinTurns, smoothstep } from '../terrain/exact-math.ts';
import type { Filters } from '../terrain/filters.ts';
import { type Heightfield, MAX_SIZE, valueAt } from '../terrain/heightfield.ts';

export interface Stamp {
  /** Its centre. */
  x: number;
  y: number;
  /** Metres from its west edge to its east edge, and from north to south, before it is turned. */
  across: number;
  down: number;
  /** Degrees clockwise. */
  turn: number;
  /** Metres within its edge over which it fades. */
  feather: number;
  scale: number;
  offset: number;
}

/** In samples of the map: an edge that falls on a row includes it, whatever the rounding. */
const SLACK = 1e-3;

export function addStamp(
  land: Heightfield,
  source: Heightfield,
  stamp: Stamp,
  filters: Filters,
  footprint?: Float32Array,
): void {
  const { width, height, spacing, heights } = land;
  const { x, y, across, down, feather, scale, offset } = stamp;
  const [cos, sin] = [cosTurns(stamp.turn / 360), sinTurns(stamp.turn / 360)];
  // At about the map's own spacing a fine source does not alias, and a coarse one shows no facets.
  const samplesFor = (metres: number, own: number): number =>
    clamp(Math.round(metres / spacing) + 1, 2, Math.min(MAX_SIZE, Math.max(own, 2 * width, 2 * height)));
  const grid = { width: samplesFor(across, source.width), height: samplesFor(down, source.height), spacing: 1 };
  const values = filters.resample(source.heights, source, grid);

  const span = (centre: number, extent: number, samples: number): number[] => [
    Math.max(0, Math.floor((centre - extent / 2) / spacing)),
    Math.min(samples - 1, Math.ceil((centre + extent / 2) / spacing)),
  ];
  const [left, right] = span(x, Math.abs(across * cos) + Math.abs(down * sin), width);
  const [top, bottom] = span(y, Math.abs(across * sin) + Math.abs(down * cos), height);
  const fade = Math.min(feather, across / 2, down / 2);
  const shareAt = (inside: number): number =>
    fade > 0 ? smoothstep(0, fade, inside) : Number(inside > -SLACK * spacing);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const u = (column * spacing - x) * cos + (row * spacing - y) * sin;
      const v = (row * spacing - y) * cos - (column * spacing - x) * sin;
      const share = shareAt(across / 2 - Math.abs(u)) * shareAt(down / 2 - Math.abs(v));
      if (share === 0) continue;
      const value = valueAt(grid, values, (u / across + 0.5) * (grid.width - 1), (v / down + 0.5) * (grid.height - 1));
      heights[row * width + column] += share * (value * scale + offset);
      if (footprint) footprint[row * width + column] = share;
    }
  }
}
