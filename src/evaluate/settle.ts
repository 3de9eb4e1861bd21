// Fits the water to ground that has been reshaped.
import { blendChange, isBlended } from '../layers/blend.ts';
import { definitionOf, type Layer } from '../layers/index.ts';
import { copyLand, type Land } from '../terrain/land.ts';
import { pouredDepths } from '../water/pour.ts';
import { contextOf } from './apply-layer.ts';
import type { Plan, Step } from './plan.ts';

/** A land that remembers the masks of its rivers, one after another: the ground that chose them may be gone. */
interface MaskedLand extends Land {
  riverMasks?: Float32Array[];
}

export function noteMask(land: MaskedLand, layer: Layer, weights: Float32Array): void {
  if (definitionOf(layer.type, 1).water) land.riverMasks = [...(land.riverMasks ?? []), weights];
}

export function settleWater(land: MaskedLand, plan: Plan, step: Step): void {
  if (land.standing) land.standing = pouredDepths(land, []);
  land.running = undefined;
  let masks = 0;
  for (const { action, layer, seed } of plan.steps.slice(0, plan.steps.indexOf(step))) {
    const { water, apply, reflow = apply } = definitionOf(layer.type, plan.version);
    if (action !== 'apply' || water !== 'running') continue;
    const before = isBlended(layer) ? copyLand(land) : undefined;
    reflow(land, layer as never, contextOf(plan, seed));
    if (before) blendChange(land, before, layer, layer.mask && land.riverMasks?.[masks++]);
  }
}
