// The three classic algorithms as plain functions on a heightfield.
import type { LayerOf, LayerType } from '../layers/index.ts';
import { InputError, quote } from '../params/input-error.ts';
import { isRecord } from '../params/parse.ts';
import { parseLayer, parseRecipe, worldParams } from '../recipe/schema.ts';
import { checkHeightfield, type Heightfield } from '../terrain/heightfield.ts';
import { planOf } from './plan.ts';
import { runPlan } from './runner.ts';

/** A layer's parameters, all optional. `seed` is the recipe's: the result equals that of a version 1 recipe with this one layer. */
export type LayerOptions<Type extends LayerType> = Partial<Omit<LayerOf<Type>, 'type' | 'muted'>>;

/** Adds round hills to `field`, in place. */
export function randomHills(field: Heightfield, options?: LayerOptions<'hills'>): void {
  addLayer(field, 'hills', options);
}

/** Adds piles of particles to `field`, in place. */
export function particleDeposition(field: Heightfield, options?: LayerOptions<'deposition'>): void {
  addLayer(field, 'deposition', options);
}

/** Adds straight faults to `field`, in place. */
export function randomFaults(field: Heightfield, options?: LayerOptions<'faults'>): void {
  addLayer(field, 'faults', options);
}

function addLayer(field: Heightfield, type: LayerType, options: { seed?: number } = {}): void {
  checkHeightfield(field, 'field');
  if (!isRecord(options)) throw new InputError(`options must be an object, not ${quote(options)}`);
  const layer = parseLayer({ ...options, seed: options.seed ?? worldParams.seed.default, type }, 'options', 1);
  const recipe = { ...parseRecipe({ version: 1, seed: layer.seed }), layers: [{ ...layer, seed: 0, muted: false }] };
  field.heights.set(runPlan(planOf(recipe, { base: field }), { base: field }).heights);
}
