import { applyLayer, contextOf } from '../../src/evaluate/apply-layer.ts';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { finish } from '../../src/layers/define.ts';
import { definitionOf } from '../../src/layers/index.ts';
import { parseLayer } from '../../src/recipe/schema.ts';
import { createHeightfield } from '../../src/terrain/heightfield.ts';

/** The heights that layers make on a small map. */
export const heightsOf = (layers, world) => evaluate({ version: 1, size: 65, ...world, layers }).heights;

/** Runs one layer on flat ground with `seed` as its stream, and gives its filled-in parameters too. */
export function runLayer({ width, height, spacing }, layer, seed) {
  const options = parseLayer(layer, 'layer', 1);
  const field = createHeightfield(width, height, spacing);
  finish(applyLayer(field, options, contextOf({ version: 1, fields: [] }, seed), definitionOf(layer.type, 1).apply));
  return { options, heights: field.heights };
}
