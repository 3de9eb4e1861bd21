import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateParsed, maskOfLayer } from '../../src/evaluate/evaluate.ts';
import { describeRecipe } from '../../src/recipe/describe.ts';
import { reshaped } from '../../src/recipe/resize.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { largestDifference, mean } from '../terrain/fields.js';

const GROUND = { type: 'noise' };
const HILLS = { type: 'hills', count: 40, maxHeight: 150 };
const recipeOf = (layers, world) => parseRecipe({ version: 2, size: 33, layers, ...world });
const make = (...layers) => evaluate(recipeOf(layers));
const group = (layers, rest) => ({ type: 'group', layers, ...rest });

test('a plain group changes no byte, water included', () => {
  const layers = [{ type: 'erosion' }, { type: 'lakes' }, { type: 'smooth' }, { type: 'rivers' }];
  expect(make(GROUND, group([layers[0], group(layers.slice(1, 3))]), layers[3])).toEqual(make(GROUND, ...layers));
});

test.each([
  ['add', (a, b) => a + b],
  ['max', Math.max],
  ['min', Math.min],
  ['replace', (_, b) => b],
])('%s meets the ground with what its layers make on flat ground', (blend, meet) => {
  const layers = [HILLS, { type: 'erosion' }];
  const [ground, inner] = [make(GROUND).heights, make(...layers).heights];
  const expected = ground.map((height, i) => meet(height, inner[i]));
  expect(largestDifference(make(GROUND, group(layers, { blend })).heights, expected)).toBeLessThan(1e-3);
});

test('one mask and one strength serve all of it, and the mask reads the ground before it', () => {
  const layers = [HILLS, { type: 'smooth', radius: 200 }];
  const recipe = recipeOf([GROUND, group(layers, { strength: 0.5, mask: { min: 0 } })]);
  const [before, after, weights] = [make(GROUND).heights, make(GROUND, ...layers).heights, maskOfLayer(recipe, [1])];
  const expected = before.map((height, i) => height + 0.5 * weights[i] * (after[i] - height));
  expect(largestDifference(evaluate(recipe).heights, expected)).toBeLessThan(1e-3);
});

test("a mask within a group reads the group's own ground", () => {
  const masked = { type: 'jitter', mask: { min: 50 } };
  const within = recipeOf([GROUND, group([HILLS, masked], { blend: 'max' })]);
  expect(maskOfLayer(within, [1, 1])).toEqual(maskOfLayer(recipeOf([HILLS, masked]), [1]));
});

test('a lake settles on the ground that a group leaves', () => {
  const [direct, grouped] = [HILLS, group([HILLS], { blend: 'add' })].map(
    (layer) => make(GROUND, { type: 'lakes' }, layer).water,
  );
  expect(mean(direct)).toBeGreaterThan(0);
  expect(largestDifference(grouped, direct)).toBeLessThan(0.01);
});

test('any tree of layers gives the same from a cache as afresh', () => {
  const { layer } = fc.letrec((tie) => ({
    layer: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(HILLS, { type: 'jitter' }, { type: 'lakes' }, { type: 'erosion' }, { type: 'rivers' }),
      fc.record(
        {
          type: fc.constant('group'),
          layers: fc.array(tie('layer'), { maxLength: 2 }),
          blend: fc.constantFrom('through', 'add', 'max'),
          strength: fc.constant(0.5),
          mask: fc.constant({ min: 20 }),
          muted: fc.boolean(),
        },
        { requiredKeys: ['type', 'layers'] },
      ),
    ),
  }));
  const cache = new LayerCache(1e7);
  fc.assert(
    fc.property(fc.array(layer, { maxLength: 3 }), fc.constantFrom(undefined, -50), (layers, seaLevel) => {
      const recipe = recipeOf([GROUND, ...layers], { size: 17, seaLevel });
      expect(evaluateParsed(recipe, { cache })).toEqual(evaluate(recipe));
    }),
    { numRuns: 60 },
  );
});

test('a footprint is kept only when it is asked for, and is where the layer acted', () => {
  const dig = { type: 'meteors', strikes: [{ x: 1024, y: 1024, power: 12 }] };
  const recipe = recipeOf([GROUND, group([dig], { name: 'pit' }), { type: 'lakes', name: 'tarns' }]);
  expect(evaluate(recipe).footprints).toBeUndefined();
  const { footprints, water, heights } = evaluateParsed(recipe, { fields: ['pit', 'tarns'] });
  expect([footprints.pit[8 * 33 + 8], footprints.pit[24 * 33 + 24]]).toEqual([1, 0]);
  expect(footprints.tarns).toEqual(water.map(Math.sign));
  expect(largestDifference(heights, evaluate(recipe).heights)).toBe(0);
});

test('positions within groups are checked, moved and described', () => {
  const struck = (x) => [group([group([{ type: 'meteors', strikes: [{ x, y: 5 }] }])])];
  expect(() => recipeOf(struck(5000))).toThrow('layers[0].layers[0].layers[0].strikes[0].x is off the map');
  expect(reshaped(recipeOf(struck(100)), { extent: 8192 }).layers[0].layers[0].layers[0].strikes[0].x).toBe(200);
  expect(describeRecipe(recipeOf(struck(100)))).toContain('1.1.1. meteors');
});

test('a repeated name, too deep a group and too many layers are refused by their place', () => {
  const nested = (depth) => (depth ? group([nested(depth - 1)]) : HILLS);
  expect(() => make({ ...HILLS, name: 'a' }, group([{ ...HILLS, name: 'a' }]))).toThrow(
    'layers[1].layers[0].name "a" is taken: layers[0] has it',
  );
  expect(make(nested(8))).toEqual(make(HILLS));
  expect(() => make(nested(2000))).toThrow(
    /^(layers\[0\]\.){8}layers\[0\] is a group too deep: groups nest at most 8 deep/,
  );
  expect(() => make(...Array(2).fill(group(Array(600).fill(HILLS))))).toThrow(
    'layers[1].layers takes the recipe past 1000',
  );
  expect(() => make({ ...HILLS, layers: [] })).toThrow('layers[0].layers is not a known key');
  expect(() => make({ ...HILLS, name: 'downs', count: -1 })).toThrow(/^layers\[0\].count must be .* \(in "downs"\)$/);
});

test("every fault in a named layer gives the layer's name", () => {
  const name = 'downs';
  const buried = (depth) => (depth ? group([buried(depth - 1)]) : { ...group([]), name });
  expect(() => make(buried(8))).toThrow(/too deep.* \(in "downs"\)$/);
  expect(() => make({ ...HILLS, name, minRadius: 9, maxRadius: 3 })).toThrow(/at most maxRadius.* \(in "downs"\)$/);
  expect(() => make({ type: 'landform', name, x: -1, y: 0 })).toThrow(/off the map.* \(in "downs"\)$/);
  const swelling = Array.from({ length: 60 }, (_, k) => ({
    type: 'smooth',
    name: `s${k}`,
    radius: 2000,
    strength: 10,
  }));
  expect(() => make(HILLS, ...swelling)).toThrow(/^layers\[\d+\] \(smooth\) "s\d+" takes the heights beyond/);
});
