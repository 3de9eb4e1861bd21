import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldOf, largestDifference } from '../terrain/fields.js';
import { anyLand, highestWall, landOf, plainPour, run, total, untiedLand, withSea, withSources } from './plain.js';

const pour = (...sources) => ({ type: 'pour', sources });

test('equals running and rising one step at a time, in one layer or several', () => {
  fc.assert(
    fc.property(withSources(untiedLand), ({ land, at, sources }) => {
      const expected = withSea(land, plainPour(land, at, sources));
      expect(largestDifference(run(land, pour(...sources)).water, expected)).toBeLessThan(1e-3);
      expect(largestDifference(run(land, ...sources.map((source) => pour(source))).water, expected)).toBeLessThan(1e-3);
    }),
    { numRuns: 300 },
  );
});

test('on ground with ties too, water lies level and within the full lakes', () => {
  fc.assert(
    fc.property(withSources(anyLand), ({ land, sources }) => {
      const terrain = run(land, pour(...sources));
      const full = run(land, { type: 'lakes' }).water;
      expect(highestWall(terrain)).toBeLessThan(1e-4);
      expect(terrain.water.every((depth, i) => depth <= full[i])).toBe(true);
    }),
    { numRuns: 300 },
  );
});

test('keeps every drop inside a high wall', () => {
  fc.assert(
    fc.property(withSources(anyLand), ({ land, sources }) => {
      const { width, height, spacing, heights } = land;
      const walled = fieldOf({ width: width + 2, height: height + 2, spacing }, () => 1e5);
      for (let row = 0; row < height; row++) {
        walled.heights.set(heights.subarray(row * width, (row + 1) * width), (row + 1) * (width + 2) + 1);
      }
      const inside = sources.map(({ x, y, volume }) => ({ x: x + spacing, y: y + spacing, volume }));
      const poured = total(sources.map(({ volume }) => volume));
      const kept = total(run(walled, pour(...inside)).water) * spacing * spacing;
      expect(Math.abs(kept - poured)).toBeLessThanOrEqual(1e-5 * poured);
    }),
    { numRuns: 300 },
  );
});

test.each([
  [3, [3, 0, 0]],
  [5, [4, 0, 1]],
  [9, [5, 1, 3]],
  [100, [6, 2, 4]],
])('%d m³ fills, spills, merges and leaves', (volume, depths) => {
  const land = landOf([Array(5).fill(9), [9, 0, 4, 2, 6], Array(5).fill(9)]);
  expect([...run(land, pour({ x: 1, y: 1, volume })).water.slice(6, 9)]).toEqual(depths);
});

test('level ground drains to its nearest way down, and a level floor fills evenly', () => {
  const plain = fieldOf({ width: 21, height: 21, spacing: 1 }, (x, y) => (y === 10 && (x === 10 || x === 11) ? -5 : 0));
  expect([...run(plain, pour({ x: 7, y: 10, volume: 4 })).water.filter(Boolean)]).toEqual([2, 2]);
  expect(total(run(plain, pour({ x: 2, y: 10, volume: 4 })).water)).toBe(0);
});

test('10,000 sources fill a staircase of 4,000 basins', () => {
  const stairs = fieldOf({ width: 8001, height: 3, spacing: 1 }, (x, y) => (y === 1 ? -x - 3 * (x % 2) : 9));
  const sources = Array.from({ length: 10_000 }, (_, k) => ({ x: 1 + (k % 100), y: 1, volume: 1 }));
  expect(run(stairs, pour(...sources)).water).toEqual(run(stairs, { type: 'lakes' }).water);
});
