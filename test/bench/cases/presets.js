import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { presets } from '../../../src/recipe/presets.ts';
import { upgradeRecipe } from '../../../src/recipe/schema.ts';
import { simplexOctaves } from '../peers.js';

function caseOf(name, recipe) {
  const target = 1 / (recipe.layers.some(({ route }) => route) ? 2.5 : 1.5);
  return { name: `Preset ${name}`, run: () => evaluate(recipe), peer: simplexOctaves, target };
}

// Version 1 has no form of the newer presets, so the two are compared on its own eroded ones.
export default Object.entries(presets).flatMap(([name, recipe]) => {
  if (recipe.version === 2) return caseOf(name, recipe);
  if (!recipe.layers.some(({ type }) => type === 'erosion')) return [];
  return { ...caseOf(`${name}, upgraded`, upgradeRecipe(recipe)), runV1: () => evaluate(recipe) };
});
