import { evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { SIZE } from './peers.js';

/** The work of one layer on `base`, or on flat ground. */
export function layerOn(base, layer, world) {
  const recipe = parseRecipe({ version: 2, size: SIZE, ...world, layers: [layer] });
  return () => evaluateParsed(recipe, { base });
}

/** A case's `run` and `runV1` for that work. */
export function inBothVersions(base, layer) {
  return { run: layerOn(base, layer), runV1: layerOn(base, layer, { version: 1 }) };
}
