import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blur as kernelBlur } from '../../src/kernels/blur.ts';
import { blur as firstBlur } from '../../src/v1/blur.ts';
import { anyField, between, fieldOf, largestDifference, mean } from '../terrain/fields.js';

/** One round is a convolution of the mirrored ground with a kernel that falls off geometrically. */
function plainBlur({ width, height, spacing, heights }, radius) {
  const variance = (radius / spacing) ** 2;
  const keep = (variance + 1 - Math.sqrt(2 * variance + 1)) / variance;
  const convolve = (count, centre, valueAt) => {
    let sum = 0;
    for (let offset = -80; offset <= 80; offset++) {
      const at = (centre + offset + 160 * count) % (2 * count);
      sum += keep ** Math.abs(offset) * valueAt(Math.min(at, 2 * count - 1 - at));
    }
    return (sum * (1 - keep)) / (1 + keep);
  };
  const rows = heights.map((_, i) => convolve(width, i % width, (x) => heights[i - (i % width) + x]));
  return rows.map((_, i) => convolve(height, Math.floor(i / width), (y) => rows[y * width + (i % width)]));
}

describe.each([
  [1, firstBlur],
  [2, kernelBlur],
])('version %d', (_, blur) => {
  test('equals the plain convolution', () => {
    fc.assert(
      fc.property(anyField, between(0.1, 6), (field, cells) => {
        const blurred = field.heights.slice();
        blur(field, blurred, cells * field.spacing, 1);
        expect(largestDifference(blurred, plainBlur(field, cells * field.spacing))).toBeLessThan(1e-3);
      }),
      { numRuns: 30 },
    );
  });

  test.each([2, 5])('spreads a spike to a deviation of the radius, with samples %d m apart', (spacing) => {
    const side = 400 / spacing + 1;
    const field = fieldOf({ width: side, height: side, spacing }, (x, y) => Number(x === 200 && y === 200));
    blur(field, field.heights, 15);
    const variance = field.heights.reduce((sum, weight, i) => sum + weight * ((i % side) * spacing - 200) ** 2, 0);
    expect(Math.sqrt(variance)).toBeCloseTo(15, 1);
  });

  test('keeps the mean at any radius', () => {
    fc.assert(
      fc.property(anyField, fc.constantFrom(0, 0.001, 20, 3000, 1e7), (field, radius) => {
        const blurred = field.heights.slice();
        blur(field, blurred, radius);
        expect(mean(blurred)).toBeCloseTo(mean(field.heights), 3);
      }),
    );
  });
});
