// A terrain and its recipe as a program hands them over: checked, and with what they lack filled in.
import { InputError } from '../params/input-error.ts';
import { type AnyRecipeInput, parseRecipeOn, type Recipe, sizeOfGrid } from '../recipe/schema.ts';
import { checkHeightfield, extentOf, type Heightfield } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { waterDepths } from '../water/depth.ts';

export function checkedField(given: Heightfield): Heightfield {
  if (!given?.heights) throw new InputError('terrain must be a heightfield, with width, height, spacing and heights');
  // The float formats store the array's own bytes.
  const field = given.heights instanceof Float32Array ? given : { ...given, heights: Float32Array.from(given.heights) };
  checkHeightfield(field, 'terrain');
  return field;
}

/** A plain heightfield has no water but the recipe's sea. */
export function withWater(field: Heightfield & Partial<Terrain>, recipe: Recipe): Terrain {
  const { width, height, water, seaLevel = recipe.seaLevel } = field;
  if (!water) return { ...field, seaLevel, water: waterDepths({ ...field, seaLevel }) };
  if (water.length !== width * height) {
    throw new InputError(`terrain.water must hold ${width} × ${height} samples, not ${water.length}`);
  }
  return { ...field, water };
}

/** Positions that lie beyond the recipe's own map belong to a `base`. The recipe then takes that grid, to stay valid. */
export function recipeOf(field: Heightfield, input: AnyRecipeInput): Recipe {
  try {
    return parseRecipeOn(undefined, input, { terrain: field });
  } catch {
    return { ...parseRecipeOn(field, input), size: sizeOfGrid(field), extent: extentOf(field).x };
  }
}
