// How much each basin holds. Volumes here are sums of depths: cubic metres divided by the area of a sample.
import type { Basins } from './basins.ts';
import { OUTSIDE } from './catchments.ts';

export interface Capacity {
  /** For each sample, the smallest basin that covers it when full, or OUTSIDE. */
  coveredBy: Int32Array;
  /** How many samples each basin's halves cover when they are full. */
  halvesArea: Int32Array;
  /** What the halves hold. */
  halvesVolume: Float64Array;
  /** What the basin holds on top of that. */
  room: Float64Array;
}

export function measureCapacity(basins: Basins, heights: Float32Array): Capacity {
  const { catchmentOf, count, parent, joins, brim } = basins;
  const skip = skipLinks(basins);
  const coveredBy = new Int32Array(heights.length);
  const area = new Int32Array(count);
  const room = new Float64Array(count);
  for (let i = 0; i < heights.length; i++) {
    const ground = heights[i];
    let basin = catchmentOf[i];
    while (basin !== OUTSIDE && brim[basin] <= ground) {
      const far = skip[basin];
      basin = far !== OUTSIDE && brim[far] <= ground ? far : parent[basin];
    }
    if (basin === OUTSIDE) continue;
    coveredBy[i] = basin;
    area[basin]++;
    room[basin] += brim[basin] - ground;
  }
  const halvesArea = new Int32Array(count);
  const halvesVolume = new Float64Array(count);
  for (let basin = 1; basin < count; basin++) {
    room[basin] += halvesArea[basin] * (brim[basin] - joins[basin]);
    halvesArea[parent[basin]] += halvesArea[basin] + area[basin];
    halvesVolume[parent[basin]] += halvesVolume[basin] + room[basin];
  }
  return { coveredBy, halvesArea, halvesVolume, room };
}

/** For each basin, an ancestor chosen so that any other is reached in logarithmic time (skew-binary jumps). */
function skipLinks({ count, parent }: Basins): Int32Array {
  const skip = new Int32Array(count);
  const depth = new Int32Array(count);
  for (let basin = count - 1; basin > OUTSIDE; basin--) {
    const up = parent[basin];
    const far = skip[up];
    depth[basin] = depth[up] + 1;
    skip[basin] = depth[up] - depth[far] === depth[far] - depth[skip[far]] ? skip[far] : up;
  }
  return skip;
}
