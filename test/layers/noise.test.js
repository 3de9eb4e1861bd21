import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { placeRows, sampleNoise, sampleRow } from '../../src/v1/gradient-noise.ts';
import { fieldOf, largestDifference, mean } from '../terrain/fields.js';
import { heightsOf } from './run-layer.js';

test('a row of noise equals its points sampled one by one', () => {
  const anyRow = [fc.integer(), fc.integer({ min: 8, max: 900 }), fc.integer({ min: 0, max: 9000 })];
  fc.assert(
    fc.property(...anyRow, (seed, cell, y) => {
      const place = placeRows(seed, cell, -0.3);
      const [row, points] = [new Float64Array(600), new Float64Array(600)];
      sampleRow(place, y, 8, row);
      sampleNoise(
        place,
        row.map((_, x) => 8 * x),
        row.map(() => y),
        points,
      );
      expect(largestDifference(row, points)).toBeLessThan(1e-3);
    }),
  );
});

describe.each([{}, { style: 'ridged', warp: 0.6, stretch: 2 }, { style: 'billowed' }, { warp: 1 }])(
  'noise %j',
  (options) => {
    const layers = [{ type: 'noise', ...options }];

    test.each([
      [129, 129],
      [200, 101],
    ])('is the same landscape at %d × %d and three times as fine', (width, height) => {
      const coarse = heightsOf(layers, { size: [width, height] });
      const fine = heightsOf(layers, { size: [3 * width - 2, 3 * height - 2] });
      const shared = fieldOf({ width, height, spacing: 1 }, (x, y) => fine[3 * y * (3 * width - 2) + 3 * x]).heights;
      const { min, max } = rangeOf(fine);
      expect(mean(coarse.map((value, i) => Math.abs(value - shared[i])))).toBeLessThan(0.006 * (max - min));
    });

    test('spans about its height, around 0', () => {
      const heights = heightsOf(layers, { extent: 12_000, size: 129 });
      const { min, max } = rangeOf(heights);
      expect(max - min).toBeGreaterThan(400);
      expect(max - min).toBeLessThan(800);
      expect(Math.abs(mean(heights))).toBeLessThan(40);
    });
  },
);

test('stretched noise changes least along its direction', () => {
  const change = (direction, step) => {
    const heights = heightsOf([{ type: 'noise', scale: 400, octaves: 1, stretch: 4, direction }]);
    return mean(heights.slice(step).map((value, i) => ((i + step) % 65 ? Math.abs(value - heights[i]) : 0)));
  };
  expect(change(0, 1)).toBeGreaterThan(2.5 * change(0, 65));
  expect(change(90, 65)).toBeGreaterThan(2.5 * change(90, 1));
});

describe('island', () => {
  const plateau = { type: 'remap', min: 200, max: 200 };

  test.each([1, 2, 3, 4])('keeps the middle and puts every edge under the sea, seed %d', (seed) => {
    const layers = [plateau, { type: 'island', radius: 0.3 + 0.3 * seed, irregularity: 1, falloff: 0.3, depth: 30 }];
    const heights = heightsOf(layers, { seed, size: [65, 41], seaLevel: 50 });
    expect(heights[20 * 65 + 32]).toBe(200);
    expect(new Set(heights.filter((_, i) => i < 65 || i >= 40 * 65 || (i + 1) % 65 < 2))).toEqual(new Set([20]));
  });

  test('is a circle of its radius without irregularity', () => {
    const heights = heightsOf([plateau, { type: 'island', radius: 0.6, irregularity: 0 }], { size: 201 });
    expect(heights.filter((value) => value > 0).length / (Math.PI * 60 * 60)).toBeCloseTo(1, 1);
  });
});

describe('terrace', () => {
  const base = fieldOf({ width: 1001, height: 2, spacing: 4 }, (x) => x / 4 - 500);
  const stepped = (options) =>
    evaluate({ version: 1, layers: [{ type: 'terrace', waviness: 0, ...options }] }, { base }).heights.slice(0, 1001);
  const rises = (heights) => heights.slice(1).map((value, i) => value - heights[i]);

  test('turns a ramp into benches and cliffs that never fall', () => {
    const steps = rises(stepped({ sharpness: 0.9 }));
    expect(rangeOf(steps).min).toBeGreaterThanOrEqual(0);
    expect(steps.filter((rise) => rise < 0.3).length).toBeGreaterThan(500);
    expect(rangeOf(steps).max).toBeGreaterThan(5);
  });

  test('makes steps of the given thickness, or of uneven ones', () => {
    const gaps = (unevenness) => {
      const steps = rises(stepped({ thickness: 50, sharpness: 1, unevenness }));
      return rangeOf(rises([...steps.keys()].filter((i) => steps[i] > 3 && !(steps[i + 1] > 3))));
    };
    expect(gaps(0)).toEqual({ min: 50, max: 50 });
    expect(gaps(1).max).toBeGreaterThan(2 * gaps(1).min);
  });

  test('changes nothing at no sharpness', () => {
    expect(stepped({ sharpness: 0, waviness: 1 })).toEqual(base.heights.slice(0, 1001));
  });
});

// Saved recipes and links rely on this. A kernel or a default that changes these bytes needs a new recipe version.
test.each([
  { type: 'noise', seed: 1 },
  { type: 'noise', style: 'ridged', warp: 0.5 },
  { type: 'island' },
  { type: 'terrace' },
  { type: 'rivers' },
])('%j keeps its bytes', (layer) => {
  const { heights, water } = evaluate({ version: 1, size: 129, layers: [{ type: 'noise' }, layer] });
  expect(createHash('sha256').update(heights).update(water).digest('hex').slice(0, 16)).toMatchSnapshot();
});
