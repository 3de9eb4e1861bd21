import { definitionOf } from '../../src/layers/index.ts';
import { evaluate } from '../../src/recipe/evaluate.ts';
import { parseLayer } from '../../src/recipe/schema.ts';
import { createHeightfield } from '../../src/terrain/heightfield.ts';

/** The heights that layers make on a small map. */
export const heightsOf = (layers, world) => evaluate({ version: 1, size: 65, ...world, layers }).heights;

/** Runs one layer on flat ground with `seed` as its stream, and gives its filled-in parameters too. */
export function runLayer({ width, height, spacing }, layer, seed) {
  const options = parseLayer(layer, 'layer');
  const field = createHeightfield(width, height, spacing);
  definitionOf(layer.type).apply(field, options, { seed, progress() {} });
  return { options, heights: field.heights };
}
