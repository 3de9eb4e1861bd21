// A recipe's materials on a terrain: their weights, and the maps that follow from those.
import { type MaskTerm, termsOf } from '../layers/masks/mask.ts';
import { albedoOf, coverTerrain } from '../look/albedo.ts';
import { bytesOf, type CoverMaps, coverMapsOf } from '../look/ground-maps.ts';
import type { Coat } from '../look/palette-materials.ts';
import { lowestWeights, splatOf, weightBytes, weightsOf } from '../look/shares.ts';
import { materialListOf } from '../recipe/materials.ts';
import type { AnyRecipeInput, Recipe } from '../recipe/schema.ts';
import type { Heightfield } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import type { EvaluateOptions } from './evaluate.ts';
import { checkedField, recipeOf, withWater } from './given.ts';
import { surfaceWeigher } from './surface-masks.ts';

export { materialListOf };

/**
 * The weight of each material at each sample, by its name. The weights of a sample sum to 1.
 *
 * @example
 * const { grass, rock } = materialsOf(evaluate(recipe), recipe);
 */
export function materialsOf(
  given: Terrain | Heightfield,
  input: AnyRecipeInput,
  options?: EvaluateOptions,
): Record<string, Float32Array> {
  const field = checkedField(given);
  const recipe = recipeOf(field, input);
  const terrain = withWater(field, recipe);
  const { coats, maps } = dressed(terrain, recipe, options);
  return Object.fromEntries(weightsOf(coats, terrain, maps).map((weights, k) => [coats[k].name, weights]));
}

/** One of `materialsOf`, without the memory for the others. */
export function materialWeights(terrain: Terrain, recipe: Recipe, name: string): Float32Array {
  const { coats, maps } = dressed(terrain, recipe);
  return lowestWeights(coats.slice(coats.findIndex((coat) => coat.name === name)), terrain, maps);
}

/** The weights as bytes, in the order of `materialListOf`. Those of a sample sum to 255. */
export function materialBytes(terrain: Terrain, recipe: Recipe, options?: EvaluateOptions): Uint8Array[] {
  const { coats, maps } = dressed(terrain, recipe, options);
  return weightBytes(coats, terrain, maps);
}

/** Unlit sRGB, with the water: red, green, blue. */
export function colourMapOf(terrain: Terrain, recipe: Recipe, options?: EvaluateOptions): Uint8Array {
  const { coats, maps } = dressed(terrain, recipe, options);
  return albedoOf(coverTerrain(terrain, recipe.look, maps, coats));
}

/** The weights of grass, rock, sand and snow, which sum to 255. */
export function splatMapOf(terrain: Terrain, recipe: Recipe, options?: EvaluateOptions): Uint8Array {
  const { coats, maps } = dressed(terrain, recipe, options);
  return splatOf(coats, terrain, maps);
}

/** What the weights and the colours are made from, for a caller that wants several of them. */
export function dressed(
  terrain: Terrain,
  recipe: Recipe,
  options?: EvaluateOptions,
): { coats: Coat[]; maps: CoverMaps } {
  const maps = coverMapsOf(terrain, recipe);
  return { coats: coatsOf(terrain, recipe, { ...options, maps }), maps };
}

/** A cover that the whole mask is multiplied by is kept apart, as the view draws its edge finer than a sample. */
export function coatsOf(terrain: Terrain, recipe: Recipe, options: EvaluateOptions & { maps: CoverMaps }): Coat[] {
  const weigh = surfaceWeigher(terrain, recipe, { ...options, soft: true });
  return materialListOf(recipe).map(({ mask, seed, ...finish }, index) => {
    if (index === 0) return { ...finish, opacity: 1 };
    const terms = termsOf(mask);
    const lastAdded = terms.findLastIndex(({ combine }, at) => at > 0 && combine === 'add');
    const factor = terms.find(
      (term, at): term is MaskTerm & { by: 'cover' } => at > lastAdded && term.by === 'cover' && !term.invert,
    );
    const others = terms.filter((term) => term !== factor);
    return {
      ...finish,
      cover: factor?.kind,
      mask: others.length > 0 ? bytesOf(weigh(others, `material ${seed}`)) : undefined,
    };
  });
}
