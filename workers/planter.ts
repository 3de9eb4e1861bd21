// Places the scatter for the view.
import { LayerCache } from '../src/evaluate/cache.ts';
import type { AsyncRunOptions } from '../src/evaluate/runner.ts';
import { placeSites } from '../src/evaluate/scatter/place.ts';
import { plantingOf } from '../src/evaluate/scatter/planting.ts';
import { referenceOfAsync } from '../src/evaluate/scatter/reference.ts';
import type { Planting } from '../src/look/planting.ts';
import type { Recipe } from '../src/recipe/schema.ts';
import type { Terrain } from '../src/terrain/land.ts';

export interface Planted {
  planting: Planting;
  /** How many there are of each kind, by its name. */
  counts: Map<string, number>;
}

/** For the land that sites are chosen on, so that it pushes out none of the view's. */
const cache = new LayerCache(80_000_000);

export async function plantOn(terrain: Terrain, recipe: Recipe, options: AsyncRunOptions): Promise<Planted> {
  const { sources, checkpoint } = options;
  const reference = await referenceOfAsync(terrain, recipe, { sources, checkpoint, cache });
  const kinds = placeSites(terrain, reference, recipe, { sources });
  return { planting: plantingOf(terrain, kinds), counts: new Map(kinds.map(({ kind, x }) => [kind.name, x.length])) };
}
