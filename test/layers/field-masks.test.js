import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateParsed, maskOfLayer } from '../../src/evaluate/evaluate.ts';
import { definitionOf, layerTypes, VERSIONS } from '../../src/layers/index.ts';
import { maskWeights } from '../../src/layers/masks/mask.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { smoothstep } from '../../src/terrain/exact-math.ts';
import { fieldOf, fieldsIn } from '../../src/terrain/fields.ts';

const by = (name, more) => ({ by: 'field', name, ...more });
/** Adds exactly a metre where the mask chooses in full. */
const lift = (mask) => ({
  type: 'group',
  blend: 'add',
  mask,
  layers: [{ type: 'remap', mode: 'clamp', min: 1, max: 1 }],
});
const recipeOf = (layers, more) => parseRecipe({ version: 2, size: 65, layers, ...more });
const chosen = (layers, mask, more) => maskOfLayer(recipeOf([...layers, lift(mask)], more), [layers.length]);
const flags = (values, holds) => values.map((value) => Number(holds(value)));
const GROUND = { type: 'noise', height: 400 };
const HILL = { type: 'landform', name: 'tor', radius: 600 };

test('the distance is exact, and fades over the feather', () => {
  const [width, height, spacing] = [37, 22, 10];
  const samples = fc.array(fc.nat(width * height - 1), { maxLength: 30 });
  const metres = fc.integer({ min: 1, max: 200 });
  fc.assert(
    fc.property(samples, metres, metres, (marked, distance, feather) => {
      const heights = new Float32Array(width * height);
      const sand = heights.map((_, i) => Number(marked.includes(i)));
      const weights = maskWeights({ width, height, spacing, heights, sand }, by('sand', { distance, feather }), {});
      const apart = (i, j) =>
        spacing * Math.hypot((i % width) - (j % width), Math.floor(i / width) - Math.floor(j / width));
      const plain = (i) => 1 - smoothstep(distance, distance + feather, Math.min(...marked.map((j) => apart(i, j))));
      expect(Math.max(...weights.map((weight, i) => Math.abs(weight - plain(i))))).toBeLessThan(1e-3);
    }),
  );
});

test('a share is taken as it is, a depth wherever there is any, and bounds choose between them', () => {
  const layers = [GROUND, { type: 'erosion' }];
  const { sediment, wear, flow } = evaluate(recipeOf(layers));
  expect(chosen(layers, by('sediment'))).toEqual(sediment);
  expect(chosen(layers, by('wear'))).toEqual(flags(wear, (depth) => depth > 0));
  expect(chosen(layers, by('wear', { max: 0 }))).toEqual(flags(wear, (depth) => depth <= 0));
  expect(chosen(layers, by('flow', { min: 1e5, softness: 0 }))).toEqual(flags(flow, (area) => area >= 1e5));
});

test('"near the stream" and "not on the road" are one term each', () => {
  const line = [
    { x: 0, y: 2048 },
    { x: 4096, y: 2048 },
  ];
  const column = (weights) => [24, 30, 32, 34, 40].map((row) => weights[row * 65 + 32]);
  const stream = { type: 'stream', name: 'brook', points: line, meander: 0 };
  expect(column(chosen([stream], by('brook', { distance: 200 })))).toEqual([0, 1, 1, 1, 0]);
  const road = { type: 'road', name: 'pass', points: line, width: 80 };
  expect(column(chosen([road], by('pass', { invert: true })))).toEqual([1, 1, 0, 1, 1]);
});

test.each(['stream', 'road'])('the ground near a %s narrower than a cell is the same at every size', (type) => {
  const layer = {
    type,
    name: 'line',
    width: 6,
    points: [
      { x: 300, y: 500 },
      { x: 3900, y: 3100 },
    ],
  };
  const [coarse, fine] = [65, 257].map((size) => {
    const weights = chosen([layer], by('line', { distance: 300 }), { size });
    return weights.reduce((sum, weight) => sum + weight) / weights.length;
  });
  expect(coarse / fine).toBeCloseTo(1, 0.7);
  expect(fine).toBeGreaterThan(0.15);
});

test('a field is made for a mask even when the caller wants none, in the sketch too', () => {
  const layers = [
    GROUND,
    HILL,
    { type: 'erosion' },
    { type: 'hills', mask: [by('wear'), by('tor')] },
    { type: 'erosion' },
  ];
  const { heights } = evaluateParsed(recipeOf(layers), { fields: [] });
  expect(heights).toEqual(evaluate(recipeOf(layers)).heights);
  expect(heights).not.toEqual(evaluate(recipeOf(layers.toSpliced(3, 1))).heights);
});

