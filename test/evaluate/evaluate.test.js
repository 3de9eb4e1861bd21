import { expect, test } from 'vitest';
import { evaluate, evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { particleDeposition, randomFaults, randomHills } from '../../src/evaluate/single-layer.ts';
import { presets } from '../../src/recipe/presets.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { createHeightfield, rangeOf } from '../../src/terrain/heightfield.ts';
import { mean, roughField } from '../terrain/fields.js';

const base = roughField({ width: 7, height: 4, spacing: 3 });

test('the extent runs from the first column to the last', () => {
  expect(evaluate({ version: 1, size: [5, 3], extent: 100 })).toEqual({
    ...createHeightfield(5, 3, 25),
    water: new Float32Array(15),
    paths: [],
  });
});

test('a base is copied and its grid wins', () => {
  const before = base.heights.slice();
  const terrain = evaluate({ version: 1, size: 99, layers: [{ type: 'jitter', max: 1 }] }, { base });
  expect(terrain).toMatchObject({ width: 7, height: 4, spacing: 3, heights: before.map((value) => value + 1) });
  expect(base.heights).toEqual(before);
});

test('water is the depth of the sea, and the heights stay as they are', () => {
  const { heights, water } = evaluate({ version: 1, seaLevel: 50 }, { base });
  expect(heights).toEqual(base.heights);
  expect(water).toEqual(heights.map((value) => Math.max(0, 50 - value)));
});

test('an unusable heightfield is refused', () => {
  const short = { ...base, heights: new Float32Array(5) };
  const holed = { ...base, heights: base.heights.with(3, Number.NaN) };
  expect(() => evaluate({ version: 1 }, { base: short })).toThrow('base.heights must hold 7 × 4 samples, not 5');
  expect(() => evaluate({ version: 1 }, { base: holed })).toThrow('base.heights[3] must be a finite number');
  expect(() => randomHills(short)).toThrow('field.heights must hold');
  expect(() => randomFaults({ ...base, spacing: 0 })).toThrow('spacing must be');
});

test('progress only rises, from 0 toward 1', () => {
  const heard = [];
  evaluateParsed(parseRecipe({ ...presets.classic, size: 33 }), { progress: (done) => heard.push(done) });
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect(heard[0]).toBe(0);
  expect(heard.at(-1)).toBeCloseTo(1, 1);
});

test.each([
  ['hills', randomHills, { count: 9 }],
  ['deposition', particleDeposition, { particles: 9000 }],
  ['faults', randomFaults, { count: 9 }],
])('the function for %s equals a recipe with that layer', (type, add, options) => {
  for (const seed of [undefined, 7]) {
    const ground = roughField({ width: 33, height: 17, spacing: 128 });
    const { heights } = evaluate({ version: 1, seed, layers: [{ type, ...options }] }, { base: ground });
    add(ground, { ...options, seed });
    expect(ground).toEqual({ width: 33, height: 17, spacing: 128, heights });
  }
  const field = createHeightfield(33, 33, 128);
  expect(() => add(field, { nonsense: 1 })).toThrow('options.nonsense is not a known key');
  expect(() => add(field, 250)).toThrow('options must be an object, not 250');
  add(field);
  expect(rangeOf(field.heights).max).toBeGreaterThan(50);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('the classic preset is a mountainous island with seed %d', (seed) => {
  const { heights, water } = evaluate({ ...presets.classic, seed, size: 65 });
  const sea = mean(water.map((depth) => depth > 0));
  expect(sea).toBeGreaterThan(0.45);
  expect(sea).toBeLessThan(0.75);
  expect(rangeOf(heights).max).toBeGreaterThan(400);
});
