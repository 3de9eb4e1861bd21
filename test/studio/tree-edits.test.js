import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { layerTypes } from '../../src/layers/index.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { allLayers, layerAt } from '../../src/recipe/tree.ts';
import { pathTo, withLayerMoved, withNewLayer, withValue } from '../../src/studio/state/edits.ts';
import { startingFigure, startingLayer, withPointAfter } from '../../src/studio/state/figures.ts';
import { LayerSelection } from '../../src/studio/state/layer-selection.ts';
import { soloed } from '../../src/studio/state/solo.ts';
import { Store } from '../../src/studio/state/store.ts';
import {
  gapBeside,
  withDuplicate,
  withGroupAround,
  withName,
  withUngrouped,
} from '../../src/studio/state/tree-edits.ts';

const layerOf = (layer) => (typeof layer === 'string' ? { type: layer } : layer);
const recipeOf = (...layers) => parseRecipe({ version: 2, size: 17, layers: layers.map(layerOf) });
const group = (values, ...layers) => ({ type: 'group', ...values, layers: layers.map(layerOf) });
const hills = (name) => ({ type: 'hills', name });
const outline = ({ layers }) =>
  layers.map((layer) => (layer.name ?? layer.type) + (layer.layers ? `(${outline(layer)})` : '')).join(' ');

const nested = recipeOf(hills('a'), group({ name: 'g' }, hills('b'), group({ name: 'h' }, hills('c'))), hills('d'));

test('layers that are added in any order end in their natural one', () => {
  const natural = ['ridge', 'erosion', 'glacier', 'rock', 'coast', 'rivers', 'stream', 'pad', 'road'];
  for (const stride of [1, 2, 4, 5, 7, 8]) {
    const added = natural.map((_, index) => natural[(index * stride + 4) % natural.length]);
    const recipe = added.reduce((recipe, type) => withNewLayer(recipe, { type }), recipeOf('noise'));
    expect(outline(recipe)).toBe(`noise ${natural.join(' ')}`);
  }
});

test.each([
  [['noise', 'thermal', 'lakes'], 'noise landform thermal lakes'],
  [[group({}, 'noise', 'erosion')], 'group(noise landform erosion)'],
  [['noise', group({}, 'erosion')], 'noise landform group(erosion)'],
  [[group({ strength: 0.5 }, 'noise', 'erosion')], 'landform group(noise erosion)'],
  [[group({ blend: 'add' }, 'noise', 'erosion')], 'group(noise erosion) landform'],
])('a sketch among %j goes before what weathers it', (layers, expected) => {
  expect(outline(withNewLayer(recipeOf(...layers), { type: 'landform' }))).toBe(expected);
});

test.each([
  ['hills', ['erosion', 'stream', 'pad', 'road'], 'erosion hills stream pad road'],
  ['terrace', ['noise', group({}, 'pad', 'road')], 'noise terrace group(pad road)'],
  ['hills', ['pad', 'smooth'], 'pad smooth hills'],
  ['hills', ['erosion', 'rivers'], 'erosion rivers hills'],
  ['meteors', ['noise', 'road'], 'noise road meteors'],
])('a new %s among %j buries nothing that ends the recipe, unless it is aimed', (type, layers, expected) => {
  expect(outline(withNewLayer(recipeOf(...layers), { type }))).toBe(expected);
});

test('stepping down visits every row, stepping up retraces them, and the layer stays open', () => {
  const store = new Store(nested);
  const selection = new LayerSelection(store);
  const walk = (step) => {
    const seen = [outline(store.recipe)];
    for (;;) {
      const gap = gapBeside(store.recipe.layers, selection.place, step, () => false);
      if (!gap) return seen;
      store.commit(withLayerMoved(store.recipe, selection.place, gap));
      seen.push(outline(store.recipe));
    }
  };
  const down = walk(1);
  expect(down).toEqual([
    'a g(b h(c)) d',
    'g(a b h(c)) d',
    'g(b a h(c)) d',
    'g(b h(a c)) d',
    'g(b h(c a)) d',
    'g(b h(c) a) d',
    'g(b h(c)) a d',
    'g(b h(c)) d a',
  ]);
  expect(walk(-1)).toEqual(down.toReversed());
});

