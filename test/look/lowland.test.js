import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { prepareSurface } from '../../src/look/surface.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

/** The share of the top third of a hill that is lush. */
function lushTop(relief, upland) {
  const layers = [
    { type: 'noise', scale: 4096, octaves: 2 },
    { type: 'remap', min: 0, max: relief },
  ];
  const recipe = parseRecipe({ version: 2, size: 65, look: { snow: 0, upland }, layers });
  const { heights, soilMap } = prepareSurface(evaluate(recipe), recipe.look);
  const top = [...heights.keys()].filter((i) => heights[i] > (2 * relief) / 3);
  return top.filter((i) => soilMap[4 * i] > 128).length / top.length;
}

test('a low rise is green at its top, where a mountain is dry, if the look asks for that', () => {
  expect(lushTop(20, 300)).toBeGreaterThan(0.6);
  expect(lushTop(600, 300)).toBeLessThan(0.2);
  expect(lushTop(20)).toBeLessThan(0.2);
});
