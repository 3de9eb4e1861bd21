import { expect, test } from 'vitest';
import { metres, optional, whole } from '../../src/params/params.ts';
import { withSamples } from '../../src/recipe/resize.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { typedNumber } from '../../src/studio/panel/typed-number.ts';
import { withNewLayer, withValue } from '../../src/studio/state/edits.ts';

const recipe = parseRecipe({
  version: 1,
  layers: [{ type: 'hills', minRadius: 100, maxRadius: 200 }, { type: 'faults' }],
});

test('an edit leaves the old recipe as it was and shares the other layers', () => {
  const next = withValue(recipe, ['layers', 0, 'count'], 7);
  expect([next.layers[0].count, recipe.layers[0].count === 7]).toEqual([7, false]);
  expect(next.layers[1]).toBe(recipe.layers[1]);
});

test('one end of a range pushes the other', () => {
  expect(withValue(recipe, ['layers', 0, 'minRadius'], 500).layers[0].maxRadius).toBe(500);
  expect(withValue(recipe, ['layers', 0, 'maxRadius'], 50).layers[0].minRadius).toBe(50);
});

test('a value out of range is refused by name', () => {
  expect(() => withValue(recipe, ['layers', 0, 'count'], -1)).toThrow(/layers\[0\]\.count must be/);
  expect(() => withValue(recipe, ['extent'], 0)).toThrow(/extent must be/);
});

test('a second layer of a type gets a seed of its own', () => {
  expect(withNewLayer(recipe, { type: 'hills' }).layers[2].seed).toBe(1);
});

test('another size keeps the shape of a rectangle', () => {
  expect(withSamples({ ...recipe, size: [513, 257] }, 129).size).toEqual([129, 65]);
});

test.each([
  ['12.5', 12.5],
  [' 12,5 m', 12.5],
  ['1 200', 1200],
  ['1,200.5', 1200.5],
  ['1,200,000', 1200000],
  ['0,125', 0.125],
  ['−4', -4],
  ['1e3', 1000],
])('%j is typed for %d', (typed, value) => {
  expect(typedNumber(typed, 'radius', metres(1, [0, 9], ''))).toBe(value);
});

test('a comma before three digits is thousands in a count and a question in a length', () => {
  expect(typedNumber('1,200', 'count', whole({ min: 0, max: 9999, help: '' }))).toBe(1200);
  expect(() => typedNumber('1,200', 'radius', metres(1, [0, 9], ''))).toThrow(/thousands or decimals/);
});

test('an empty box clears an optional value and is an error in any other', () => {
  expect(typedNumber('', 'seaLevel', optional(metres(1, [0, 9], '')))).toBeUndefined();
  expect(() => typedNumber('', 'radius', metres(1, [0, 9], ''))).toThrow(/Radius must be a number/);
});
