import { evaluate, presets, upgradeRecipe } from '../../src/index.ts';
import everyLayer from '../fixtures/v1/every-layer.json';

/** The SHA-256 of the heights and of the water, for each preset and for a recipe with every layer type, old and upgraded. */
export async function digests() {
  const digest = async (values) => new Uint32Array(await crypto.subtle.digest('SHA-256', values)).join('');
  const results = {};
  const recipes = { ...presets, 'every layer': everyLayer, 'every layer, upgraded': upgradeRecipe(everyLayer) };
  for (const [name, recipe] of Object.entries(recipes)) {
    const { heights, water } = evaluate(recipe);
    results[name] = (await digest(heights)) + (await digest(water));
  }
  return results;
}
