import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { presets } from '../../../src/recipe/presets.ts';
import { simplexOctaves } from '../peers.js';

export default Object.entries(presets)
  .filter(([, { version }]) => version === 2)
  .map(([name, recipe]) => ({
    name: `Preset ${name}`,
    run: () => evaluate(recipe),
    peer: simplexOctaves,
    target: 1 / (recipe.layers.some(({ route }) => route) ? 2.5 : 1.5),
  }));
