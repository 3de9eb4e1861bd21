// What erosion decides once, on the sketch, for every rung.

import { clamp, smoothstep, tanDegrees } from '../../terrain/exact-math.ts';
import { extentOf, gridOf, type Heightfield, rangeOf, regrid } from '../../terrain/heightfield.ts';
import { hash } from '../../terrain/random.ts';
import { blur } from '../blur.ts';
import { type ClosedBasins, findClosedBasins } from './closed-basins.ts';
import { latticeNoise } from './warp.ts';

export interface ErosionOptions {
  depth: number;
  valleySize: number;
  /** Degrees. */
  talus: number;
  sediment: number;
  variety: number;
  basinDepth: number;
}

/** Its arrays lie on the grid of `sketch`. */
export interface Plan extends ClosedBasins {
  /** The ground without the detail that its grid cannot hold. */
  sketch: Heightfield;
  seed: number;
  depth: number;
  sediment: number;
  /** Metres between main valleys. */
  valley: number;
  /** Rise over run. */
  talus: number;
  /** The sea's level, or a height far under the land. */
  base: number;
  /** From the lowest land to the highest, in metres. */
  relief: number;
  /** The map's longer side, in metres. */
  extent: number;
  /** About 1: less on hard rock and more on soft. */
  softness: Float32Array;
}

/** Any more main valleys across the map would be too narrow for the sketch. */
const MOST_VALLEYS = 32;

export function planErosion(
  coarse: Heightfield,
  seaLevel: number | undefined,
  options: ErosionOptions,
  seed: number,
): Plan {
  const { depth, sediment, valleySize, variety, basinDepth } = options;
  const sketch = { ...gridOf(coarse), heights: coarse.heights.slice() };
  const { min, max } = rangeOf(sketch.heights);
  blur(sketch, sketch.heights, 0.6 * sketch.spacing, 1);
  const base = Math.max(seaLevel ?? -Infinity, min - (max - min));
  const extent = Math.max(extentOf(sketch).x, extentOf(sketch).y);
  const talus = tanDegrees(options.talus);
  const broad = latticeNoise(sketch, regrid(sketch, 5), hash(seed, -1));
  const narrow = latticeNoise(sketch, regrid(sketch, 13), hash(seed, -2));
  return {
    ...findClosedBasins({ ...sketch, seaLevel }, basinDepth, talus),
    sketch,
    seed,
    depth,
    sediment,
    valley: clamp(valleySize, extent / MOST_VALLEYS, extent),
    talus,
    base,
    relief: Math.max(0, max - Math.max(min, base)),
    extent,
    softness: broad.map((value, i) => 1 + variety * (1.6 * smoothstep(-0.6, 0.6, value + narrow[i] / 2) - 0.8)),
  };
}
