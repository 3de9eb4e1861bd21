import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { largestDifference } from '../terrain/fields.js';
import { heightsOf } from './run-layer.js';

const base = { width: 2, height: 2, spacing: 1, heights: Float32Array.of(-10, 0, 10, 30) };
const remapped = (options) => [...evaluate({ version: 1, layers: [{ type: 'remap', ...options }] }, { base }).heights];

test('remap normalises, clamps and bends', () => {
  expect(remapped({ min: 100, max: 500 })).toEqual([100, 200, 300, 500]);
  expect(remapped({ mode: 'clamp', min: -5, max: 15 })).toEqual([-5, 0, 10, 15]);
  expect(largestDifference(remapped({ min: 0, max: 16, power: 2 }), [0, 1, 4, 16])).toBeLessThan(1e-4);
});

test('remap puts flat ground at the bottom of the range', () => {
  expect(rangeOf(heightsOf([{ type: 'remap', min: 7, max: 9 }]))).toEqual({ min: 7, max: 7 });
});

test('jitter adds every whole number from 1 to its maximum and no other', () => {
  expect([...new Set(heightsOf([{ type: 'jitter', max: 5 }]))].sort()).toEqual([1, 2, 3, 4, 5]);
});

test('smooth evens out jitter, and a radius of 0 changes nothing', () => {
  const jitter = { type: 'jitter', max: 101 };
  const { min, max } = rangeOf(heightsOf([jitter, { type: 'smooth', radius: 400 }]));
  expect(min).toBeGreaterThan(41);
  expect(max).toBeLessThan(61);
  expect(heightsOf([jitter, { type: 'smooth', radius: 0 }])).toEqual(heightsOf([jitter]));
});
