import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { prepareSurface } from '../../src/look/surface.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { fitSurface } from '../../src/scene/fit-surface.ts';
import { extentOf } from '../../src/terrain/heightfield.ts';

function surfaceOf(size) {
  const recipe = parseRecipe({ version: 1, size, seaLevel: 60, layers: [{ type: 'hills' }] });
  return prepareSurface(evaluate(recipe), recipe.look, { drainage: true });
}

test('a surface that fits is left as it is', () => {
  const surface = surfaceOf(64);
  expect(fitSurface(surface, 64)).toBe(surface);
});

test('one sample too many leaves every second sample of each map, over the same ground', () => {
  const surface = surfaceOf(65);
  const fitted = fitSurface(surface, 64);
  expect([fitted.width, fitted.height, extentOf(fitted)]).toEqual([33, 33, extentOf(surface)]);
  const isKept = (i) => (i % 65) % 2 === 0 && Math.floor(i / 65) % 2 === 0;
  for (const name of ['heights', 'water', 'depthMap', 'sheetMap', 'drainageMap']) {
    expect(fitted[name]).toEqual(surface[name].filter((_, i) => isKept(i)));
  }
  expect(fitted.coverMap).toEqual(surface.coverMap.filter((_, i) => isKept(i >> 2)));
  expect(fitted.minimap).toEqual(surface.minimap);
});

test.each([[[200, 31]], [[31, 200]]])('a rectangle of %j fits on both sides', (size) => {
  const { width, height, heights } = fitSurface(surfaceOf(size), 64);
  expect(Math.max(width, height)).toBeLessThanOrEqual(64);
  expect(heights.length).toBe(width * height);
});
