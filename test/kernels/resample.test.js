import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resample as kernelResample } from '../../src/kernels/resample.ts';
import { resample as firstResample } from '../../src/v1/resample.ts';
import { anyField, anyGrid, fieldOf, largestDifference } from '../terrain/fields.js';

/** A Catmull-Rom spline where the line grows, and a tent-weighted mean where it shrinks. `beyond` continues its ends. */
function plainSample(beyond, from, to, out, valueAt) {
  const inside = (index) => Math.max(0, Math.min(from - 1, index));
  const at = (index) => beyond(valueAt(inside(index)), valueAt(inside(2 * inside(index) - index)));
  const step = (from - 1) / (to - 1);
  const centre = out * step;
  if (step <= 1) {
    const t = centre % 1;
    const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => at(Math.floor(centre) + offset));
    return b + (t * (c - a) + t ** 2 * (2 * a - 5 * b + 4 * c - d) + t ** 3 * (3 * (b - c) + d - a)) / 2;
  }
  let [sum, total] = [0, 0];
  for (let index = Math.ceil(centre - step); index < centre + step; index++) {
    const weight = 1 - Math.abs(index - centre) / step;
    sum += weight * at(index);
    total += weight;
  }
  return sum / total;
}

describe.each([
  [1, firstResample, (edge) => edge],
  [2, kernelResample, (edge, mirrored) => 2 * edge - mirrored],
])('version %d', (_, resample, beyond) => {
  test('equals the plain definition, growing and shrinking', () => {
    fc.assert(
      fc.property(anyField, anyGrid, (from, to) => {
        const inRow = (x, row) =>
          plainSample(beyond, from.width, to.width, x, (column) => from.heights[row * from.width + column]);
        const plain = fieldOf({ ...to, spacing: 1 }, (x, y) =>
          plainSample(beyond, from.height, to.height, y, (row) => inRow(x, row)),
        );
        expect(largestDifference(resample(from.heights, from, to), plain.heights)).toBeLessThan(1e-3);
      }),
    );
  });

  test('enlarging keeps every shared sample', () => {
    fc.assert(
      fc.property(anyField, (from) => {
        const to = { width: 3 * from.width - 2, height: 2 * from.height - 1 };
        const large = resample(from.heights, from, to);
        const shared = fieldOf({ ...from, spacing: 1 }, (x, y) => large[2 * y * to.width + 3 * x]);
        expect(largestDifference(shared.heights, from.heights)).toBe(0);
      }),
    );
  });

  test('shrinking averages fine stripes away', () => {
    const stripes = fieldOf({ width: 65, height: 65, spacing: 1 }, (x) => x % 2);
    expect(resample(stripes.heights, stripes, { width: 9, height: 9 })[40]).toBeCloseTo(0.5);
  });
});

test('a plane stays a plane up to its edges', () => {
  fc.assert(
    fc.property(anyGrid, anyGrid, (from, to) => {
      const planeOn = ({ width, height }) =>
        fieldOf({ width, height, spacing: 1 }, (x, y) => x / (width - 1) + (3 * y) / (height - 1)).heights;
      const grows = to.width >= from.width && to.height >= from.height;
      expect(largestDifference(kernelResample(planeOn(from), from, to), planeOn(to))).toBeLessThan(grows ? 1e-5 : 0.1);
    }),
  );
});
