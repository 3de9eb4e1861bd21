// Takes the work on a recipe's sketch from one cache to another, so that a draft spares the full result that work.
import { definitionOf } from '../layers/index.ts';
import type { Recipe } from '../recipe/schema.ts';
import type { Land } from '../terrain/land.ts';
import type { LayerCache } from './cache.ts';
import { decisionKey, planOf } from './plan.ts';

/** Plain data, by keys that name all that it depends on. So it may be given to any cache, whatever that is used for. */
export interface Sketches {
  lands: [string, Land][];
  decisions: [string, unknown][];
}

/** What the cache holds of the lands that the recipe's layers are given as sketches, and of what they decide there. */
export function sketchesIn(cache: LayerCache, recipe: Recipe): Sketches {
  const found: Sketches = { lands: [], decisions: [] };
  const { steps = [], grid } = planOf(recipe).sketch ?? {};
  for (const [at, step] of steps.entries()) {
    if (!grid || step.action !== 'apply' || !definitionOf(step.layer, recipe.version).usesSketch) continue;
    const before = steps.slice(0, at).findLast(({ isKept }) => isKept)?.key ?? '';
    // A draft of the sketch's own size leaves its lands in the main cache.
    const land = cache.get(before) ?? cache.sketches.get(before);
    if (land) found.lands.push([before, land]);
    const key = decisionKey(step, grid);
    const decision = cache.sketches.decided(key);
    if (decision !== undefined) found.decisions.push([key, decision]);
  }
  return found;
}

export function addSketches({ sketches }: LayerCache, { lands, decisions }: Sketches): void {
  for (const [key, land] of lands) if (!sketches.has(key)) sketches.set(key, land);
  for (const [key, decision] of decisions) sketches.decision(key, () => decision);
}
