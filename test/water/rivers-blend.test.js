import { describe, expect, test } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateParsed, maskOfLayer } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { largestDifference } from '../terrain/fields.js';

const GROUND = [{ type: 'noise' }, { type: 'remap', min: 0, max: 400 }];
const RAISE = { type: 'remap', min: 1000, max: 1400 };
/** A lake overflows wherever its bank is cut, which is not in proportion to a strength or a mask. */
const NO_LAKES = { maxCut: 1000 };
const recipeOf = (...layers) => parseRecipe({ version: 1, size: 129, layers: [...GROUND, ...layers] });
const run = (...layers) => evaluate(recipeOf(...layers));
const rivers = (options) => ({ type: 'rivers', ...options });
const where = (values, holds) => [...values.keys()].filter((i) => holds(values[i], i));
const ground = run().heights;

test.each([[[]], [[RAISE]], [[{ type: 'lakes' }, RAISE]]])('a strength of 0 is no layer, before %j', (later) => {
  expect(run(rivers({ strength: 0 }), ...later)).toEqual(run(...later));
});

test.each([0.1, 0.5, 2])('a strength of %d scales the bed and its water, which stays in it', (strength) => {
  const [full, kept] = [run(rivers(NO_LAKES)), run(rivers({ ...NO_LAKES, strength }))];
  const beds = ground.map((height, i) => height + strength * (full.heights[i] - height));
  const depths = full.running.map((depth) => strength * depth);
  expect(largestDifference(kept.heights, beds)).toBeLessThan(1e-3);
  expect(largestDifference(kept.running, depths)).toBeLessThan(1e-3);
  const above = ({ heights, running }) => where(running, (depth, i) => heights[i] + depth > ground[i] + 0.01);
  expect(above(full)).toEqual(expect.arrayContaining(above(kept)));
});

describe.each([
  { by: 'height', min: 170, softness: 0 },
  { by: 'slope', max: 12 },
  { by: 'noise', min: 0.5 },
])('with the mask %j', (mask) => {
  const weights = maskOfLayer(recipeOf(rivers({ mask })), [GROUND.length]);
  const outside = (values) => where(values, (value, i) => value !== 0 && weights[i] === 0);

  test('there is no bed and no water outside it, and whole rivers inside', () => {
    const [full, { heights, water }] = [run(rivers()), run(rivers({ mask }))];
    expect(outside(full.water).length).toBeGreaterThan(30);
    expect(outside(water)).toEqual([]);
    expect(outside(heights.map((height, i) => height - ground[i]))).toEqual([]);
    const [whole, { running }] = [run(rivers(NO_LAKES)), run(rivers({ ...NO_LAKES, mask }))];
    expect(where(running, (depth, i) => weights[i] === 1 && depth !== whole.running[i])).toEqual([]);
  });

  test('the water stays inside it after a later layer', () => {
    const { running } = run(rivers({ mask }), RAISE);
    expect(where(running, Boolean).length).toBeGreaterThan(30);
    expect(outside(running)).toEqual([]);
    // With no earlier lake to be poured again and spill, any lake is one that a river has filled.
    expect(outside(run(rivers({ ...NO_LAKES, mask }), RAISE).water)).toEqual([]);
  });

  test('the lakes are level', () => {
    const { heights, water, running } = run(rivers({ mask, strength: 0.8, maxCut: 0 }));
    const isLake = (i) => water[i] > 0 && running[i] === 0;
    const step = (i) => Math.abs(heights[i] + water[i] - heights[i + 1] - water[i + 1]);
    expect(where(water, (_, i) => isLake(i)).length).toBeGreaterThan(0);
    expect(where(water, (_, i) => isLake(i) && isLake(i + 1) && step(i) > 1e-3)).toEqual([]);
  });
});

test('two layers keep their own masks, also through the cache', () => {
  const layers = [rivers({ mask: { max: 150, softness: 0 } }), rivers({ seed: 1, mask: { min: 220, softness: 0 } })];
  const cache = new LayerCache(1e8);
  evaluateParsed(recipeOf(...layers), { cache });
  const terrain = evaluateParsed(recipeOf(...layers, RAISE), { cache });
  expect(terrain).toEqual(run(...layers, RAISE));
  const wetGround = where(terrain.running, Boolean).map((i) => ground[i]);
  expect(new Set(wetGround.map((height) => (height <= 150 ? 'low' : height >= 220 ? 'high' : 'between')))).toEqual(
    new Set(['low', 'high']),
  );
});