describe('names', () => {
  test('an earlier layer hides the field of its name, muted or not, and a later one does not', () => {
    const layers = [GROUND, { type: 'erosion' }];
    const named = { ...HILL, name: 'wear' };
    expect(chosen([...layers, named], by('wear'))).toEqual(chosen([...layers, HILL], by('tor')));
    expect(new Set(chosen([...layers, { ...named, muted: true }], by('wear')))).toEqual(new Set([0]));
    expect(maskOfLayer(recipeOf([...layers, lift(by('wear')), named]), [2])).toEqual(chosen(layers, by('wear')));
  });

  test.each([{ muted: true }, { strength: 0 }])('a maker with %j gives zeros', (off) => {
    const layers = [GROUND, { type: 'erosion', ...off }, { ...HILL, name: 'constructor', ...off }];
    for (const name of ['flow', 'constructor']) expect(new Set(chosen(layers, by(name)))).toEqual(new Set([0]));
  });

  test('one that nothing earlier makes is refused, with the layer and what is available', () => {
    const layers = [
      HILL,
      { type: 'dunes' },
      { type: 'hills', name: 'knolls', mask: [{}, by('pass')] },
      { type: 'road', name: 'pass' },
    ];
    expect(() => recipeOf(layers)).toThrow(
      /^layers\[2\]\.mask\[1\]\.name .* "pass" \(in "knolls"\)\. Available: "tor", "sand"\.$/,
    );
  });

  test.each([
    ['itself', [{ ...HILL, mask: by('tor') }]],
    ['a layer that it holds', [{ type: 'group', mask: by('tor'), layers: [HILL] }]],
    ['the group that holds it', [{ type: 'group', name: 'all', layers: [lift(by('all'))] }]],
    ['water on a dry map', [lift(by('water'))]],
    [
      'water that a group left behind',
      [{ type: 'group', blend: 'add', layers: [{ type: 'lakes' }] }, lift(by('water'))],
    ],
    ['a private field', [{ type: 'lakes' }, lift(by('standing'))]],
  ])('a mask cannot name %s', (_, layers) => {
    expect(() => recipeOf(layers)).toThrow('no earlier layer makes');
  });

  test('layers in a group that starts flat see the fields and the water outside it', () => {
    const layers = [GROUND, HILL, { type: 'erosion' }, { type: 'lakes' }];
    for (const name of ['tor', 'sediment', 'water']) {
      const recipe = recipeOf([...layers, { type: 'group', blend: 'max', layers: [lift(by(name))] }], { seaLevel: 20 });
      expect(maskOfLayer(recipe, [4, 0])).toEqual(chosen(layers, by(name), { seaLevel: 20 }));
    }
  });

  test.each(VERSIONS)('in version %i every layer type declares the fields that it writes', (version) => {
    for (const type of layerTypes) {
      const layer = {
        type,
        ...(type === 'stream' && {
          points: [
            { x: 0, y: 0 },
            { x: 3000, y: 3000 },
          ],
        }),
      };
      const terrain = evaluate({ version, size: 33, seaLevel: 0, layers: [GROUND, layer] });
      const written = fieldsIn(terrain).flatMap(([name]) => (fieldOf(name).isWater ? [] : name));
      expect(definitionOf(type, version).writes ?? [], type).toEqual(expect.arrayContaining(written));
    }
  });
});

describe('water', () => {
  test('is settled before a mask reads it, on a layer or within a group', () => {
    const layers = [GROUND, { type: 'lakes' }, { ...HILL, radius: 2500, height: 900 }];
    const before = evaluate(recipeOf(layers));
    expect(flags(before.water, Boolean)).not.toEqual(flags(evaluate(recipeOf(layers.slice(0, 2))).water, Boolean));
    for (const last of [lift(by('water')), { type: 'group', name: 'whole', mask: [], layers: [lift(by('water'))] }]) {
      const { heights } = evaluate(recipeOf([...layers, last]));
      expect(heights.map((height, i) => Math.round(height - before.heights[i]))).toEqual(flags(before.water, Boolean));
    }
  });

  test('follows the sea level through a cache', () => {
    const cache = new LayerCache(1e8);
    for (const seaLevel of [-50, 50]) {
      const recipe = recipeOf([GROUND, { type: 'hills', mask: by('water') }], { seaLevel });
      expect(evaluateParsed(recipe, { cache }).heights).toEqual(evaluate(recipe).heights);
    }
  });
});
