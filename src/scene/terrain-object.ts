import type { Group } from 'three';
import { checkedField, recipeOf, withWater } from '../evaluate/given.ts';
import { prepareSurface, type Surface } from '../look/surface.ts';
import { RECIPE_VERSION, type RecipeInput } from '../recipe/schema.ts';
import type { Heightfield } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { LandObject } from './land-object.ts';
import { Materials } from './materials.ts';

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
  recipe: RecipeInput = { version: RECIPE_VERSION },
): TerrainObject {
  const field = checkedField(terrain);
  const parsed = recipeOf(field, recipe);
  const whole = withWater(field, parsed);
  // These two are read long after, when the caller may have changed them or sent them to a worker.
  const own = { ...whole, heights: whole.heights.slice(), water: Float32Array.from(whole.water) };
  return new HostedLand(prepareSurface(own, { ...parsed.look, exaggeration: 1 }));
}

/** The land in a program's own scene. */
class HostedLand extends LandObject implements TerrainObject {
  constructor(private readonly prepared: Surface) {
    super(new Materials({ hosted: true }));
    this.name = 'terrain';
    this.show(prepared);
  }

  setTime(seconds: number): void {
    // The first call of an animation loop often has no time yet.
    this.materials.setTime(Number.isFinite(seconds) ? seconds : 0);
  }

  /** The copy makes its own meshes, and takes only the children that the program has added. */
  override clone(recursive = true): this {
    const copy = new HostedLand(this.prepared).copy(this, false);
    if (recursive) for (const child of this.children) if (child !== this.block) copy.add(child.clone());
    return copy as this;
  }
}
