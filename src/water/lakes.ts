import type { Land } from '../terrain/land.ts';
import { type Basins, depthsUnder, findBasins, overflowLevels } from './basins.ts';
import { OUTSIDE } from './catchments.ts';

/** Depths of water with every basin filled to `fill` of its depth, less the lakes smaller than `minArea` m². */
export function lakeDepths(land: Land, fill: number, minArea: number): Float32Array {
  const basins = findBasins(land);
  const { count, parent, floor, joins } = basins;
  const overflow = overflowLevels(basins);
  const levels = new Float64Array(count).fill(-Infinity);
  for (let basin = count - 1; basin > OUTSIDE; basin--) {
    const whole = parent[basin];
    // Halves that meet only at the brim have dry ground between them, so each has a depth of its own.
    if (whole !== OUTSIDE && joins[whole] < overflow[basin]) levels[basin] = levels[whole];
    else levels[basin] = fill === 1 ? overflow[basin] : floor[basin] + fill * (overflow[basin] - floor[basin]);
  }
  if (minArea > 0) dropPuddles(land, basins, levels, minArea);
  return depthsUnder(levels, basins, land.heights);
}

/** A basin that is partly full can hold several lakes, and each is measured alone. */
function dropPuddles({ heights, spacing }: Land, basins: Basins, levels: Float64Array, minArea: number): void {
  const { catchmentOf, count, parent, joins } = basins;
  const lakeOf = new Int32Array(count);
  for (let basin = count - 1; basin > OUTSIDE; basin--) {
    const whole = parent[basin];
    lakeOf[basin] = whole !== OUTSIDE && joins[whole] < levels[basin] ? lakeOf[whole] : basin;
  }
  const samples = new Int32Array(count);
  for (let i = 0; i < heights.length; i++) if (heights[i] < levels[catchmentOf[i]]) samples[lakeOf[catchmentOf[i]]]++;
  for (let basin = 1; basin < count; basin++) {
    if (samples[lakeOf[basin]] * spacing * spacing < minArea) levels[basin] = -Infinity;
  }
}
