import { kernels, withScratch } from '../kernels/module.ts';
import { noisePlane } from '../kernels/noise.ts';
import { planeOf, valuesOf } from '../kernels/plane.ts';
import { extentOf } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import type { Rows } from '../terrain/rows.ts';

export interface IslandOptions {
  radius: number;
  falloff: number;
  irregularity: number;
  depth: number;
}

const BAND_SAMPLES = 300_000;

/** Sinks the ground toward the map's edges. The land's `heights` hold just the given `rows`. */
export function sinkEdges(
  land: Land,
  { radius, falloff, irregularity, depth }: IslandOptions,
  seed: number,
  rows: Rows,
): void {
  const { width, height, spacing, seaLevel = 0 } = land;
  const extent = extentOf(land);
  const side = Math.sqrt(extent.x * extent.y);
  const step = Math.ceil(BAND_SAMPLES / width);
  for (let top = rows.top; top < rows.end; top += step) {
    const band = { top, end: Math.min(top + step, rows.end) };
    const heights = land.heights.subarray((top - rows.top) * width);
    withScratch(() => {
      const ground = planeOf({ width, height: band.end - top, spacing }, heights);
      const coast = noisePlane(land, seed, { scale: 0.3 * radius * side, octaves: 6 }, band);
      const ragged = noisePlane(land, seed + 1, { scale: side / 7, octaves: 3 }, band);
      const settings = [seaLevel, radius, falloff, irregularity, depth] as const;
      kernels().sinkEdges(ground.at, coast.at, ragged.at, width, height, top, band.end, ...settings);
      valuesOf(ground, heights);
    });
  }
}
