import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kernels, withScratch } from '../../src/kernels/module.ts';
import { newPlane, planeOf, valuesOf, withEdgesRepeated } from '../../src/kernels/plane.ts';
import { anyField, between, fieldOf, largestDifference } from '../terrain/fields.js';

const GRID = { width: 61, height: 47, spacing: 10 };

/** The distance inland, and what `values` holds at the nearest shore. */
function shoreOf(ground, values = ground) {
  const { width, height, spacing } = ground;
  return withScratch(() => {
    const [inland, east, south, taken] = Array.from({ length: 4 }, () => newPlane(ground));
    const heights = withEdgesRepeated(planeOf(ground, ground.heights));
    kernels().findShore(inland.at, east.at, south.at, heights, width, height, spacing);
    const source = planeOf(ground, values.heights);
    kernels().takeFromShore(taken.at, source.at, east.at, south.at, width, height);
    return { inland: valuesOf(inland), taken: valuesOf(taken) };
  });
}

test('the distance to a round shore is true to half a cell, on every bearing and on both sides', () => {
  fc.assert(
    fc.property(between(250, 350), between(200, 260), between(60, 150), between(0.01, 5), (x0, y0, radius, slope) => {
      const inland = (x, y) => radius - Math.hypot(x - x0, y - y0);
      const found = shoreOf(fieldOf(GRID, (x, y) => slope * inland(x, y))).inland;
      expect(largestDifference(found, fieldOf(GRID, inland).heights)).toBeLessThan(GRID.spacing / 2);
    }),
  );
});

test('every sample takes the value at its nearest shore', () => {
  const [ground, values] = [fieldOf(GRID, (x) => x - 302), fieldOf(GRID, (x, y) => x + 1000 * y)];
  expect(shoreOf(ground, values).taken).toEqual(fieldOf(GRID, (_, y) => 300 + 1000 * y).heights);
});

test('without a shore, everything is far from it', () => {
  expect(Math.min(...shoreOf(fieldOf(GRID, () => 5)).inland)).toBeGreaterThan(1000 * GRID.spacing);
  expect(Math.max(...shoreOf(fieldOf(GRID, () => -5)).inland)).toBeLessThan(-1000 * GRID.spacing);
});

test('limiting the rise gives the lowest of the cones that stand on every sample', () => {
  fc.assert(
    fc.property(anyField, between(0.5, 20), (field, rise) => {
      const { width, height, heights } = field;
      const stepsBetween = (i, k) => {
        const across = Math.abs((i % width) - (k % width));
        const down = Math.abs(Math.floor(i / width) - Math.floor(k / width));
        return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
      };
      const plain = heights.map((_, i) =>
        heights.reduce((low, value, k) => Math.min(low, value + rise * stepsBetween(i, k)), Infinity),
      );
      const limited = withScratch(() => {
        const plane = planeOf(field, heights);
        kernels().limitRise(plane.at, width, height, rise);
        return valuesOf(plane);
      });
      expect(largestDifference(limited, plain)).toBeLessThan(1e-3);
    }),
    { numRuns: 15 },
  );
});
