import { expect, test } from 'vitest';
import { layerTypes, paramsOf } from '../../src/layers/index.ts';
import { describeLayerTypes, describeRecipe } from '../../src/recipe/describe.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

test('names the map, and each algorithm in order with its values and units', () => {
  const layers = [
    { type: 'hills', count: 7, maxRadius: 300, island: true },
    { type: 'smooth', muted: true },
  ];
  const text = describeRecipe(parseRecipe({ version: 1, seed: 9, size: [11, 5], extent: 100, seaLevel: -2, layers }));
  expect(text).toContain('11 × 5 samples, 10 m apart and 100 m across, from seed 9, with sea level at -2 m.');
  expect(text).toMatch(/1\. hills: .*\n {3}count 7, .*max radius 300 m, .*island on.*\n\n2\. smooth \(muted\)/);
});

test('takes a recipe as people write it', () => {
  expect(describeRecipe({ version: 1 })).toMatch(/513 × 513 samples.*no sea.\nNo layers/);
});

test('a name stays one line of plain text', () => {
  expect(describeRecipe(parseRecipe({ version: 1, name: 'Two\nlines\u001b[2J' })).split('\n')[0]).toBe('Two lines [2J');
});

test.each(layerTypes)('the listing of %s has every parameter', (type) => {
  const text = describeLayerTypes([type]);
  for (const [name, { help }] of Object.entries(paramsOf(type, 2))) expect(text).toContain(`  ${name}: ${help}`);
});

test.each([
  [{ by: 'height', min: 20, max: 90 }, 'mask (by height, min 20 m, max 90 m, softness 0.2, invert off)'],
  [{ by: 'slope', min: 15 }, 'mask (by slope, min 15°, softness 0.2, invert off)'],
  [{ by: 'noise', min: 0.5 }, 'mask (by noise, min 0.5, softness 0.2, scale 1000 m, invert off)'],
])('the mask %j is described in its own unit, with only what bears on it', (mask, expected) => {
  expect(describeRecipe({ version: 1, layers: [{ type: 'hills', mask }] })).toContain(expected);
});
