import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillDepressions } from '../../src/water/basins.ts';
import { largestDifference, roughField } from '../terrain/fields.js';
import { anyLand, landOf, plainFill, plainLakes, run, withSea } from './plain.js';

test('fillDepressions equals draining a drowned land', () => {
  fc.assert(
    fc.property(anyLand, (land) => largestDifference(fillDepressions(land), plainFill(land)) === 0),
    { numRuns: 400 },
  );
});

test('fillDepressions is right with thousands of pits', () => {
  const land = roughField({ width: 160, height: 110, spacing: 1 });
  expect(largestDifference(fillDepressions(land), plainFill(land))).toBe(0);
});

test('lakes equal their definition for any fill and minArea', () => {
  const fills = fc.constantFrom(0, 0.25, 0.5, 0.9, 1);
  fc.assert(
    fc.property(anyLand, fills, fc.constantFrom(0, 2, 5), (land, fill, samples) => {
      const minArea = samples * land.spacing ** 2;
      const { water, heights } = run(land, { type: 'lakes', fill, minArea });
      expect(largestDifference(water, withSea(land, plainLakes(land, fill, minArea)))).toBe(0);
      expect(heights).toEqual(land.heights);
    }),
    { numRuns: 300 },
  );
});

test('basins that meet only at the brim each fill to a share of their own depth', () => {
  const land = landOf([Array(5).fill(8), [8, 0, 8, 4, 8], Array(5).fill(8)]);
  expect([...run(land, { type: 'lakes', fill: 0.5 }).water.slice(5, 10)]).toEqual([0, 4, 0, 2, 0]);
});

test('a second layer never lowers a lake', () => {
  const land = roughField({ width: 20, height: 20, spacing: 1 });
  expect(run(land, { type: 'lakes' }, { type: 'lakes', fill: 0.2 }).water).toEqual(run(land, { type: 'lakes' }).water);
});
