import { tanDegrees } from '../terrain/exact-math.ts';
import { longerExtent, rangeOf } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';

/** See the `erosion` layer. */
export interface ErosionOptions {
  depth: number;
  valleySize: number;
  sharpness: number;
  talus: number;
  sediment: number;
  variety: number;
  basinDepth: number;
}

/** What every level of one erosion shares. */
export interface Setting extends ErosionOptions {
  seed: number;
  /** Rise over run at `talus`. */
  steepest: number;
  /** The sea's level, or far below any ground. */
  sea: number;
  /** Metres below the sea at which streams have lost their power. A sudden end would leave a step along the shore. */
  fade: number;
}

export function settingOf(sketch: Land, options: ErosionOptions, seed: number): Setting {
  const { min, max } = rangeOf(sketch.heights);
  return {
    ...options,
    valleySize: Math.min(options.valleySize, longerExtent(sketch)),
    seed,
    steepest: tanDegrees(options.talus),
    sea: sketch.seaLevel ?? -1e30,
    fade: 0.02 * (max - min) + 0.001,
  };
}
