import { resample } from '../../kernels/resample.ts';
import { clamp, modulo } from '../../terrain/exact-math.ts';
import { extentOf, type Grid, longerExtent, regrid } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import type { Sites } from './sites.ts';
import { PACKING } from './tiles.ts';

/** How far a site is spread: in its kind's spacings, and at least in cells. */
const REACH = { spacings: 2.5, cells: 1.5 };

/**
 * How thickly a kind stands at each sample: 0 where none does, and about 1 where it is as thick as its spacing allows.
 * Water and paving are 0, so that an engine which plants by the map keeps off them too.
 */
export function densityMap(terrain: Grid & Partial<Terrain>, sites: Pick<Sites, 'kind' | 'x' | 'y'>): Float32Array {
  const { water, paved, wrap = false } = terrain;
  const cells = Math.min(
    Math.ceil(longerExtent(terrain) / sites.kind.spacing),
    Math.max(terrain.width, terrain.height) - 1,
  );
  const grid = regrid(terrain, cells);
  const density = resample(spread(sites, grid, extentOf(terrain), wrap), grid, terrain);
  for (let i = 0; i < density.length; i++) {
    density[i] = water && water[i] > 0 ? 0 : clamp(density[i], 0, 1) * (paved ? 1 - paved[i] : 1);
  }
  return density;
}

/** Each site adds a round hump. What would lie off the map is mirrored back, or on one that wraps comes in opposite. */
function spread(
  { kind: { spacing }, x, y }: Pick<Sites, 'kind' | 'x' | 'y'>,
  { width, height }: Grid,
  extent: { x: number; y: number },
  wraps: boolean,
): Float32Array {
  const [across, down] = [extent.x / (width - 1), extent.y / (height - 1)];
  const reach = Math.max(REACH.spacings * Math.min(spacing, extent.x + extent.y), REACH.cells * Math.max(across, down));
  const peak = (3 * spacing * spacing) / (Math.PI * reach * reach * PACKING);
  const fold = (at: number, last: number): number => {
    if (at > 0 && at < last) return at;
    return wraps ? modulo(at, last) : last - Math.abs(last - modulo(at, 2 * last));
  };
  const sums = new Float32Array(width * height);
  for (let n = 0; n < x.length; n++) {
    for (let row = Math.ceil((y[n] - reach) / down); row * down < y[n] + reach; row++) {
      const south = (row * down - y[n]) / reach;
      const start = fold(row, height - 1) * width;
      for (let column = Math.ceil((x[n] - reach) / across); column * across < x[n] + reach; column++) {
        const east = (column * across - x[n]) / reach;
        const inside = 1 - east * east - south * south;
        if (inside > 0) sums[start + fold(column, width - 1)] += peak * inside * inside;
      }
    }
  }
  // A sample on an edge has had only one side's share.
  const join = (one: number, opposite: number): void => {
    [sums[one], sums[opposite]] = wraps ? [sums[one], sums[one]] : [2 * sums[one], 2 * sums[opposite]];
  };
  for (let row = 0; row < height; row++) join(row * width, row * width + width - 1);
  for (let column = 0; column < width; column++) join(column, (height - 1) * width + column);
  return sums;
}
