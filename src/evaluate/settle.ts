// The steps that fit the water to the ground.
import { isBlended } from '../layers/blend.ts';
import type { Replay } from '../layers/define.ts';
import { definitionOf } from '../layers/index.ts';
import type { Land } from '../terrain/land.ts';
import { drainLakes } from '../water/settle/drain.ts';
import { settleWater } from '../water/settle/settle.ts';
import { contextOf, keepChange, landBefore } from './apply-layer.ts';
import type { Plan, Step } from './plan.ts';

export function fitWater(land: Land, plan: Plan, step: Step): void {
  const { fitted } = land;
  delete land.fitted;
  if (step.action === 'drain') drainLakes(land);
  else if (step.action === 'replay') replay(land, plan, step);
  else if (fitted) settleWater(land, fitted);
}

function replay(land: Land, plan: Plan, step: Step): void {
  const masks = [...(land.replayedMasks ?? [])];
  const replays = plan.steps.slice(0, plan.steps.indexOf(step)).flatMap(({ action, layer, seed }): Replay[] => {
    const { water, apply, reflow = apply } = definitionOf(layer.type, plan.version);
    if (action !== 'apply' || water !== 'running') return [];
    const weights = layer.mask && masks.shift();
    const run = (): void => {
      const before = landBefore(land, layer);
      reflow(land, layer as never, contextOf(plan, seed));
      keepChange(land, before, layer, weights);
    };
    return [{ twins: isBlended(layer) ? undefined : JSON.stringify(layer), run }];
  });
  definitionOf(step.layer.type, plan.version).replay?.(land, replays);
}
