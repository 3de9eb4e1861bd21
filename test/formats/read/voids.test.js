import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillVoids } from '../../../src/formats/read/voids.ts';

test('a large hole in a slope is filled with that slope', () => {
  const side = 301;
  const slope = Float32Array.from({ length: side * side }, (_, i) => (i % side) + 0.5 * Math.floor(i / side));
  const filled = slope.map((height, i) => (Math.hypot((i % side) - 140, i / side - 160) < 110 ? Number.NaN : height));
  fillVoids(filled, side, side);
  // The ground rises 246 m across the hole.
  expect(filled.reduce((worst, height, i) => Math.max(worst, Math.abs(height - slope[i])), 0)).toBeLessThan(5);
});

test('known samples stay, and the rest lie within their range', () => {
  const side = fc.integer({ min: 2, max: 40 });
  const points = fc.array(fc.tuple(fc.nat(), fc.integer({ min: -500, max: 9000 })), { minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(side, side, points, (width, height, given) => {
      const known = new Map(given.map(([at, value]) => [at % (width * height), value]));
      const heights = Float32Array.from({ length: width * height }, (_, i) => known.get(i) ?? Number.NaN);
      fillVoids(heights, width, height);
      expect([...known.keys()].map((at) => heights[at])).toEqual([...known.values()]);
      expect([Math.min(...heights), Math.max(...heights)]).toEqual([
        Math.min(...known.values()),
        Math.max(...known.values()),
      ]);
    }),
  );
});
