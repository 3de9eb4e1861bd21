import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reshaped, withSamples } from '../../src/recipe/resize.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

const struck = (size, x, y) =>
  parseRecipe({ version: 1, size, extent: 1000, layers: [{ type: 'meteors', strikes: [{ x, y }] }] });

test('a strike on the far corner of a rectangle stays on the map at any size', () => {
  const side = fc.integer({ min: 2, max: 900 });
  fc.assert(
    fc.property(side, side, side, (width, height, samples) => {
      const recipe = struck([width, height], 1000, (1000 * (height - 1)) / (width - 1));
      expect(() => parseRecipe(withSamples(recipe, samples))).not.toThrow();
    }),
  );
});

test('positions follow the extent, and ignore the size of a square map', () => {
  const recipe = struck(65, 123.456789, 500);
  expect(reshaped(recipe, { extent: 2000 }).layers[0].strikes[0].y).toBe(1000);
  expect(withSamples(recipe, 1025).layers).toBe(recipe.layers);
});
