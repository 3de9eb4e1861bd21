import { expect, test } from 'vitest';
import { evaluate, evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { rock } from '../../src/layers/rock.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { fieldOf, largestDifference, mean } from '../terrain/fields.js';

const GRID = { width: 193, height: 193, spacing: 5 };
const on = (base, layer, fields = []) =>
  evaluateParsed(parseRecipe({ version: 2, size: base.width, extent: 960, layers: [{ type: 'rock', ...layer }] }), {
    base,
    fields,
  });
/** A face of 50° between two plains. */
const scarpOn = (grid) => fieldOf(grid, (x) => 1.2 * Math.min(Math.max(x - 400, 0), 250));
const SCARP = scarpOn(GRID);
const columns = (values, from, to) => values.filter((_, i) => i % 193 >= from / 5 && i % 193 < to / 5);
const eastwardSlopes = (heights) => heights.map((height, i) => (i % 193 < 192 ? (heights[i + 1] - height) / 5 : 0));
const shareOf = (values, holds) => values.filter(holds).length / values.length;

test('gentle ground stays as it was', () => {
  const meadow = fieldOf(GRID, (x, y) => 0.06 * x + 0.04 * y);
  const { heights, rock, scree } = on(meadow, {}, ['rock', 'scree']);
  expect(heights).toEqual(meadow.heights);
  expect(mean(rock) + mean(scree)).toBe(0);
});

test('a steep face is bare, and scree lies at its foot near the angle of rest', () => {
  const { heights, rock, scree } = on(SCARP, { scree: 1 }, ['rock', 'scree']);
  expect(mean(columns(rock, 480, 620))).toBeGreaterThan(0.6);
  expect(mean(columns(scree, 370, 410))).toBeGreaterThan(0.8);
  expect(mean(columns(scree, 0, 200)) + mean(columns(scree, 700, 960))).toBeLessThan(0.01);
  const apron = columns(eastwardSlopes(heights), 385, 415).sort();
  expect(apron[apron.length >> 1]).toBeGreaterThan(0.45);
  expect(apron[apron.length >> 1]).toBeLessThan(0.75);
  expect([...rock].every((bare, i) => bare >= 0 && scree[i] >= 0 && bare + scree[i] <= 1.001)).toBe(true);
});

test('level, unbroken beds make cliffs and benches of an even slope, at the same heights all along', () => {
  const ramp = fieldOf(GRID, (x) => 0.5 * x);
  const { heights } = on(ramp, { cliffs: 1, dip: 0, folding: 0, joints: 0, scree: 0 });
  const slopes = eastwardSlopes(heights);
  expect(shareOf(slopes, (slope) => slope > 1.5)).toBeGreaterThan(0.04);
  expect(shareOf(slopes, (slope) => slope < 0.25)).toBeGreaterThan(0.3);
  const [north, south] = [slopes.subarray(20 * 193, 21 * 193), slopes.subarray(170 * 193, 171 * 193)];
  const cliffs = [...north.keys()].filter((x) => north[x] > 1.5);
  expect(mean(cliffs.map((x) => south[x]))).toBeGreaterThan(1.2);
});

test('ravines run down a slope, less deep than half a bed', () => {
  const ramp = fieldOf(GRID, (x) => 0.6 * x);
  const plain = { exposure: 0, cliffs: 0, joints: 0, scree: 0, thickness: 80 };
  const [smooth, cut] = [0, 1].map((ravines) => on(ramp, { ...plain, ravines }).heights);
  const change = cut.map((height, i) => height - smooth[i]);
  const stepOver = (apart) => mean(change.slice(apart).map((value, i) => Math.abs(value - change[i])));
  expect(largestDifference(cut, smooth)).toBeGreaterThan(8);
  expect(stepOver(193)).toBeGreaterThan(1.5 * stepOver(1));
  expect(largestDifference(cut, smooth)).toBeLessThan(40);
});

test('a finer grid shows the same crags, and finer ones on them', () => {
  const coarse = on(SCARP).heights;
  const fine = on(scarpOn({ width: 769, height: 769, spacing: 1.25 })).heights;
  const shared = fieldOf(GRID, (x, y) => fine[(4 * y * 769 + 4 * x) / 5]).heights;
  const gap = (a, b) => mean(a.map((height, i) => Math.abs(height - b[i])));
  expect(gap(coarse, shared)).toBeLessThan(0.3 * gap(coarse, SCARP.heights));
  const bends = fine.map((height, i) => Math.abs(fine[i - 1] + fine[i + 1] - 2 * height) || 0);
  expect(mean(bends.filter((_, i) => i % 769 > 380 && i % 769 < 500))).toBeGreaterThan(0.3);
});

test.each([...Object.keys(rock.params), 'seed'])('%s changes the ground', (name) => {
  const value = name === 'seed' ? 1 : 0.8 * rock.params[name].default;
  expect(largestDifference(on(SCARP, { [name]: value }).heights, on(SCARP).heights)).toBeGreaterThan(0.5);
});

test('it gives no field that is not asked for, and the same heights either way', () => {
  const plain = on(SCARP);
  expect([plain.rock, plain.scree]).toEqual([undefined, undefined]);
  expect(on(SCARP, {}, ['rock']).heights).toEqual(plain.heights);
});

test('beds too thin for a float to tell apart leave the heights finite', () => {
  const layers = [{ type: 'rock', thickness: 0.001, cliffs: 1 }];
  const base = fieldOf({ width: 17, height: 17, spacing: 0.0001 }, (x) => 9000 + 1e4 * x);
  expect(evaluate({ version: 2, layers }, { base }).heights.every(Number.isFinite)).toBe(true);
});
