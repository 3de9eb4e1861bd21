import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { meteorStrikeAt } from '../../src/craters/strike-at.ts';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { reachOf } from '../../src/layers/meteors.ts';
import { rangeOf, valueAt } from '../../src/terrain/heightfield.ts';
import { anyField, anyGrid, between, fieldOf, largestDifference } from '../terrain/fields.js';

const struck = (base, layer) => evaluate({ version: 1, layers: [{ type: 'meteors', ...layer }] }, { base });
const flat = (grid) => fieldOf(grid, () => 0);

describe('classic craters', () => {
  const anyStrikes = fc.array(
    fc.record({
      across: between(0, 1),
      down: between(0, 1),
      power: fc.integer({ min: 0, max: 30 }),
      rate: fc.integer({ min: 1, max: 40 }),
    }),
    { maxLength: 8 },
  );

  test('equal the recursive rule exactly when a square is a sample', () => {
    fc.assert(
      fc.property(anyGrid, anyStrikes, (grid, drawn) => {
        const map = Array.from({ length: grid.height }, () => Array(grid.width).fill(0));
        const strikes = drawn.map(({ across, down, power, rate }) => {
          const [row, column] = [Math.round(down * (grid.height - 1)), Math.round(across * (grid.width - 1))];
          meteorStrikeAt(map, row, column, power, rate);
          return { x: column * grid.spacing, y: row * grid.spacing, power, rate };
        });
        expect([...struck(flat(grid), { shape: 'classic', square: grid.spacing, strikes }).heights]).toEqual(
          map.flat(),
        );
      }),
    );
  });

  test('take the greatest depth from any ground, wherever they fall and for any square', () => {
    fc.assert(
      fc.property(anyField, anyStrikes, between(0.5, 200), (base, drawn, square) => {
        const strikes = drawn.map(({ across, down, ...rest }) => ({
          x: across * (base.width - 1) * base.spacing,
          y: down * (base.height - 1) * base.spacing,
          ...rest,
        }));
        const depths = fieldOf(base, (x, y) =>
          Math.max(
            0,
            ...strikes.map((s) => 10 * s.power - (s.rate * (Math.abs(x - s.x) + Math.abs(y - s.y))) / square),
          ),
        ).heights;
        const expected = base.heights.map((ground, i) => ground - depths[i]);
        expect(largestDifference(struck(base, { shape: 'classic', square, strikes }).heights, expected)).toBeLessThan(
          1e-3,
        );
      }),
    );
  });

  const strip = flat({ width: 40, height: 2, spacing: 8 });
  const classic = (...strikes) => struck(strip, { shape: 'classic', strikes }).heights;

  test('draw every rate from 5 to 15, and no other', () => {
    const rates = Array.from({ length: 120 }, (_, seed) => classic({ x: 0, y: 0, seed })[1] + 60);
    expect([...new Set(rates)].sort((a, b) => a - b)).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
  });

  test('keep their rate when an earlier strike goes, if they have a seed', () => {
    const strike = { x: 0, y: 0, seed: 1 };
    expect(classic({ x: 0, y: 0, power: 0 }, { x: 0, y: 0 })).toEqual(classic(strike));
  });

  test('end at their reach', () => {
    expect(8 * classic({ x: 0, y: 0, power: 6, rate: 12 }).indexOf(0)).toBe(reachOf('classic', 6, 8, 12));
  });
});

describe('natural craters', () => {
  const GRID = { width: 201, height: 201, spacing: 5 };
  const at = (field, x, y) => valueAt(field, field.heights, x, y);
  const ring = (field, centre, radius) =>
    Array.from({ length: 90 }, (_, i) =>
      at(field, centre + radius * Math.cos((i * Math.PI) / 45), centre + radius * Math.sin((i * Math.PI) / 45)),
    );
  /** The highest ground near the rim, and its distance, in each direction. */
  function crest(field, centre, radius) {
    const radii = Array.from({ length: 41 }, (_, i) => radius * (0.8 + i / 100));
    const rings = radii.map((r) => ring(field, centre, r));
    return rings[0].map((_, spoke) => {
      const heights = rings.map((values) => values[spoke]);
      return { height: Math.max(...heights), distance: radii[heights.indexOf(Math.max(...heights))] };
    });
  }
  const strike = { x: 500, y: 500, power: 6 };

  test('a small one is a bowl a fifth as deep as wide, with an uneven raised rim and thinning ejecta', () => {
    const field = struck(flat(GRID), { strikes: [strike] });
    const radius = reachOf('natural', 6, 8);
    const rim = crest(field, 500, radius);
    for (const { height } of rim) expect(height).toBeGreaterThan(0.025 * 300);
    expect((rim[0].height - at(field, 500, 500)) / 300).toBeCloseTo(0.2, 1);
    const { min, max } = rangeOf(rim.map(({ distance }) => distance / radius));
    expect(max - min).toBeGreaterThan(0.04);
    expect(Math.min(...ring(field, 500, 1.3 * radius))).toBeGreaterThan(Math.max(...ring(field, 500, 1.9 * radius)));
    expect(new Set(ring(field, 500, 2.6 * radius))).toEqual(new Set([0]));
  });

  test('a large one is shallower, with a flat floor and a central peak', () => {
    const field = struck(flat({ ...GRID, spacing: 20 }), { strikes: [{ x: 2000, y: 2000, power: 40 }] });
    const floor = rangeOf([...ring(field, 2000, 380), ...ring(field, 2000, 460)]);
    expect(floor.max - floor.min).toBeLessThan(1);
    expect(-floor.min / 2000).toBeLessThan(0.1);
    expect(at(field, 2000, 2000)).toBeGreaterThan(floor.max + 40);
    expect(at(field, 2000, 2000)).toBeLessThan(0);
  });

  test.each([
    ['a hillside', (x, y) => 0.4 * x + 0.2 * y],
    ['a ridge', (x) => -0.5 * Math.abs(x - 500)],
    ['a valley', (_, y) => 0.5 * Math.abs(y - 500)],
    ['rough ground', (x, y) => 25 * Math.sin(x / 40) * Math.cos(y / 55)],
  ])('on %s it is a closed bowl without a cliff', (_, ground) => {
    const field = struck(fieldOf(GRID, ground), { strikes: [strike] });
    const lowestRim = Math.min(...crest(field, 500, 150).map(({ height }) => height));
    expect(lowestRim - at(field, 500, 500)).toBeGreaterThan(25);
    const { heights, width } = field;
    const steps = heights.map((value, i) => (i % width === 0 ? 0 : Math.abs(value - heights[i - 1])));
    expect(rangeOf(steps).max / GRID.spacing).toBeLessThan(1.8);
  });

  test('a second strike on the same spot deepens the crater', () => {
    const floorAfter = (...strikes) => at(struck(flat(GRID), { strikes }), 500, 500);
    expect(floorAfter(strike, strike)).toBeLessThan(floorAfter(strike) - 5);
  });

  test('any strike on any ground leaves finite heights', () => {
    const anyPower = fc.oneof(between(0, 60), fc.constantFrom(0, 1e-300, 100_000));
    fc.assert(
      fc.property(anyField, between(0, 1), between(0, 1), anyPower, fc.integer(), (base, u, v, power, seed) => {
        const [x, y] = [u * (base.width - 1) * base.spacing, v * (base.height - 1) * base.spacing];
        expect(struck(base, { strikes: [{ x, y, power, seed }] }).heights.every(Number.isFinite)).toBe(true);
      }),
    );
  });
});