test('a group stays folded as it shifts, and unfolds for a new layer', () => {
  const store = new Store(nested);
  const selection = new LayerSelection(store);
  selection.fold([1, 1], true);
  store.commit(withLayerMoved(store.recipe, [0], [1, 0]));
  expect([selection.isFolded([0]), selection.isFolded([0, 2])]).toEqual([false, true]);
  store.commit(withNewLayer(store.recipe, { type: 'smooth' }, [0, 2, 0]));
  expect([selection.place, selection.isFolded([0, 2])]).toEqual([[0, 2, 0], false]);
});

test('grouping, ungrouping and copying keep every layer', () => {
  expect(outline(withGroupAround(nested, [1, 0]))).toBe('a g(group(b) h(c)) d');
  expect(outline(withUngrouped(nested, [1]))).toBe('a b h(c) d');
  expect(outline(withDuplicate(withDuplicate(nested, [1, 1]), [1, 1]))).toBe(
    'a g(b h(c) h copy 2(c copy 2) h copy(c copy)) d',
  );
  expect(withLayerMoved(nested, [1], [1, 1, 0])).toBe(nested);
});

test('a name is trimmed, cleared, or refused when it is taken', () => {
  expect(outline(withName(nested, [1, 0], ' town '))).toBe('a g(town h(c)) d');
  expect(outline(withName(nested, [1, 0], ' '))).toBe('a g(hills h(c)) d');
  expect(() => withName(nested, [0], 'c ')).toThrow('Another layer is already called "c"');
});

test('one end of a range pushes the other along in a group too', () => {
  const { layers } = withValue(nested, pathTo([1, 1, 0], 'minRadius'), 5000);
  expect(layerAt(layers, [1, 1, 0]).maxRadius).toBe(5000);
});

test.each([
  [[1, 0], ['hills']],
  [[1], ['hills', 'smooth']],
  [
    [1, 1],
    ['faults', 'hills', 'smooth'],
  ],
  [[2], ['faults', 'hills', 'smooth', 'terrace']],
  [[3], ['noise']],
])('soloing %j shows %j', (place, shown) => {
  const recipe = recipeOf('faults', group({}, 'hills', 'smooth'), 'terrace', { type: 'noise', muted: true });
  expect(evaluate(soloed(recipe, place)).heights).toEqual(evaluate(recipeOf(...shown)).heights);
});

test('every type and both ready figures start valid on a narrow map', () => {
  const narrow = parseRecipe({ version: 2, size: [129, 9], extent: 100 });
  const types = layerTypes.filter((type) => type !== 'import');
  const figures = [
    { type: 'ridge', points: startingFigure(narrow, 'line') },
    { type: 'pad', points: startingFigure(narrow, 'polygon') },
  ];
  const added = [...types.map((type) => startingLayer(narrow, type)), ...figures];
  expect(added.reduce((recipe, layer) => withNewLayer(recipe, layer), narrow).layers).toHaveLength(added.length);
});

test('masks follow a new name, and those in a copy follow the copy', () => {
  const masked = { type: 'smooth', mask: [{ by: 'field', name: 'a' }] };
  const recipe = recipeOf(group({}, hills('a'), masked), masked);
  const namesRead = ({ layers }) => allLayers(layers).flatMap(({ layer }) => layer.mask?.[0].name ?? []);
  expect(namesRead(withName(recipe, [0, 0], 'b'))).toEqual(['b', 'b']);
  expect(namesRead(withDuplicate(recipe, [0]))).toEqual(['a', 'a copy', 'a']);
});

test('a point is added halfway, past the end of a line, or before an end that is at the edge', () => {
  const point = (x, height) => ({ x, y: 0, height });
  const after = (index, ...points) => withPointAfter(nested, 'line', points, index);
  expect(after(0, point(0, 10), point(100, 30))[1]).toEqual(point(50, 20));
  expect(after(1, point(0, 10), point(100, 30))[2]).toEqual(point(150, 30));
  expect(after(1, point(0, 10), point(4096, 30))[1]).toEqual(point(2048, 20));
});
