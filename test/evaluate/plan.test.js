import { expect, test } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateInSteps, evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { planOf } from '../../src/evaluate/plan.ts';
import { presets } from '../../src/recipe/presets.ts';
import { parseRecipe, upgradeRecipe } from '../../src/recipe/schema.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { mean } from '../terrain/fields.js';

const recipeOf = (layers, world) => parseRecipe({ version: 2, size: 33, layers, ...world });
const keysOf = (recipe) => planOf(recipe).steps.map(({ key }) => key);

test('muted layers and those of no strength make no step, and the rest keep their place', () => {
  const layers = [{ type: 'hills', muted: true }, { type: 'noise', strength: 0 }, { type: 'smooth' }];
  expect(planOf(recipeOf(layers)).steps).toMatchObject([{ place: [2], layer: { type: 'smooth' } }]);
});

test('two versions share no key, so one cache serves both', () => {
  const [first, second] = [1, 2].map((version) => recipeOf([{ type: 'noise' }, { type: 'smooth' }], { version }));
  expect(new Set([...keysOf(first), ...keysOf(second)]).size).toBe(4);
  const cache = new LayerCache(1e6);
  for (const recipe of [first, second, first]) expect(evaluateParsed(recipe, { cache })).toEqual(evaluate(recipe));
  expect(evaluate(first).heights).not.toEqual(evaluate(second).heights);
});

test('only the last two strokes are cached', () => {
  const strokes = Array.from({ length: 5 }, (_, x) => ({ path: [x, 0] }));
  const { steps } = planOf(recipeOf([{ type: 'sculpt', strokes }, { type: 'smooth' }]));
  expect(steps.map(({ isKept }) => isKept)).toEqual([false, false, false, true, true, true]);
});

test('a sketch is planned only for a layer that uses one, and is the same at every size', () => {
  const layers = [{ type: 'noise' }, { type: 'erosion' }];
  expect(planOf(recipeOf(layers.slice(0, 1))).sketch).toBeUndefined();
  for (const size of [65, 1009])
    expect(planOf(recipeOf(layers, { size })).sketch).toEqual(planOf(recipeOf(layers, { size: 129 })));
});

test.each([[undefined], [[]]])('sketches take the same steps as their recipe when %o is read', (fields) => {
  const road = { type: 'road', route: true, points: [100, 900].map((x) => ({ x, y: 100 })) };
  const named = { type: 'group', name: 'sand', layers: [{ type: 'noise' }, { type: 'hills' }] };
  const plan = planOf(recipeOf([named, road]), { fields });
  const [steps, ...others] = [plan, plan.sketch, plan.fineSketch, plan.fineSketch.sketch].map(({ steps }) =>
    steps.map(({ action, place }) => `${action} ${place}`),
  );
  expect(others).toEqual([steps, steps, steps]);
  expect(plan.fineSketch.grid.width).toBe(257);
  expect(planOf(recipeOf([{ ...road, route: false }])).fineSketch).toBeUndefined();
});

test('a field that nothing reads is not kept, and changes no height', () => {
  const recipe = recipeOf([{ type: 'noise' }, { type: 'erosion' }]);
  const [all, none] = [undefined, []].map((fields) => evaluateParsed(recipe, { fields }));
  expect(all.sediment).toHaveLength(33 * 33);
  expect(Object.keys(none).filter((name) => ArrayBuffer.isView(none[name]))).toEqual(['heights', 'water']);
  expect(none.heights).toEqual(all.heights);
});

test.each([1, 2])('a stack of version %d that overflows names the layer', (version) => {
  const doubling = Array.from({ length: 60 }, () => ({ type: 'smooth', radius: 5000, strength: 10 }));
  const layers = [{ type: 'noise', muted: true }, { type: 'noise' }, ...doubling, { type: 'erosion' }];
  expect(() => evaluate({ version, size: 17, layers })).toThrow(/^layers\[\d\d\] \(smooth\) takes the heights beyond/);
});

test.each([
  { type: 'bombardment' },
  { type: 'deposition' },
  { type: 'hills' },
  { type: 'meteors', strikes: Array(30).fill({ x: 1, y: 1 }) },
])('$type reports progress and can be dropped within the layer', async (layer) => {
  const heard = [];
  const checkpoint = () => heard.length > 5 && Promise.reject(new Error('Dropped'));
  const work = evaluateInSteps(recipeOf([layer], { extent: 100 }), {
    checkpoint,
    progress: (done) => heard.push(done),
  });
  await expect(work).rejects.toThrow('Dropped');
  expect(heard.at(-1)).toBeGreaterThan(0);
  expect(heard.at(-1)).toBeLessThan(0.5);
});

test.each(['green-isle', 'alpine-range', 'classic'])('an upgrade of %s keeps its large shapes', (name) => {
  const old = { ...presets[name], size: 65 };
  const upgraded = upgradeRecipe(old);
  expect([old.version, upgraded.version]).toEqual([1, 2]);
  const [before, after] = [old, upgraded].map((recipe) => evaluate(recipe).heights);
  const { min, max } = rangeOf(before);
  expect(mean(after.map((height, i) => Math.abs(height - before[i])))).toBeLessThan(0.1 * (max - min));
});
