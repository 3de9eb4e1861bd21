import type { AnyRecipeInput } from '../../recipe/schema.ts';
import type { Heightfield, Sources } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import { checkedField, recipeOf, withWater } from '../given.ts';
import { placeSites } from './place.ts';
import { referenceOf } from './reference.ts';
import type { Sites } from './sites.ts';

export interface ScatterOptions {
  /** The pictures that `image` masks name. A terrain from `evaluate` has those of its own recipe. */
  sources?: Sources;
}

/** One thing that stands on the ground: see `Sites`. */
export type Site = { name: string } & Record<Exclude<keyof Sites, 'kind'>, number>;

/**
 * Where each of the recipe's `scatter` stands, or without that key each of the palette's trees and boulders.
 *
 * @example
 * for (const { name, x, y, height, scale, turn } of scatterOf(evaluate(recipe), recipe)) plant(name, x, y, height);
 */
export function scatterOf(terrain: Terrain | Heightfield, recipe: AnyRecipeInput, options?: ScatterOptions): Site[] {
  return sitesOf(terrain, recipe, options).flatMap(({ kind: { name }, x, y, height, scale, turn }) =>
    Array.from(x, (_, n) => ({ name, x: x[n], y: y[n], height: height[n], scale: scale[n], turn: turn[n] })),
  );
}

/** As `scatterOf`, in typed arrays: one entry for each kind, even if none of it stands. */
export function sitesOf(terrain: Terrain | Heightfield, input: AnyRecipeInput, options?: ScatterOptions): Sites[] {
  const field = checkedField(terrain);
  const recipe = recipeOf(field, input);
  const whole = withWater(field, recipe);
  return placeSites(whole, referenceOf(whole, recipe), recipe, options);
}
