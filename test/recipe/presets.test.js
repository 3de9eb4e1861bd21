import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { presets } from '../../src/recipe/presets.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { gridBias, mean } from '../terrain/fields.js';

const SEEDS = [1, 2, 3, 4, 5, 6];
const small = (name, seed) => evaluate({ ...presets[name], seed, size: 129 });
const wetShare = ({ water }) => mean(water.map((depth) => depth > 0));

test('the presets have kebab-case keys and names of their own', () => {
  for (const key of Object.keys(presets)) expect(key).toMatch(/^[a-z]+(-[a-z]+)*$/);
  expect(new Set(Object.values(presets).map(({ name }) => name)).size).toBe(Object.keys(presets).length);
});

describe.each(Object.keys(presets))('%s', (name) => {
  // These are the slowest evaluations of the suite, so the two tests share them.
  const lands = {};
  const at = (size, seed) => (lands[[size, seed]] ??= evaluate({ ...presets[name], seed, size }));

  test.each([presets[name].seed, 77])(
    'at 1025 is within 2 per cent of its range at 513, seed %d',
    { timeout: 60_000 },
    (seed) => {
      const [coarse, fine] = [513, 1025].map((size) => at(size, seed).heights);
      const squares = coarse.map((value, i) => (value - fine[2050 * Math.floor(i / 513) + 2 * (i % 513)]) ** 2);
      const { min, max } = rangeOf(coarse);
      expect(Math.sqrt(mean(squares))).toBeLessThan(0.02 * (max - min));
    },
  );

  if (presets[name].layers.some(({ type }) => type === 'erosion')) {
    test.each([513, 1025])('shows no grid at %d', (size) => {
      expect(gridBias(at(size, presets[name].seed))).toBeLessThan(0.03);
    });
  }
});

test.each([
  ['green-isle', 0.3, 0.75],
  ['archipelago', 0.5, 0.95],
  ['lake-district', 0.03, 0.5],
  ['meteor-garden', 0.03, 0.4],
])('%s has both land and water with any seed', { timeout: 60_000 }, (name, least, most) => {
  for (const seed of SEEDS) {
    const share = wetShare(small(name, seed));
    expect(share).toBeGreaterThan(least);
    expect(share).toBeLessThan(most);
  }
});

test.each(SEEDS)('the volcano holds a lake high in its crater, seed %d', (seed) => {
  const { heights, water } = small('volcanic-island', seed);
  const inCrater = 64 * 129 + 68;
  expect(water[inCrater]).toBeGreaterThan(5);
  expect(heights[inCrater]).toBeGreaterThan(200);
});
