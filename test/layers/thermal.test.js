import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { slopesOf } from '../../src/v1/erosion/rung.ts';
import { resample } from '../../src/v1/resample.ts';
import { fieldOf, largestDifference, mean } from '../terrain/fields.js';

const GRID = { width: 201, height: 101, spacing: 2 };
const cliff = fieldOf(GRID, (x) => (x > 200 ? 100 : 0));
const crumbled = (base, options) => evaluate({ version: 1, layers: [{ type: 'thermal', ...options }] }, { base });
const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);

test.each([25, 40])('a cliff crumbles to a ramp at %d° and keeps its volume', (talus) => {
  const { heights } = crumbled(cliff, { talus, amount: 1 });
  expect(rangeOf(slopesOf(GRID, heights)).max).toBeCloseTo(tan(talus), 2);
  expect(mean(heights)).toBeCloseTo(mean(cliff.heights), 1);
});

test('a partly crumbled cliff stands over an apron of scree, with cones along it', () => {
  const { heights, sediment } = crumbled(cliff, { amount: 0.5 });
  const column = (values, x) => values.filter((_, i) => i % GRID.width === x);
  const foot = rangeOf(column(heights, 100));
  expect(foot.min).toBeGreaterThan(10);
  expect(foot.max - foot.min).toBeGreaterThan(5);
  expect(mean(column(heights, 101)) - mean(column(heights, 100))).toBeGreaterThan(30);
  expect([10, 98, 103].map((x) => mean(column(sediment, x)))).toEqual([0, 1, 0]);
});

test('gentle ground, and an amount of 0, change nothing', () => {
  const gentle = fieldOf(GRID, (x, y) => 0.4 * x + 0.3 * y);
  expect(largestDifference(crumbled(gentle).heights, gentle.heights)).toBeLessThan(0.001);
  expect(largestDifference(crumbled(cliff, { amount: 0 }).heights, cliff.heights)).toBeLessThan(0.001);
});

const mountains = (size, ...after) =>
  evaluate({ version: 1, size, layers: [{ type: 'hills', maxHeight: 200 }, ...after] });

test('moves the same scree at every size', () => {
  const [coarse, fine] = [129, 385].map((size) => {
    const before = mountains(size).heights;
    const land = mountains(size, { type: 'thermal' });
    return resample(
      land.heights.map((height, i) => height - before[i]),
      land,
      { width: 129, height: 129 },
    );
  });
  const moved = mean(fine.map(Math.abs));
  expect(moved).toBeGreaterThan(3);
  expect(mean(fine.map((change, i) => Math.abs(change - coarse[i])))).toBeLessThan(0.15 * moved);
});

// Saved recipes and links rely on this. A kernel or a default that changes these bytes needs a new recipe version.
test('keeps its bytes', () => {
  const { heights, sediment } = mountains(65, { type: 'thermal' });
  expect(createHash('sha256').update(heights).update(sediment).digest('hex').slice(0, 16)).toMatchSnapshot();
});
