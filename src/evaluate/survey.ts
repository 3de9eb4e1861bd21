// What a layer's mask has to choose from, and what it makes of that.

import { filtersOf } from '../layers/index.ts';
import { coarseGradients } from '../layers/masks/coarse.ts';
import type { Recipe } from '../recipe/schema.ts';
import type { Place } from '../recipe/tree.ts';
import { type Range, rangeOf } from '../terrain/heightfield.ts';
import { evaluateParsed, maskOfLayer } from './evaluate.ts';
import type { RunOptions } from './runner.ts';

export interface Survey {
  /** The heights of the ground before the layer. */
  heights: Range;
  /** Half of that ground rises by more than this in a metre. */
  medianGradient: number;
  choosesNothing: boolean;
}

/** A mask that keeps less than this of a layer's change everywhere has no effect that can be seen. */
const FAINTEST = 0.01;

export function surveyLayer(recipe: Recipe, place: Place, options?: RunOptions): Survey {
  const before = evaluateParsed(recipe, { ...options, until: place });
  const gradients = coarseGradients(before, filtersOf(recipe.version)).gradients.sort();
  return {
    heights: rangeOf(before.heights),
    medianGradient: gradients[gradients.length >> 1],
    choosesNothing: maskOfLayer(recipe, place, options)?.every((weight) => weight < FAINTEST) ?? false,
  };
}
