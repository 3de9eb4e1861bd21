import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { buffersOf } from '../../src/terrain/land.ts';
import { fieldOf, largestDifference } from '../terrain/fields.js';
import { anyLand, highestWall, run, total, withSources } from './plain.js';

const RESHAPE = { type: 'jitter' };

test('a layer that moves no ground moves no water, and wets nothing new', () => {
  fc.assert(
    fc.property(withSources(anyLand), fc.constantFrom(0.3, 0.5, 1), ({ land, sources }, fill) => {
      const layers = [
        { type: 'lakes', fill, minArea: 3 * land.spacing ** 2 },
        { type: 'pour', sources },
      ];
      const before = run(land, ...layers).water;
      const after = run(land, ...layers, { type: 'meteors' }).water;
      expect(largestDifference(after, before)).toBeLessThan(1e-3);
      expect(after.map(Math.sign)).toEqual(before.map(Math.sign));
    }),
    { numRuns: 300 },
  );
});

test('after the ground changes, lakes lie level and floods run again', () => {
  fc.assert(
    fc.property(withSources(anyLand), ({ land, points }) => {
      expect(highestWall(run(land, { type: 'lakes' }, RESHAPE))).toBeLessThan(1e-4);
      const flood = { type: 'flood', sources: points };
      expect(run(land, flood, RESHAPE).water).toEqual(run(land, RESHAPE, flood).water);
    }),
  );
});

test('a lake runs into a new crater beside it, and stays', () => {
  const land = fieldOf({ width: 41, height: 41, spacing: 1 }, (x, y) => (Math.hypot(x - 15, y - 20) < 5 ? -2 : 0));
  const crater = { type: 'meteors', shape: 'classic', square: 1, strikes: [{ x: 23, y: 20, power: 3, rate: 5 }] };
  const { water } = run(land, { type: 'lakes' }, crater);
  expect(total(water)).toBeCloseTo(total(run(land, { type: 'lakes' }).water), 3);
  expect(water[20 * 41 + 23]).toBeGreaterThan(10);
  expect(water[20 * 41 + 15]).toBe(0);
});

test('cached runs equal fresh ones, though each result is transferred away', () => {
  const point = { x: 2000, y: 1500 };
  const anyLayer = fc.constantFrom(
    RESHAPE,
    { type: 'lakes', fill: 0.5 },
    { type: 'pour', sources: [point] },
    { type: 'flood', sources: [point] },
  );
  const anyRecipe = fc
    .tuple(fc.array(anyLayer, { maxLength: 4 }), fc.constantFrom(undefined, 0))
    .map(([layers, seaLevel]) => parseRecipe({ version: 1, size: 17, seaLevel, layers: [RESHAPE, ...layers] }));
  const cache = new LayerCache(1e6);
  fc.assert(
    fc.property(anyRecipe, (recipe) => {
      const terrain = evaluateParsed(recipe, { cache });
      expect(structuredClone(terrain, { transfer: buffersOf(terrain) })).toEqual(evaluate(recipe));
    }),
    { numRuns: 300 },
  );
});
