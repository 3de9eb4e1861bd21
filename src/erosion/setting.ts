import { length, tanDegrees } from '../terrain/exact-math.ts';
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
  /** Along the sketch's longer side. */
  sketchSamples: number;
  /** Rise over run at which slopes wear back: `talus` in mountains, and less among low hills. */
  steepest: number;
  /** The sea's level, or far below any ground. */
  sea: number;
  /** Metres below the sea at which streams have lost their power. A sudden end would leave a step along the shore. */
  fade: number;
  /** The lowest that a river leaves the map at. Without it, one on a steep edge would dig ever deeper. */
  baseLevel: number;
}

/** Land with this typical slope has the relief to stand at the talus. */
const MOUNTAINOUS = 0.27;
/** How far below the lowest ground a river may leave the map, as a share of the relief. */
const DEEPEST_OUTLET = 0.03;
/** Slopes are measured over this many samples. */
const SPAN = 4;

export function settingOf(sketch: Land, options: ErosionOptions, seed: number): Setting {
  const { min, max } = rangeOf(sketch.heights);
  return {
    ...options,
    valleySize: Math.min(options.valleySize, longerExtent(sketch)),
    seed,
    sketchSamples: Math.max(sketch.width, sketch.height),
    steepest: tanDegrees(options.talus) * Math.min(1, typicalSlope(sketch) / MOUNTAINOUS),
    sea: sketch.seaLevel ?? -1e30,
    fade: 0.02 * (max - min) + 0.001,
    baseLevel: min - DEEPEST_OUTLET * (max - min),
  };
}

/** Metres. The fine levels open every hollow that is shallower. */
export function drainedDepth({ basinDepth, valleySize }: Pick<ErosionOptions, 'basinDepth' | 'valleySize'>): number {
  return Math.min(basinDepth / 2, 0.05 * valleySize);
}

/** A mean of the dry land's slopes in which the steep ones weigh most, so that a range keeps its crags beside a plain. */
function typicalSlope({ width, height, spacing, heights, seaLevel = -Infinity }: Land): number {
  let [sum, weights] = [0, 0];
  for (let y = SPAN; y < height; y += 2) {
    for (let i = y * width + SPAN; i < (y + 1) * width; i += 2) {
      if (heights[i] < seaLevel) continue;
      const slope = length(heights[i] - heights[i - SPAN], heights[i] - heights[i - SPAN * width]) / (SPAN * spacing);
      sum += slope * slope;
      weights += slope;
    }
  }
  return weights > 0 ? sum / weights : MOUNTAINOUS;
}
