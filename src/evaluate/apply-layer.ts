// One layer on the land, with its strength and mask.
import { blendChange, isBlended } from '../layers/blend.ts';
import type { LayerContext, LayerDefinition, Sketch, Work } from '../layers/define.ts';
import { filtersOf, type Layer } from '../layers/index.ts';
import { maskWeights } from '../layers/masks/mask.ts';
import { InputError } from '../params/input-error.ts';
import { copyLand, type Land } from '../terrain/land.ts';
import type { Plan, Task } from './plan.ts';
import { noteMask } from './settle.ts';

export function contextOf(
  { version, fields }: Pick<Plan, 'version' | 'fields'>,
  seed: number,
  given: Partial<LayerContext> = {},
): LayerContext {
  const wants: LayerContext['wants'] = (name) => fields.includes(name);
  return { seed, filters: filtersOf(version), progress() {}, wants, ...given, sketch: given.sketch as Sketch };
}

export function* applyLayer(land: Land, layer: Layer, context: LayerContext, apply: LayerDefinition['apply']): Work {
  const weights = layer.mask && maskWeights(land, layer.mask, context);
  if (weights) noteMask(land, layer, weights);
  const before = isBlended(layer) ? copyLand(land) : undefined;
  const work = apply(land, layer as never, context);
  if (work) yield* work;
  if (before) blendChange(land, before, layer, weights);
}

export function checkFinite({ heights }: Land, { layer, index }: Task): void {
  // NaN and infinity both leave a NaN in this sum, so the loop needs no branch.
  let sum = 0;
  for (let i = 0; i < heights.length; i++) sum += heights[i] * 0;
  if (sum === 0) return;
  throw new InputError(
    `layers[${index}] (${layer.type}) takes the heights beyond what a number can hold. Lower its values, or those of the layers before it.`,
  );
}
