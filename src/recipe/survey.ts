// What a layer's mask has to choose from, and what it makes of that.
import { coarseGradients } from '../layers/mask.ts';
import { type Range, rangeOf } from '../terrain/heightfield.ts';
import { evaluateInSteps, maskOfLayer, runSteps, type StepOptions } from './evaluate.ts';
import type { Recipe } from './schema.ts';

export interface Survey {
  /** The heights of the ground before the layer. */
  heights: Range;
  /** Half of that ground rises by more than this in a metre. */
  medianGradient: number;
  choosesNothing: boolean;
}

/** A mask that keeps less than this of a layer's change everywhere has no effect that can be seen. */
const FAINTEST = 0.01;

export function surveyLayer(recipe: Recipe, index: number, options?: StepOptions): Survey {
  const before = runSteps(evaluateInSteps({ ...recipe, layers: recipe.layers.slice(0, index) }, options));
  const gradients = coarseGradients(before).gradients.sort();
  return {
    heights: rangeOf(before.heights),
    medianGradient: gradients[gradients.length >> 1],
    choosesNothing: maskOfLayer(recipe, index, options)?.every((weight) => weight < FAINTEST) ?? false,
  };
}
