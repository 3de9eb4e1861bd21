import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { largestDifference } from '../terrain/fields.js';
import { heightsOf } from './run-layer.js';

const point = fc.tuple(fc.integer({ min: -500, max: 4600 }), fc.integer({ min: -500, max: 4600 }));
const anyStroke = (...brushes) =>
  fc.record({
    brush: fc.constantFrom(...brushes),
    radius: fc.integer({ min: 1, max: 900 }),
    pressure: fc.constantFrom(0.3, 1),
    path: fc.array(point, { minLength: 1, maxLength: 5 }).map((points) => points.flat()),
  });
const sculpted = (strokes, below = [], world = {}) => heightsOf([...below, { type: 'sculpt', strokes }], world);

/** By trying many points along each segment. */
function distanceTo(path, x, y) {
  let least = Math.hypot(path[0] - x, path[1] - y);
  for (let k = 2; k < path.length; k += 2) {
    for (let t = 0; t <= 1; t += 1 / 1024) {
      least = Math.min(
        least,
        Math.hypot(path[k - 2] + (path[k] - path[k - 2]) * t - x, path[k - 1] + (path[k + 1] - path[k - 1]) * t - y),
      );
    }
  }
  return least;
}

test('raise and lower follow the distance to the path', () => {
  fc.assert(
    fc.property(anyStroke('raise', 'lower'), (stroke) => {
      const { brush, radius, pressure, path } = stroke;
      const plain = new Float32Array(81).map((_, i) => {
        const near = Math.max(0, 1 - (distanceTo(path, 512 * (i % 9), 512 * Math.floor(i / 9)) / radius) ** 2);
        return (brush === 'raise' ? 0.5 : -0.5) * radius * pressure * near ** 2;
      });
      expect(largestDifference(sculpted([stroke], [], { size: 9 }), plain)).toBeLessThan(0.5);
    }),
  );
});

test('flatten levels its line to where it began, and smooth evens out only what it touches', () => {
  const rough = [{ type: 'jitter', max: 100 }];
  const before = heightsOf(rough);
  const line = (heights) => heights.subarray(32 * 65 + 16, 32 * 65 + 49);
  const stroke = { radius: 500, pressure: 1, path: [1024, 2048, 3072, 2048] };
  const flat = line(sculpted([{ ...stroke, brush: 'flatten' }], rough));
  expect(
    largestDifference(
      flat,
      flat.map(() => line(before)[0]),
    ),
  ).toBeLessThan(1e-4);
  const smooth = sculpted([{ ...stroke, brush: 'smooth' }], rough);
  expect(Math.max(...line(smooth)) - Math.min(...line(smooth))).toBeLessThan(25);
  expect(smooth.subarray(0, 20 * 65)).toEqual(before.subarray(0, 20 * 65));
});

test('painting through the cache redoes one stroke a step, and equals a fresh evaluation', () => {
  const strokes = fc.sample(anyStroke('raise', 'lower', 'smooth', 'flatten'), 30);
  const cache = new LayerCache(1e8);
  const recipeOf = (painted) =>
    parseRecipe({ version: 1, size: 33, layers: [{ type: 'hills' }, { type: 'sculpt', strokes: painted }] });
  evaluateParsed(recipeOf(strokes), { cache });
  const recipe = recipeOf(strokes.with(-1, { ...strokes.at(-1), path: [...strokes.at(-1).path, 100, 100] }));
  const redone = new Set();
  const { heights } = evaluateParsed(recipe, { cache, progress: (_, layer) => redone.add(layer) });
  expect([...redone].map((layer) => layer.strokes.length)).toEqual([1]);
  expect(heights).toEqual(evaluate(recipe).heights);
});

test('flatten with a core is level all across it, at the given height, and fades to its edge', () => {
  const rough = [{ type: 'jitter', max: 100 }];
  const stroke = { brush: 'flatten', radius: 640, pressure: 1, core: 0.6, path: [2048, 2048] };
  const [before, after] = [heightsOf(rough), sculpted([{ ...stroke, height: 500 }], rough)];
  after.forEach((height, i) => {
    const distance = distanceTo(stroke.path, 64 * (i % 65), 64 * Math.floor(i / 65));
    if (distance <= 0.6 * 640) expect(height).toBeCloseTo(500, 3);
    else if (distance < 640) expect([height > before[i], height < 500]).toEqual([true, true]);
    else expect(height).toBe(before[i]);
  });
  expect(sculpted([stroke], rough)[32 * 65 + 36]).toBeCloseTo(before[32 * 65 + 32], 3);
});
