import { expect, test } from 'vitest';
import { parseRecipe } from '../../src/index.ts';
import { reframed } from '../../src/recipe/reframe.ts';

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const on = (layers, others) => parseRecipe({ version: 2, size: 65, extent: 1000, layers, ...others });
/** Keeps from 200 to 700 m east, and from 100 to 600 m south. */
const cropped = (recipe) => reframed(recipe, { size: 33, extent: 500 }, { x: 0.2, y: 0.1, width: 0.5, height: 0.5 });

test('what lies within the new edges stays on its ground, and comes back when they do', () => {
  const recipe = on(
    [
      { type: 'group', layers: [{ type: 'road', points: points([250, 150], [700, 600]) }] },
      { type: 'sculpt', strokes: [{ path: [300, 300, 900, 0] }] },
      { type: 'noise', mask: { by: 'circle', x: 400, y: 200 } },
    ],
    { scatter: [{ name: 'pine', mask: [{ by: 'polygon', points: points([300, 300], [400, 300], [400, 400]) }] }] },
  );
  const { recipe: smaller, cut } = cropped(recipe);
  expect(cut).toEqual([]);
  expect(smaller).toMatchObject({
    layers: [
      { layers: [{ points: points([50, 50], [500, 500]) }] },
      { strokes: [{ path: [100, 200, 700, -100] }] },
      { mask: { x: 200, y: 100 } },
    ],
    scatter: [{ mask: [{ points: points([100, 200], [200, 200], [200, 300]) }] }],
  });
  expect(reframed(smaller, recipe, { x: -0.4, y: -0.2, width: 2, height: 2 })).toEqual({ recipe, cut: [] });
});

test('what stood in the middle by default stays there on the ground, and an import still covers the map', () => {
  const { layers } = cropped(on([{ type: 'import' }, { type: 'import', size: 50 }, { type: 'landform' }])).recipe;
  expect(layers.map(({ x, y }) => [x, y])).toEqual([
    [undefined, undefined],
    [300, 400],
    [300, 400],
  ]);
});

test('what reaches past an edge is cut there and named, and no layer is lost', () => {
  const summits = [
    { x: 600, y: 300, height: 100 },
    { x: 800, y: 300, height: 300 },
  ];
  const { recipe, cut } = cropped(
    on([
      { type: 'ridge', points: summits },
      { type: 'pad', points: points([100, 0], [300, 0], [300, 200], [100, 200]) },
      { type: 'road', name: 'far', points: points([800, 800], [900, 900]) },
      { type: 'stream', points: points([650, 200], [900, 200], [900, 400], [0, 400]) },
      { type: 'meteors', strikes: points([300, 300], [50, 50]) },
      { type: 'landform', x: 900, y: 300 },
      { type: 'noise', mask: { by: 'field', name: 'far' } },
    ]),
  );
  expect(cut.map(({ type }) => type)).toEqual(['ridge', 'pad', 'road', 'stream', 'meteors', 'landform']);
  const [ridge, pad, road, stream, meteors, landform] = recipe.layers;
  expect(ridge.points[1]).toMatchObject({ x: 500, y: 200, height: 200 });
  expect(pad.points.map(({ x, y }) => `${x} ${y}`).sort()).toEqual(['0 0', '0 100', '100 0', '100 100']);
  expect(road.points).toEqual([]);
  expect(stream.points).toEqual(points([500, 300], [0, 300]));
  expect(meteors.strikes).toMatchObject(points([100, 200]));
  expect(landform).toMatchObject({ x: 500, y: 200, muted: true });
});
