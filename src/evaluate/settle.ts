// The steps that fit the water to the ground.
import { dryPads } from '../earthworks/pad.ts';
import { isBlended } from '../layers/blend.ts';
import { finish, type Replay } from '../layers/define.ts';
import { definitionOf } from '../layers/index.ts';
import { isSame } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { drainLakes } from '../water/settle/drain.ts';
import { settleWater } from '../water/settle/settle.ts';
import { contextOf, keepChange, landBefore } from './apply-layer.ts';
import type { Plan, Step } from './plan.ts';
import { underRules } from './rules/under-rules.ts';
import { moveWater } from './rules/water.ts';

export function fitWater(land: Land, plan: Plan, step: Step): void {
  if (step.action === 'replay') replay(land, plan, step);
  else if (step.action === 'drain') moveWater(plan.rules, land, drainLakes);
  else if (land.fitted && !isSame(land.heights, land.fitted)) moveWater(plan.rules, land, settle, true);
  if (step.action === 'settle') dryPads(land);
  delete land.fitted;
}

function settle(land: Land): void {
  const { fitted = land.heights } = land;
  delete land.fitted;
  settleWater(land, fitted);
}

function replay(land: Land, plan: Plan, step: Step): void {
  delete land.fitted;
  const masks = [...(land.replayedMasks ?? [])];
  const replays = plan.steps.slice(0, plan.steps.indexOf(step)).flatMap(({ action, layer, seed }): Replay[] => {
    const definition = definitionOf(layer, plan.version);
    const { water, apply, reflow = apply } = definition;
    if (action !== 'apply' || water !== 'running') return [];
    const weights = layer.mask && masks.shift();
    const run = (): void => {
      const before = landBefore(land, layer);
      const work = underRules(plan.rules, definition, reflow)(land, layer as never, contextOf(plan, seed));
      if (work) finish(work);
      keepChange(land, before, layer, weights);
    };
    return [{ twins: isBlended(layer) ? undefined : JSON.stringify(layer), run }];
  });
  const { replay } = definitionOf(step.layer, plan.version);
  // Under rules, each layer runs again on a canvas of its own.
  moveWater(plan.rules, land, (on) => replay?.(on, plan.rules ? [] : replays));
  if (plan.rules) for (const { run } of replays) run();
}
