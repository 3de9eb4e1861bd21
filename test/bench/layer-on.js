import { evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { SIZE } from './peers.js';

/** The work of one layer on `base`, or on flat ground. */
export function layerOn(base, layer, world) {
  const recipe = parseRecipe({ version: 2, size: SIZE, ...world, layers: [layer] });
  return () => evaluateParsed(recipe, { base });
}
