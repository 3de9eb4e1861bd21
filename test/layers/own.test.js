import { describe, expect, test } from 'vitest';
import {
  createHeightfield,
  defineLayer,
  describeRecipe,
  evaluate,
  exportProject,
  exportTerrain,
  heightAt,
  InputError,
  openFile,
  parseRecipe,
  recipeFromFile,
  recipeFromLink,
  recipeToHash,
  upgradeRecipe,
} from '../../src/index.ts';
import { layerTypes } from './own-types.js';

const recipeOf = (layers, more) => ({ version: 2, size: 33, extent: 3200, layers, ...more });
const run = (layers, more) => evaluate(recipeOf(layers, more), { layerTypes });
const withApply = (apply) => () =>
  evaluate(recipeOf([{ type: 'group', layers: [{ type: 'mine', name: 'odd' }] }]), { layerTypes: { mine: { apply } } });

test('apply gets a plain heightfield, its own values with their defaults, and a seed', () => {
  const calls = [];
  const spy = defineLayer({
    params: { amount: { default: 10 }, isOn: { default: true }, side: { choices: ['east', 'west'] } },
    apply: (...args) => calls.push(args),
  });
  evaluate(recipeOf([{ type: 'hills' }, { type: 'lakes' }, { type: 'spy', amount: 3, name: 'a' }]), {
    layerTypes: { spy },
  });
  expect(calls).toStrictEqual([
    [
      { width: 33, height: 33, spacing: 100, heights: expect.any(Float32Array) },
      { amount: 3, isOn: true, side: 'east' },
      { seed: expect.toSatisfy((seed) => seed === seed >>> 0) },
    ],
  ]);
});

test('it gets strength, mask, mute, a footprint by its name, and groups', () => {
  const mask = { by: 'circle', x: 800, y: 800, radius: 300, feather: 1 };
  const inAndOut = (layers) => [800, 2400].map((x) => heightAt(run(layers), x, 800));
  expect(inAndOut([{ type: 'lift', strength: 0.5, mask }])).toEqual([5, 0]);
  expect(inAndOut([{ type: 'lift', muted: true }])).toEqual([0, 0]);
  expect(
    inAndOut([
      { type: 'lift', name: 'a', mask },
      { type: 'lift', mask: { by: 'field', name: 'a' } },
    ]),
  ).toEqual([20, 0]);
  expect(
    inAndOut([{ type: 'lift' }, { type: 'group', blend: 'max', mask, layers: [{ type: 'lift', amount: 30 }] }]),
  ).toEqual([30, 10]);
});

test("its stream follows the recipe's seed and its own, and no other layer", () => {
  const { heights } = run([{ type: 'grain' }]);
  expect(run([{ type: 'lift', amount: 0 }, { type: 'grain' }]).heights).toEqual(heights);
  expect(run([{ type: 'grain', seed: 1 }]).heights).not.toEqual(heights);
  expect(run([{ type: 'grain' }], { seed: 2 }).heights).not.toEqual(heights);
});

test.each([1, 2])('before layers that use the sketch it does what ours would, in version %i', (version) => {
  const later = [{ type: 'erosion' }, { type: 'rivers' }];
  const ours = run([{ type: 'hills' }, ...later], { version });
  const copy = defineLayer({
    apply(field) {
      field.heights = run([{ type: 'hills' }], { version, size: field.width }).heights;
    },
  });
  expect(evaluate(recipeOf([{ type: 'copy' }, ...later], { version }), { layerTypes: { copy } })).toEqual(ours);
});

describe('under the rules of the map', () => {
  test.each(['grain', 'dome'])('%s tiles and turns', (type) => {
    const { heights } = run([{ type }], { wrap: true, symmetry: 'half-turn' });
    expect(heights.toReversed()).toEqual(heights);
    expect(heights.subarray(0, 33)).toEqual(heights.subarray(-33));
    expect(new Set(heights).size).toBeGreaterThan(5);
  });

  test('what is placed stands in full on every side, and comes out beyond the seam', () => {
    const mirrored = run([{ type: 'dome', x: 2800, y: 1000 }], { symmetry: 'mirror-x' });
    expect([2800, 400].map((x) => heightAt(mirrored, x, 1000))).toEqual([100, 100]);
    const wrapped = run([{ type: 'dome', x: 100, y: 1000 }], { wrap: true });
    expect([100, 300, 3100].map((x) => heightAt(wrapped, x, 1000))).toEqual([100, 75, 75]);
  });

  test('one that goes by the ground alone is left as it is', () => {
    const steps = { apply: ({ heights }) => heights.set(heights.map((height) => 20 * Math.round(height / 20))) };
    const recipe = recipeOf([{ type: 'noise' }, { type: 'steps' }], { wrap: true });
    expect(evaluate(recipe, { layerTypes: { steps } }).heights.every((height) => height % 20 === 0)).toBe(true);
  });
});

