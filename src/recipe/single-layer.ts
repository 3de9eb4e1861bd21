// The three classic algorithms as plain functions on a heightfield.
import type { LayerOf, LayerType } from '../layers/index.ts';
import type { Heightfield } from '../terrain/heightfield.ts';
import { applyLayer } from './evaluate.ts';
import { parseLayer, worldParams } from './schema.ts';

/** A layer's parameters, all optional. `seed` is the recipe's: the result equals that of a recipe with this one layer. */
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

function addLayer(field: Heightfield, type: LayerType, options: object = {}): void {
  const layer = parseLayer({ seed: worldParams.seed.default, ...options, type }, 'options');
  applyLayer(field, { ...layer, seed: 0 }, layer.seed);
}
