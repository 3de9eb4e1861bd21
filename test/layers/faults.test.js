import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawFaults, sumFaults } from '../../src/layers/faults.ts';
import { blur } from '../../src/v1/blur.ts';
import { anyGrid, fieldOf, largestDifference } from '../terrain/fields.js';
import { runLayer } from './run-layer.js';

function plainFaults(grid, lines) {
  const side = (line, x, y) => Math.sign((x - line.x) * line.normalX + (y - line.y) * line.normalY);
  return fieldOf(grid, (x, y) => lines.reduce((sum, line) => sum + (side(line, x, y) * line.step) / 2, 0)).heights;
}

const grid = { width: 257, height: 129, spacing: 8 };

test('equals testing every sample against every line', () => {
  fc.assert(
    fc.property(anyGrid, fc.nat(60), fc.integer(), (grid, count, seed) => {
      const { options, heights } = runLayer(grid, { type: 'faults', count, smoothing: 0 }, seed);
      expect(largestDifference(heights, plainFaults(grid, drawFaults(grid, options, seed)))).toBeLessThan(1e-3);
    }),
  );
});

test('lines along a row or a column cut where they should', () => {
  const lines = [
    { x: 100, y: 301, normalX: 1e-12, normalY: 1, step: 2 },
    { x: 100, y: 501, normalX: -1e-12, normalY: -1, step: 4 },
    { x: 403, y: 0, normalX: -1, normalY: 0, step: 8 },
  ];
  expect(largestDifference(sumFaults(grid, lines), plainFaults(grid, lines))).toBe(0);
});

test('smoothing on a coarser grid stays close to blurring the sharp scarps', () => {
  const { options, heights } = runLayer(grid, { type: 'faults', count: 1, firstStep: 100, smoothing: 48 }, 3);
  const plain = plainFaults(grid, drawFaults(grid, options, 3));
  blur(grid, plain, 48);
  expect(largestDifference(heights, plain)).toBeLessThan(15);
});

test('steps shrink evenly from the first to the last', () => {
  const lines = drawFaults(grid, { count: 5, firstStep: 10, lastStep: 2 }, 1);
  expect(lines.map(({ step }) => step)).toEqual([10, 8, 6, 4, 2]);
});

test('a higher count leaves the earlier lines in place', () => {
  const [fewer, more] = [20, 50].map((count) => drawFaults(grid, { count, firstStep: 5, lastStep: 5 }, 1));
  expect(more.slice(0, 20)).toEqual(fewer);
});