test('every function takes its recipe', async () => {
  const recipe = recipeOf([{ type: 'group', layers: [{ type: 'dome' }] }], { version: 1 });
  const parsed = parseRecipe(recipe, { layerTypes });
  const terrain = evaluate(recipe, { layerTypes });
  expect(evaluate({ ...parsed })).toEqual(terrain);
  expect(evaluate(upgradeRecipe(parsed))).toEqual(terrain);
  expect(describeRecipe(recipe, { layerTypes })).toMatch(/dome: Raises a dome\.\n +x 1000 m, y 1000 m, radius 400 m/);
  expect(evaluate(recipeFromLink(recipeToHash(parsed), { layerTypes }))).toEqual(terrain);

  const png = await exportTerrain(terrain, recipe, { format: 'png' });
  expect((await exportProject({ recipe, layerTypes }, { format: 'png' })).bytes).toEqual(png.bytes);
  expect(evaluate(recipeFromFile(png.bytes, { layerTypes }))).toEqual(terrain);
  for (const format of ['png', 'json', 'mgproject']) {
    const { bytes } = await exportProject({ recipe: parsed }, { format });
    const opened = await openFile(bytes, `a.${format}`, { layerTypes });
    expect([evaluate(opened.recipe), opened.notices]).toEqual([terrain, []]);
  }
  const zip = await exportProject({ recipe, layerTypes }, { format: 'zip', target: 'unity', size: [65, 40] });
  expect(zip.extension).toBe('zip');
  const { heightmap, notices } = await openFile(png.bytes, 'a.png');
  expect([heightmap.format, notices[0]]).toEqual([
    expect.stringMatching(/png/i),
    expect.stringContaining('another program'),
  ]);
});

test('a type is known only where it is given', () => {
  run([{ type: 'lift' }]);
  expect(() => evaluate(recipeOf([{ type: 'lift' }]))).toThrow('layers[0].type "lift" is not a layer type');
  const base = createHeightfield(3, 2, 1);
  expect(evaluate(recipeOf([{ type: 'lift' }]), { base, layerTypes }).heights).toEqual(new Float32Array(6).fill(10));
});

test.each([
  [{ type: 'lfit' }, 'Did you mean "lift"?'],
  [{ type: 'toString' }, 'is not a layer type'],
  [{ type: 'lift', amount: 101, name: 'a' }, 'layers[0].amount must be a number from 0 to 100 m, not 101 (in "a")'],
  [{ type: 'lift', amuont: 1 }, 'layers[0].amuont is not a known key. Did you mean "amount"?'],
  [{ type: 'dome', radius: '4' }, 'layers[0].radius must be a number in m, not "4"'],
  [{ type: 'dome', x: 4000 }, 'layers[0].x is off the map'],
])('the layer %j is refused', (layer, message) => {
  expect(() => run([layer])).toThrow(message);
});

test.each([
  [{ a: 10 }, 'params.a must be an object such as { default: 10 }, not 10'],
  [{ a: { defualt: 1 } }, 'params.a.defualt is not a key of a number. Did you mean "default"?'],
  [{ a: { default: 5, max: 3 } }, 'params.a.default must be a number, 3 or less, not 5'],
  [{ a: { default: 0.5, whole: true } }, 'params.a.default must be a whole number, not 0.5'],
  [{ a: { min: 2, max: 1 } }, 'params.a.min must be at most max (1), not 2'],
  [{ a: { min: '0' } }, 'params.a.min must be a number, not "0"'],
  [{ a: { default: true, max: 1 } }, 'params.a.max is not a key of a flag'],
  [{ a: { default: 'east' } }, 'give a number, or list the choices'],
  [{ a: { choices: [] } }, 'params.a.choices must be a list of one or more words'],
  [{ a: { choices: ['b'], default: 'c' } }, 'params.a.default must be one of "b", not "c"'],
  [{ strength: { default: 1 } }, 'params.strength needs another name'],
])('the params %j are refused', (params, message) => {
  expect(() => defineLayer({ params, apply() {} })).toThrow(message);
});

test('wrong layer types are refused by name', () => {
  const using = (types) => () => evaluate({ version: 2, size: 2 }, { layerTypes: types });
  expect(using({ hills: layerTypes.lift })).toThrow('layerTypes.hills needs another name');
  expect(using({ mine: {} })).toThrow('layerTypes.mine: apply must be a function');
  expect(using({ mine: { apply() {}, parms: {} } })).toThrow('Did you mean "params"?');
  for (const types of [[layerTypes.lift], layerTypes.lift, new Map()])
    expect(using(types)).toThrow('layerTypes must be an object of layer types by name');
});

test.each([
  [({ heights }) => heights.fill(Number.NaN, 35), 'apply left NaN at column 2, row 1'],
  [async () => {}, 'apply must finish before it returns'],
  [({ heights }) => heights.map(() => 1), 'apply must change field.heights in place'],
  [(field) => Object.assign(field, { heights: [1] }), 'apply must leave 1089 heights in the field, not 1'],
])('a faulty apply is an error that names the layer: %s', (apply, message) => {
  expect(withApply(apply)).toThrow(`layers[0].layers[0] (mine) "odd": ${message}`);
});

test('what apply throws is the cause of an error that names the layer', () => {
  const cause = new RangeError('too steep');
  const fail = withApply(() => {
    throw cause;
  });
  expect(fail).toThrow(InputError);
  expect(fail).toThrow(expect.objectContaining({ message: 'layers[0].layers[0] (mine) "odd": too steep', cause }));
});
