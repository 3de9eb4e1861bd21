import type { Group } from 'three';
import { checkedField, recipeOf, withWater } from '../evaluate/given.ts';
import { plantingOf } from '../evaluate/scatter/planting.ts';
import { sitesOf } from '../evaluate/scatter/scatter.ts';
import { surfaceOf } from '../evaluate/surface.ts';
import { type AnyRecipeInput, RECIPE_VERSION } from '../recipe/schema.ts';
import type { Heightfield } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { HostedLand } from './hosted-land.ts';

export interface TerrainObject extends Group {
  /** Moves the ripples and the foam to this moment. Without it the water is still. */
  setTime(seconds: number): void;
  /** Frees all that it holds on the GPU. */
  dispose(): void;
}

/**
 * The studio's ground, water and trees, in metres: `(x, heightAt(terrain, x, y), y)` is on the ground. `recipe` is the
 * one that the terrain was evaluated from. Its `look` gives the colours and the sun, but `exaggeration` is ignored.
 *
 * @example
 * scene.add(createTerrainObject(evaluate(recipe), recipe));
 */
export function createTerrainObject(
  terrain: Terrain | Heightfield,
  recipe: AnyRecipeInput = { version: RECIPE_VERSION },
): TerrainObject {
  const field = checkedField(terrain);
  const parsed = recipeOf(field, recipe);
  const whole = withWater(field, parsed);
  // These two are read long after, when the caller may have changed them or sent them to a worker.
  const own = { ...whole, heights: whole.heights.slice(), water: Float32Array.from(whole.water) };
  const surface = surfaceOf(own, { ...parsed, look: { ...parsed.look, exaggeration: 1 } });
  return new HostedLand(surface, plantingOf(whole, sitesOf(terrain, recipe)));
}
