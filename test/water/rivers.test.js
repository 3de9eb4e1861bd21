import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { presets } from '../../src/recipe/presets.ts';
import { fieldOf } from '../terrain/fields.js';

const HILLS = [{ type: 'noise' }];
const ISLAND = [{ type: 'noise' }, { type: 'remap', min: 0, max: 400 }, { type: 'island' }];
const RIVERS = { type: 'rivers' };
const run = (layers, world) => evaluate({ version: 1, size: 257, ...world, layers });
const count = (values) => values.reduce((sum, value) => sum + (value > 0), 0);

/** The river samples from which no way over water reaches the edge or the sea without rising by more than `slack`. */
function stranded({ width, height, heights, water, running, seaLevel = -Infinity }, slack) {
  const surface = (i) => heights[i] + water[i];
  const onEdge = (i) => i < width || i >= width * (height - 1) || (i + 1) % width < 2;
  const reached = new Set([...water.keys()].filter((i) => water[i] > 0 && (onEdge(i) || heights[i] < seaLevel)));
  for (const i of reached) {
    for (const step of [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1]) {
      if (water[i + step] > 0 && surface(i + step) >= surface(i) - slack) reached.add(i + step);
    }
  }
  return [...running.keys()].filter((i) => running[i] > 0 && !reached.has(i));
}

describe.each([
  ['rough hills', HILLS, {}],
  ['an island', ISLAND, { seaLevel: 0 }],
  ['eroded ridges', [{ type: 'noise', style: 'ridged' }, { type: 'erosion' }], {}],
  ['half-full lakes', [...HILLS, { type: 'lakes', fill: 0.5 }], {}],
  ['full lakes', [...HILLS, { type: 'lakes' }], { size: [301, 151] }],
  ['a plain', [], {}],
])('on %s', (_, ground, world) => {
  test.each([1, 2, 3])('every river reaches the sea or the edge without rising, seed %d', (seed) => {
    const terrain = run([...ground, RIVERS], { ...world, seed });
    expect(count(terrain.running)).toBeGreaterThan(100);
    expect(stranded(terrain, 0.001)).toEqual([]);
  });

  test('the water finds its way again after a bombardment', () => {
    const terrain = run([...ground, RIVERS, { type: 'bombardment', count: 30, minDiameter: 200 }], world);
    expect(count(terrain.running)).toBeGreaterThan(100);
    expect(stranded(terrain, 0.021)).toEqual([]);
  });
});

test.each([
  ['green-isle', 4],
  ['alpine-range', 1],
])('no steep tributary dams a river of %s, seed %d', { timeout: 60_000 }, (name, seed) => {
  expect(stranded(evaluate({ ...presets[name], seed }), 0.002)).toEqual([]);
});

describe('in one straight valley', () => {
  const valley = (size, hollow = 0) => {
    const spacing = 4096 / (size - 1);
    const ground = (x, y) =>
      0.2 * Math.abs(y - 2048) - 0.01 * x - hollow * Math.max(0, 1 - Math.hypot(x - 2048, y - 2048) / 300);
    return fieldOf({ width: size, height: size, spacing }, ground);
  };
  const inValley = (base, options) =>
    evaluate({ version: 1, layers: [{ ...RIVERS, minArea: 1e6, ...options }] }, { base });
  /** The mean width of the water from one share of the way east to another. */
  const widthOf = ({ width, spacing, running }, from, to) =>
    (spacing * count(running.filter((_, i) => i % width >= from * width && i % width < to * width))) /
    ((to - from) * width);

  test('the river widens downstream, by as much at every size', () => {
    const [coarse, fine] = [257, 1025].map((size) => inValley(valley(size), { meander: 0 }));
    expect(widthOf(fine, 0.8, 0.9)).toBeGreaterThan(1.4 * widthOf(fine, 0.2, 0.3));
    expect(widthOf(coarse, 0.2, 0.9) / widthOf(fine, 0.2, 0.9)).toBeCloseTo(1, 0.6);
  });

  test('on a fine grid the river falls evenly, not in steps, and never rises', { timeout: 30_000 }, () => {
    const terrain = inValley(valley(2049), { meander: 0 });
    const surface = (column) => terrain.heights[1024 * 2049 + column] + terrain.running[1024 * 2049 + column];
    const falls = Array.from({ length: 600 }, (_, i) => surface(1000 + i) - surface(1001 + i));
    // The valley falls 2 cm a sample.
    expect(Math.max(...falls)).toBeLessThan(0.05);
    expect(stranded(terrain, 0.001)).toEqual([]);
  });

  test('it lies in a bed below the old ground, and raises nothing', () => {
    const base = valley(257);
    const { heights, running } = inValley(base);
    expect(heights.every((value, i) => value <= base.heights[i])).toBe(true);
    expect(running.every((depth, i) => depth === 0 || heights[i] + depth < base.heights[i] + 0.01)).toBe(true);
    expect(Math.max(...running.filter(Boolean))).toBeGreaterThan(2.5);
  });

  test('a hollow becomes a lake unless the river may cut through its rim', () => {
    const middle = 128 * 257 + 128;
    const lake = inValley(valley(257, 40), { maxCut: 10 });
    expect(lake.water[middle]).toBeCloseTo(27, 0);
    expect(lake.running[middle]).toBe(0);
    expect(inValley(valley(257, 40), { maxCut: 50, meander: 0 }).running[middle]).toBeGreaterThan(0);
  });
});

test('after a later layer the water returns to its beds, which are not cut again', () => {
  const before = run([...ISLAND, RIVERS], { seaLevel: 0 });
  const after = run([...ISLAND, RIVERS, { type: 'hills', count: 0 }], { seaLevel: 0 });
  expect(after.heights).toEqual(before.heights);
  expect(count(before.running.map((depth, i) => depth * after.water[i]))).toBeGreaterThan(0.75 * count(before.running));
});

test('a larger least area gives fewer rivers, and in the end none', () => {
  const wet = [5e4, 5e5, 1e9].map((minArea) => count(run([...HILLS, { ...RIVERS, minArea }]).running));
  expect(wet[0]).toBeGreaterThan(1.5 * wet[1]);
  expect(wet[2]).toBe(0);
});
