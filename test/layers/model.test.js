// The rules of the model, as docs/recipes.md states them.
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { definitionOf, layerTypes, VERSIONS } from '../../src/layers/index.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { fieldOf, largestDifference, mean, roughField } from '../terrain/fields.js';
import { heightsOf } from './run-layer.js';

const ADDITIVE = [
  { type: 'hills' },
  { type: 'hills', flattening: 1, valleys: 0.3, island: true },
  { type: 'deposition', particles: 60_000, caldera: 0.2 },
  { type: 'faults' },
];

describe.each(ADDITIVE)('%j', (layer) => {
  test.each([
    [129, 129],
    [193, 97],
  ])('is the same landscape at %d × %d and three times as fine', (width, height) => {
    const coarse = heightsOf([layer], { size: [width, height] });
    const fine = heightsOf([layer], { size: [3 * width - 2, 3 * height - 2] });
    const shared = fieldOf({ width, height, spacing: 1 }, (x, y) => fine[3 * y * (3 * width - 2) + 3 * x]).heights;
    const { min, max } = rangeOf(fine);
    expect(max - min).toBeGreaterThan(50);
    expect(mean(coarse.map((value, i) => Math.abs(value - shared[i])))).toBeLessThan(0.005 * (max - min));
  });

  test('adds to what is there', () => {
    const base = roughField({ width: 65, height: 65, spacing: 64 });
    const sum = heightsOf([layer]).map((value, i) => value + base.heights[i]);
    expect(largestDifference(evaluate({ version: 1, layers: [layer] }, { base }).heights, sum)).toBeLessThan(0.01);
  });

  test("follows the recipe's seed and its own, and nothing else", () => {
    const heights = heightsOf([layer]);
    expect(heightsOf([{ type: 'jitter', muted: true }, layer], { name: 'Other', seaLevel: 5 })).toEqual(heights);
    expect(largestDifference(heightsOf([layer], { seed: 2 }), heights)).toBeGreaterThan(10);
    expect(largestDifference(heightsOf([{ ...layer, seed: 2 }]), heights)).toBeGreaterThan(10);
  });
});

test('moving or removing a layer reshuffles no other', () => {
  const layers = [...ADDITIVE, { type: 'jitter' }];
  const sum = layers.map((layer) => heightsOf([layer])).reduce((a, b) => a.map((value, i) => value + b[i]));
  expect(largestDifference(heightsOf(layers), sum)).toBeLessThan(0.01);
  expect(largestDifference(heightsOf(layers.toReversed()), sum)).toBeLessThan(0.01);
});

/** Either end of a parameter's range, or its default. Counts stop at 2000, to keep the test quick. */
function extremesOf(param) {
  if (param.kind === 'choice') return param.choices;
  if (param.kind === 'flag') return [true, false];
  if (param.kind !== 'number' || param.axis) return [undefined];
  return [undefined, param.min, param.whole ? Math.min(param.max, 2000) : param.max];
}

const MODELS = VERSIONS.flatMap((version) => layerTypes.map((type) => [type, version]));

test.each(MODELS)(
  '%s of version %d gives finite heights for extreme parameters, on tiny and narrow grids',
  (type, version) => {
    const { params, ordered = [] } = definitionOf(type, version);
    const anyLayer = fc
      .record(
        Object.fromEntries(
          Object.entries(params).map(([name, param]) => [name, fc.constantFrom(...extremesOf(param))]),
        ),
      )
      .filter((layer) => ordered.every(([low, high]) => !(layer[low] > layer[high])));
    const anyWorld = fc.record({
      size: fc.constantFrom(2, 3, 17, [2, 40], [40, 2], [9, 5]),
      extent: fc.constantFrom(0.001, 4096, 1e8),
      seaLevel: fc.constantFrom(undefined, 30),
    });
    fc.assert(
      fc.property(anyLayer, anyWorld, (layer, world) => {
        const { heights, water } = evaluate({ version, ...world, layers: [{ type: 'jitter' }, { type, ...layer }] });
        expect([...heights, ...water].every(Number.isFinite)).toBe(true);
      }),
      { numRuns: 40 },
    );
  },
);

// Saved recipes and links rely on this. A kernel or a default that changes these bytes needs a new recipe version.
test.each(['hills', 'deposition', 'faults', 'jitter', 'smooth', 'remap'])('%s keeps its bytes', (type) => {
  const heights = heightsOf([{ type: 'jitter', seed: 1 }, { type }]);
  expect(createHash('sha256').update(heights).digest('hex').slice(0, 16)).toMatchSnapshot();
});
