import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { presets } from '../../src/recipe/presets.ts';
import { indexAt } from '../../src/terrain/heightfield.ts';
import { findBasins } from '../../src/water/basins.ts';
import { waterDepths } from '../../src/water/depth.ts';
import { fieldOf } from '../terrain/fields.js';

vi.mock('../../src/water/basins.ts', { spy: true });
vi.mock('../../src/water/depth.ts', { spy: true });

const [NOISE, LAKES, RIVERS, SMOOTH] = ['noise', 'lakes', 'rivers', 'smooth'].map((type) => ({ type }));
const where = (values, holds) => [...values.keys()].filter((i) => holds(values[i], i));
const strike = (x, y, power = 3) => ({ type: 'meteors', strikes: [{ x, y, power }] });

function highestOverDryBank({ width, heights, water, running }) {
  const lakes = where(water, (depth, i) => depth > running[i]);
  const over = (i) =>
    [i - 1, i + 1, i - width, i + width].map((bank) => (water[bank] ? 0 : heights[i] + water[i] - heights[bank]));
  return lakes.flatMap(over).reduce((most, rise) => Math.max(most, rise), 0);
}

describe.each([1, 2])('version %d', (version) => {
  const run = (layers, world) => evaluate({ version, size: 129, ...world, layers });

  test('an empty layer after the opening island moves no water', () => {
    const { layers, ...world } = presets['green-isle'];
    const small = { ...world, version, size: 129 };
    expect(run([...layers, { type: 'meteors' }], small)).toEqual(run(layers, small));
  });

  test('a bump on a dry summit moves no water of any kind', () => {
    const source = { x: 1500, y: 2500 };
    const anyWater = fc.constantFrom(
      RIVERS,
      { ...LAKES, fill: 0.6 },
      { type: 'pour', streams: true, sources: [source] },
      { type: 'flood', sources: [{ x: 3000, y: 900 }] },
      { type: 'flood', mode: 'fill', sources: [source] },
    );
    const check = (waters, seed) => {
      const world = { size: 65, seed };
      const before = run([NOISE, ...waters], world);
      const top = Math.max(...before.heights);
      const bump = { type: 'remap', min: 0, max: 900, mask: { min: top - 0.001, softness: 0 } };
      const after = run([NOISE, ...waters, bump], world);
      expect(after.heights).not.toEqual(before.heights);
      expect(where(after.water, (depth, i) => depth !== before.water[i])).toEqual([]);
    };
    fc.assert(fc.property(fc.array(anyWater, { minLength: 1, maxLength: 3 }), fc.nat(99), check), { numRuns: 20 });
  });

  test.each([1, 2, 3])('rivers leave no lake over a dry bank, and lakes no hole in a river, seed %d', (seed) => {
    expect(highestOverDryBank(run([NOISE, LAKES, RIVERS], { seed }))).toBeLessThan(0.003);
    const [rivers, both] = [run([NOISE, RIVERS], { seed }), run([NOISE, RIVERS, LAKES], { seed })];
    expect(where(both.water, (depth, i) => depth < rivers.water[i])).toEqual([]);
    expect(highestOverDryBank(both)).toBeLessThan(0.003);
  });

  describe('in one straight valley', () => {
    const base = fieldOf({ width: 257, height: 257, spacing: 16 }, (x, y) => 0.2 * Math.abs(y - 2048) - 0.01 * x);
    const inValley = (...layers) =>
      evaluate({ version, layers: [{ ...RIVERS, minArea: 1e6, meander: 0 }, ...layers] }, { base });
    const before = inValley();
    const moved = (after) => where(after.water, (depth, i) => depth !== before.water[i]);

    test('a crater beside the river leaves it alone', () => {
      const after = inValley(strike(2048, 1000));
      expect(moved(after)).toEqual([]);
      expect(after.paths).toEqual(before.paths);
    });

    test('a river that a crater blocks gets past it, and keeps its samples far above and below', () => {
      const after = inValley(strike(2048, 2048));
      const columns = moved(after).map((i) => i % 257);
      expect(columns.length).toBeGreaterThan(10);
      expect(Math.min(...columns)).toBeGreaterThan(40);
      expect(Math.max(...columns)).toBeLessThan(170);
      const { points } = after.paths.find((path) => path.points.at(-1).x > 4000);
      expect(points[0].x).toBeLessThan(1500);
      expect(where(points, ({ height }, k) => height > points[k - 1]?.height + 0.003)).toEqual([]);
    });

    test('a path lies on its water', () => {
      const points = before.paths.flatMap((path) => path.points);
      const surface = before.heights.map((height, i) => height + before.water[i]);
      const misses = points.map((point) => Math.abs(surface[indexAt(before, point.x, point.y)] - point.height));
      expect(points.length).toBeGreaterThan(50);
      expect(Math.max(...misses)).toBeLessThan(1);
    });

    test('the bed below a hole that lets the river into the sea runs dry', () => {
      const layers = [{ ...RIVERS, minArea: 1e6, meander: 0 }];
      const shaft = {
        type: 'meteors',
        shape: 'classic',
        square: 16,
        strikes: [{ x: 2048, y: 2048, power: 6, rate: 5 }],
      };
      const [open, holed] = [layers, [...layers, shaft]].map((stack) =>
        evaluate({ version, seaLevel: -80, layers: stack }, { base }),
      );
      const wetIn = ({ running }, column) => where(running, (depth, i) => depth > 0 && i % 257 === column).length;
      expect(Math.min(...holed.heights)).toBeLessThan(-80);
      expect(wetIn(open, 200)).toBeGreaterThan(0);
      expect([wetIn(holed, 100), wetIn(holed, 200)]).toEqual([wetIn(open, 100), 0]);
    });
  });

  test('a second layer of the same rivers does not list them twice', () => {
    const lengthOf = ({ paths }) => paths.reduce((sum, { points }) => sum + points.length, 0);
    const twice = run([NOISE, RIVERS, RIVERS]);
    expect(lengthOf(twice)).toBeLessThan(1.5 * lengthOf(run([NOISE, RIVERS])));
    expect(new Set(twice.paths.map(({ name }) => name)).size).toBe(twice.paths.length);
  });

  test.each([
    ['rivers, smooth', findBasins, () => [RIVERS, { ...SMOOTH, strength: 0.1 }]],
    ['flood, meteors', waterDepths, (k) => [{ type: 'flood', sources: [{ x: 90 * k, y: 2000 }] }, strike(90 * k, 900)]],
  ])('pairs of %s take passes over the map in proportion to their number', (_, pass, pairOf) => {
    const [few, many] = [8, 32].map((length) => {
      pass.mockClear();
      run([NOISE, ...Array.from({ length }, (_, k) => pairOf(k)).flat()], { size: 33 });
      return pass.mock.calls.length;
    });
    expect(many).toBeGreaterThan(few);
    expect(many).toBeLessThan(5 * few);
  });
});

test('a dry river is never refilled', () => {
  const layers = [NOISE, { ...RIVERS, dry: true }, SMOOTH];
  const { water, paths } = evaluate({ version: 2, size: 65, layers });
  expect(paths.length).toBeGreaterThan(0);
  expect(where(water, Boolean)).toEqual([]);
});
