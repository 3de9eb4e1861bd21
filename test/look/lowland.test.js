import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { prepareSurface } from '../../src/look/surface.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

/** The share of the top third of a hill that is lush. */
function lushTop(extent, relief) {
  const layers = [
    { type: 'noise', scale: extent, octaves: 2 },
    { type: 'remap', min: 0, max: relief },
  ];
  const recipe = parseRecipe({ version: 2, size: 65, extent, look: { snow: 0 }, layers });
  const { heights, soilMap } = prepareSurface(evaluate(recipe), recipe.look);
  const top = [...heights.keys()].filter((i) => heights[i] > (2 * relief) / 3);
  return top.filter((i) => soilMap[4 * i] > 128).length / top.length;
}

test('a low rise is green at its top, where a mountain is dry at any scale', () => {
  expect(lushTop(4096, 20)).toBeGreaterThan(0.6);
  expect(lushTop(4096, 600)).toBeLessThan(0.2);
  expect(lushTop(128, 20)).toBeLessThan(0.2);
});
