import { expect, test } from 'vitest';
import { InputError } from '../../src/params/input-error.ts';
import { createHeightfield, indexAt, regrid, valueAt } from '../../src/terrain/heightfield.ts';
import { fieldOf } from './fields.js';

test('a new heightfield is plain data, flat at 0', () => {
  expect(createHeightfield(3, 2, 10)).toEqual({ width: 3, height: 2, spacing: 10, heights: new Float32Array(6) });
});

test.each([
  [1, 5, 1],
  [5, 2.5, 1],
  [8194, 5, 1],
  [5, 5, 0],
  [5, 5, Number.NaN],
  [5, 5, undefined],
])('refuses %s × %s at spacing %s', (...grid) => {
  expect(() => createHeightfield(...grid)).toThrow(InputError);
});

test('positions are metres from the north-west corner, and the edge continues', () => {
  const field = fieldOf({ width: 5, height: 3, spacing: 10 }, (x, y) => x + 100 * y);
  expect(valueAt(field, field.heights, 12.5, 15)).toBe(1512.5);
  expect(valueAt(field, field.heights, 99, -5)).toBe(40);
  expect([indexAt(field, 14, 16), indexAt(field, 99, 99)]).toEqual([11, 14]);
});

test('regrid depends on the ground covered and not on its samples', () => {
  const [coarse, fine] = [49, 147].map((cells) =>
    regrid({ width: 2 * cells + 1, height: cells + 1, spacing: 500 / cells }, 10),
  );
  expect(coarse).toEqual({ width: 11, height: 6, spacing: 100 });
  expect(fine).toEqual(coarse);
});
