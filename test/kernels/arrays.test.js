import { expect, test } from 'vitest';
import { areFinite, extremesOf, floodTo, remapValues } from '../../src/kernels/arrays.ts';
import { clamp, powerCurve } from '../../src/terrain/exact-math.ts';
import { isSame, rangeOf } from '../../src/terrain/heightfield.ts';
import { hashUnit } from '../../src/terrain/random.ts';

// Within a vector, one chunk exactly, and several with a remainder.
const COUNTS = [3, 16_384, 40_001];
const valuesOf = (count, seed = 1) => Float32Array.from({ length: count }, (_, i) => 300 * hashUnit(seed, i) - 100);

test.each(COUNTS)('finds the range of %d values, and any that is not finite', (count) => {
  const values = valuesOf(count);
  expect(extremesOf(values)).toEqual(rangeOf(values));
  expect(areFinite(values)).toBe(true);
  for (const bad of [NaN, Infinity, -Infinity]) {
    for (const at of [0, count >> 1, count - 1]) expect(areFinite(values.slice().fill(bad, at, at + 1))).toBe(false);
  }
});

test.each(COUNTS)('remaps %d values to the same bytes as plain doubles', (count) => {
  for (const power of [0.3, 1, 1.4]) {
    const values = valuesOf(count);
    const curve = power === 1 ? (t) => t : powerCurve(power);
    const plain = values.map((value) => 14 + (480.3 - 14) * curve(clamp((value + 50) / 200, 0, 1)));
    remapValues(values, { min: -50, max: 150 }, { min: 14, max: 480.3 }, power);
    expect(isSame(values, plain)).toBe(true);
  }
});

test.each(COUNTS)('floods %d values, and keeps deeper water', (count) => {
  const [heights, depths] = [valuesOf(count), valuesOf(count, 2).map((depth) => Math.max(depth, 0))];
  const plain = depths.map((depth, i) => Math.max(depth, 20.1 - heights[i]));
  floodTo(depths, heights, 20.1);
  expect(isSame(depths, plain)).toBe(true);
});
