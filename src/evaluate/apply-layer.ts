// One layer on the land, with its strength and mask.
import { areFinite } from '../kernels/arrays.ts';
import { blendChange, isBlended } from '../layers/blend.ts';
import type { LayerContext, LayerDefinition, Sketch } from '../layers/define.ts';
import { filtersOf, type Layer } from '../layers/index.ts';
import { maskWeights } from '../layers/masks/mask.ts';
import { InputError, LayerError, quote } from '../params/input-error.ts';
import { pathOf } from '../recipe/tree.ts';
import { raiseField } from '../terrain/fields.ts';
import { copyLand, type Land } from '../terrain/land.ts';
import { carriesWater } from '../terrain/paths.ts';
import { absorbRivers } from '../water/absorb.ts';
import type { Plan } from './plan.ts';
import { weighUnder } from './rules/masks.ts';
import type { Task } from './tasks.ts';

export function contextOf(
  { version, fields, rules }: Pick<Plan, 'version' | 'fields' | 'rules'>,
  seed: number,
  given: Partial<LayerContext> = {},
): LayerContext {
  const wants: LayerContext['wants'] = (name) => fields.includes(name);
  return { seed, filters: filtersOf(version), progress() {}, wants, rules, ...given, sketch: given.sketch as Sketch };
}

/** Gives the weights of the layer's mask, if it has one. */
export function* applyLayer(
  land: Land,
  layer: Layer,
  context: LayerContext,
  apply: LayerDefinition['apply'],
): Generator<void, Float32Array | undefined> {
  const weights = layer.mask && maskWeights(land, layer.mask, context, weighUnder(context.rules));
  const before = landBefore(land, layer);
  const work = apply(land, layer as never, context);
  if (work) yield* work;
  keepChange(land, before, layer, weights);
  return weights;
}

/** What `keepChange` needs to know of the land before a layer. Only blending needs the heights. */
export function landBefore(land: Land, layer: Layer): Land {
  return isBlended(layer) ? copyLand(land) : { ...land };
}

export function keepChange(land: Land, before: Land, layer: Layer, weights?: Float32Array): void {
  if (isBlended(layer)) blendChange(land, before, layer, weights);
  if (!land.paths || land.paths === before.paths) return;
  const known = new Set(before.paths);
  const earlier = land.paths.filter((path) => known.has(path));
  const later = land.paths.filter((path) => !known.has(path));
  land.paths = [...absorbRivers(land, earlier, later), ...later];
  if (!later.some(carriesWater)) return;
  // Rivers that find a new way later on stay within their masks.
  if (!earlier.some(carriesWater)) land.riverRoom = weights;
  else if (weights && land.riverRoom) raiseField(land, 'riverRoom', weights.slice());
  else land.riverRoom = undefined;
}

/** Does a layer's work, and says which layer it was if that refuses. */
export function* naming<Result>(task: Task, work: Generator<void, Result>): Generator<void, Result> {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof LayerError)) throw error;
    throw new InputError(`${titleOf(task)}: ${error.message}`, 'cause' in error ? { cause: error.cause } : {});
  }
}

export function checkFinite({ heights }: Land, task: Task): void {
  if (areFinite(heights)) return;
  throw new InputError(
    `${titleOf(task)} takes the heights beyond what a number can hold. Lower its values, or those of the layers before it.`,
  );
}

function titleOf({ layer, place }: Task): string {
  return `${pathOf(place)} (${layer.type})${layer.name ? ` ${quote(layer.name)}` : ''}`;
}
