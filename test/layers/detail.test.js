import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { blur } from '../../src/kernels/blur.ts';
import { resample } from '../../src/kernels/resample.ts';
import { detail } from '../../src/layers/detail.ts';
import { fieldOf, largestDifference, mean } from '../terrain/fields.js';
import { textureOf } from '../terrain/texture.js';

const FINE = { width: 385, height: 385, spacing: 5 };
const mountains = [{ type: 'noise', height: 600, scale: 1500 }, { type: 'erosion' }];
const survey = evaluate({ version: 2, size: 65, extent: 1920, layers: mountains });
const ENLARGED = { ...FINE, heights: resample(survey.heights, survey, FINE) };
const on = (base, layer = {}) => evaluate({ version: 2, layers: [{ type: 'detail', ...layer }] }, { base });
const changeOf = (base, layer) => on(base, layer).heights.map((height, i) => height - base.heights[i]);
const rms = (values) => Math.sqrt(mean(values.map((value) => value * value)));

test('it gives enlarged ground a much finer texture', () => {
  expect(textureOf(on(ENLARGED)).steepDetail).toBeGreaterThan(1.5 * textureOf(ENLARGED).steepDetail);
});

test('it keeps the shapes that are larger than its scale', () => {
  const change = changeOf(ENLARGED);
  expect(rms(change)).toBeGreaterThan(0.8);
  expect(rms(change)).toBeLessThan(4);
  blur(FINE, change, 90);
  expect(rms(change)).toBeLessThan(0.2);
});

test('a gully follows the bottom of a valley', () => {
  const vale = fieldOf(FINE, (x, y) => 0.1 * y + 0.4 * Math.hypot(x - 960, 60));
  const change = changeOf(vale);
  const lowestNearBottom = (row) => Math.min(...change.subarray(row * 385 + 186, row * 385 + 199));
  const rows = Array.from({ length: 300 }, (_, k) => k + 20);
  expect(rows.filter((row) => lowestNearBottom(row) < -0.3).length).toBeGreaterThan(270);
});

test('a lake in the survey stays level, and its basin closed', () => {
  const basin = fieldOf(FINE, (x, y) => 100 + 0.4 * Math.max(0, Math.hypot(x - 960, y - 960) - 400));
  const { heights } = on(basin);
  const lake = heights.filter((_, i) => Math.hypot((i % 385) - 192, Math.floor(i / 385) - 192) < 65);
  expect(new Set(lake)).toEqual(new Set([100]));
});

test("a slope keeps its height along the map's edge", () => {
  const change = changeOf(fieldOf(FINE, (_, y) => 0.6 * y));
  expect(Math.abs(mean(change.subarray(0, 385)))).toBeLessThan(0.5);
});

test('a grid no finer than the scale is left as it is', () => {
  expect(on(survey).heights).toEqual(survey.heights);
});

test.each([...Object.keys(detail.params), 'seed'])('%s changes the ground', (name) => {
  const value = name === 'seed' ? 1 : 0.8 * detail.params[name].default;
  expect(largestDifference(on(ENLARGED, { [name]: value }).heights, on(ENLARGED).heights)).toBeGreaterThan(0.5);
});
