import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawHills } from '../../src/layers/hills.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { anyGrid, between, fieldOf, largestDifference, mean } from '../terrain/fields.js';
import { heightsOf, runLayer } from './run-layer.js';

const profiles = { dome: (d) => 1 - d ** 2, bell: (d) => (1 - d ** 2) ** 2, peak: (d) => (1 - d) ** 2 };

function plainHills(grid, hills, { shape, flattening }) {
  const rise = (hill, x, y) =>
    hill.height * profiles[shape](Math.min(1, Math.hypot(x - hill.x, y - hill.y) / hill.radius));
  const { heights } = fieldOf(grid, (x, y) => hills.reduce((sum, hill) => sum + rise(hill, x, y), 0));
  const summit = Math.max(...heights.map(Math.abs)) || 1;
  return heights.map((value) => value * (Math.abs(value) / summit) ** flattening);
}

test('equals the sum of every hill at every sample', () => {
  const anyOptions = fc.record({
    count: fc.nat(20),
    minRadius: between(1, 100),
    maxRadius: between(100, 900),
    shape: fc.constantFrom(...Object.keys(profiles)),
    flattening: fc.constantFrom(0, 0.5, 3),
    valleys: fc.constantFrom(0, 0.4),
    island: fc.boolean(),
  });
  fc.assert(
    fc.property(anyGrid, anyOptions, fc.integer(), (grid, given, seed) => {
      const { options, heights } = runLayer(grid, { type: 'hills', ...given }, seed);
      expect(largestDifference(heights, plainHills(grid, drawHills(grid, options, seed), options))).toBeLessThan(0.01);
    }),
  );
});

test('radii, heights and the share of valleys are as asked', () => {
  const options = { count: 5000, minRadius: 20, maxRadius: 50, maxHeight: 10, valleys: 0.25 };
  const hills = drawHills({ width: 9, height: 9, spacing: 100 }, options, 1);
  expect(hills.every(({ radius, height }) => radius >= 20 && radius <= 50 && Math.abs(height) <= 10)).toBe(true);
  expect(mean(hills.map(({ height }) => Math.abs(height)))).toBeCloseTo(5, 0);
  expect(mean(hills.map(({ height }) => height < 0))).toBeCloseTo(0.25, 1);
});

test('an island leaves the edges at 0, even with hills wider than the map', () => {
  const heights = heightsOf([{ type: 'hills', island: true, maxRadius: 5000 }], { size: [65, 33] });
  const edge = heights.filter((_, i) => i < 65 || i >= 65 * 32 || i % 65 === 0 || i % 65 === 64);
  expect(rangeOf(edge).max).toBeCloseTo(0, 6);
  expect(rangeOf(heights).max).toBeGreaterThan(100);
});

test('a higher count only adds hills', () => {
  const [fewer, more] = [30, 31].map((count) => heightsOf([{ type: 'hills', count }]));
  const added = more.map((value, i) => value - fewer[i]);
  expect(rangeOf(added).min).toBe(0);
  expect(mean(added.map((value) => value > 0))).toBeGreaterThan(0);
  expect(mean(added.map((value) => value > 0))).toBeLessThan(0.08);
});
