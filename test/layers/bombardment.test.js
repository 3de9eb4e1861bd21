import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { digNaturalCrater } from '../../src/craters/natural.ts';
import { drawCraters } from '../../src/layers/bombardment.ts';
import { parseLayer } from '../../src/recipe/schema.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { fieldOf, largestDifference, mean } from '../terrain/fields.js';
import { heightsOf } from './run-layer.js';

const GRID = { width: 129, height: 129, spacing: 32 };
const drawn = (options) => drawCraters(GRID, parseLayer({ type: 'bombardment', ...options }, 'layer', 1), 5);

test.each([1, 2])('sizes follow a power law of exponent %d, within their bounds', (exponent) => {
  const diameters = drawn({ count: 10_000, minDiameter: 10, maxDiameter: 4000, exponent }).map((c) => c.diameter);
  expect(diameters.filter((diameter) => diameter > 20).length / 10_000).toBeCloseTo(2 ** -exponent, 1);
  expect(diameters.every((diameter) => diameter >= 10 && diameter <= 4000)).toBe(true);
});

test('raising the count keeps the earlier craters, in their order', () => {
  const few = drawn({ count: 50 });
  expect(drawn({ count: 400 }).filter(({ seed }) => few.some((crater) => crater.seed === seed))).toEqual(few);
});

test('among craters of one size the worn ones land first', () => {
  const wear = drawn({ count: 100, minDiameter: 200, maxDiameter: 200 }).map((crater) => crater.wear);
  expect(wear).toEqual(wear.toSorted((a, b) => b - a));
  expect(wear[0] - wear.at(-1)).toBeGreaterThan(0.6);
});

test('a young crater wipes out an old one under its floor, and a worn one is shallower', () => {
  const dug = (...craters) => {
    const field = fieldOf(GRID, () => 0);
    for (const crater of craters) digNaturalCrater(field, { y: 2048, wear: 0, seed: 1, ...crater }, false);
    return field.heights;
  };
  const [small, large] = [
    { x: 2500, diameter: 150 },
    { x: 2048, diameter: 2400 },
  ];
  expect(largestDifference(dug(small, large), dug(large))).toBeLessThan(1);
  expect(largestDifference(dug(large, small), dug(large))).toBeGreaterThan(15);
  expect(rangeOf(dug({ ...small, wear: 0.9 })).min).toBeGreaterThan(rangeOf(dug(small)).min / 2);
});

test('it is the same landscape three times as fine', () => {
  const [coarse, fine] = [257, 769].map((size) => heightsOf([{ type: 'bombardment', count: 1000 }], { size }));
  const shared = fieldOf({ width: 257, height: 257, spacing: 1 }, (x, y) => fine[3 * y * 769 + 3 * x]).heights;
  const { min, max } = rangeOf(fine);
  expect(mean(coarse.map((value, i) => Math.abs(value - shared[i])))).toBeLessThan(0.005 * (max - min));
});

// Saved recipes and links rely on this.
const strikes = [5, 30].map((power) => ({ x: 80 * power, y: 2000, power }));
test.each([
  ['bombardment', { type: 'bombardment' }],
  ['natural meteors', { type: 'meteors', strikes }],
  ['classic meteors', { type: 'meteors', shape: 'classic', strikes }],
])('%s: the bytes stay', (_, layer) => {
  const heights = heightsOf([{ type: 'jitter' }, layer]);
  expect(createHash('sha256').update(heights).digest('hex').slice(0, 16)).toMatchSnapshot();
});
