import { PerspectiveCamera } from 'three';
import { describe, expect, test } from 'vitest';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { Lens } from '../../src/scene/lens.ts';
import { World } from '../../src/scene/world.ts';
import {
  indexFor,
  withFigureMoved,
  withoutFigure,
  withoutPoint,
  withPointAt,
  withPointInserted,
} from '../../src/studio/tools/draw/figure-edits.ts';
import { figuresOf, isDrawn } from '../../src/studio/tools/draw/figures.ts';
import { distance, minus } from '../../src/studio/tools/draw/geometry.ts';
import { dragged, nudged, stepped } from '../../src/studio/tools/draw/gestures.ts';
import { layOut } from '../../src/studio/tools/draw/layout.ts';
import { drawablesOf, layerOn } from '../../src/studio/tools/draw/new-figures.ts';

const at = (x, y, height) => ({ x, y, ...(height === undefined ? {} : { height }) });
const RIDGE = { type: 'ridge', width: 800, points: [at(500, 1000, 200), at(2000, 1000, 400), at(3500, 1000, 300)] };
const HILL = { type: 'landform', x: 2000, y: 2000, radius: 600, height: 300 };
const PAD = { type: 'pad', points: [at(1000, 1000), at(2000, 1000), at(2000, 2000), at(1000, 2000)] };
const ROAD = { type: 'road', width: 10, points: [at(1000, 3000), at(3000, 3000)] };
const recipeOf = (...layers) => parseRecipe({ version: 2, extent: 4096, layers });

/** Looks at ground that rises eastward by `grade`. */
function lensFrom(eye, grade = 0) {
  const heights = Float32Array.from({ length: 65 * 65 }, (_, i) => (i % 65) * 64 * grade);
  const [max, water] = [4096 * grade, new Float32Array(heights.length)];
  const surface = { width: 65, height: 65, spacing: 64, heights, water, look: { exaggeration: 1 } };
  const camera = new PerspectiveCamera(34, 1);
  camera.position.set(...eye);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  return new Lens(new World({ ...surface, range: { min: 0, max }, ceiling: max }), camera, 800, 800);
}

const TOP = [0, 2, 1e-4];
const OBLIQUE = [1, 1.2, 1.6];

function handleOf(recipe, lens, label) {
  const { handles } = layOut(figuresOf(recipe)[0], { lens, gap: 28, open: true });
  return handles.find((handle) => handle.label === label);
}

/** The first layer after that handle is dragged to a place of the map. */
function draggedTo(layer, lens, label, target) {
  const recipe = recipeOf(layer);
  const handle = handleOf(recipe, lens, label);
  return dragged(recipe, handle, lens, minus(lens.toScreen(lens.drape(target)), handle.at)).layers[0];
}

describe('figures', () => {
  test('are found in layers, in groups and in the entries of lists', () => {
    const strikes = { type: 'meteors', strikes: [at(5, 6)] };
    const figures = figuresOf(recipeOf(RIDGE, { type: 'group', layers: [{ ...PAD, name: 'town' }] }, strikes));
    expect(figures.map((figure) => [figure.label, figure.shape, figure.layer, isDrawn(figure)])).toEqual([
      ['Ridge', 'line', [0], true],
      ['town', 'polygon', [1, 0], true],
      ['Meteors, strike 1', 'point', [2], false],
    ]);
  });

  test("include a mask's shapes, which go without their layer", () => {
    const [circle, gradient] = [{ by: 'circle' }, { by: 'gradient', points: [at(0, 0), at(900, 0)] }];
    const recipe = recipeOf({ type: 'noise', mask: circle }, { type: 'noise', mask: [{ by: 'slope' }, gradient] });
    const [round, straight] = figuresOf(recipe);
    expect([round.label, straight.label]).toEqual(['Noise, circle mask', 'Noise, gradient mask']);
    expect(withPointAt(recipe, round, 0, at(7, 8)).layers[0].mask).toMatchObject({ by: 'circle', x: 7, y: 8 });
    expect(withoutFigure(recipe, round).layers[0]).not.toHaveProperty('mask');
    expect(withoutFigure(recipe, straight).layers[1].mask).toMatchObject([{ by: 'slope' }]);
    const { handles } = layOut(straight, { lens: lensFrom(TOP), gap: 28, open: true });
    expect(handles.map(({ kind }) => kind)).toEqual(['point', 'point', 'whole']);
  });

  test('stand in the middle without a position, unless they cover the map', () => {
    const figures = figuresOf(recipeOf({ type: 'landform' }, { type: 'import' }));
    expect(figures).toMatchObject([{ points: [at(2048, 2048)] }]);
  });

  test('are edited where they stand in a group', () => {
    const recipe = recipeOf({ type: 'group', layers: [HILL] });
    const [figure] = figuresOf(recipe);
    expect(withPointAt(recipe, figure, 0, at(-50, 9000)).layers[0].layers[0]).toMatchObject(at(0, 4096));
    expect(withoutFigure(recipe, figure).layers[0].layers).toEqual([]);
  });

  test('keep their shape at the edge of the map', () => {
    const recipe = recipeOf(RIDGE);
    const { points } = withFigureMoved(recipe, figuresOf(recipe)[0], at(2000, -3000)).layers[0];
    expect(points).toEqual([at(1096, 0, 200), at(2596, 0, 400), at(4096, 0, 300)]);
  });

  test('take a new point in the nearest side or past an end, at the height of its neighbours', () => {
    const recipe = recipeOf(RIDGE, PAD);
    const [line, polygon] = figuresOf(recipe);
    expect([at(100, 900), at(1000, 1200), at(4000, 800)].map((point) => indexFor(line, point))).toEqual([0, 1, 3]);
    expect(indexFor(polygon, at(900, 1500))).toBe(4);
    expect(withPointInserted(recipe, line, 1, at(875, 1000)).layers[0].points[1]).toEqual(at(875, 1000, 250));
    expect(withPointInserted(recipe, line, 3, at(4000, 800)).layers[0].points[3]).toEqual(at(4000, 800, 300));
    expect(withoutPoint(recipe, line, 0).layers[0].points).toEqual(RIDGE.points.slice(1));
  });

  test('refuse to cross themselves', () => {
    const recipe = recipeOf(PAD);
    expect(() => withPointAt(recipe, figuresOf(recipe)[0], 0, at(3000, 1500))).toThrow(/crosses itself/);
  });
});

describe.each([
  ['from the top', TOP],
  ['in 3D', OBLIQUE],
])('%s', (_, eye) => {
  const flat = lensFrom(eye);

  test("a road's point follows the pointer over sloping ground", () => {
    const { points } = draggedTo(ROAD, lensFrom(eye, 0.2), 'Road, point 1', at(2500, 1500));
    expect(distance(points[0], at(2500, 1500))).toBeLessThan(1);
    expect(points[1]).toEqual(ROAD.points[1]);
  });

  test('a width, a radius and a turn end under the pointer', () => {
    expect(draggedTo(RIDGE, flat, 'Ridge, width', at(2750, 1700)).width).toBe(1400);
    expect(draggedTo(HILL, flat, 'Landform, radius', at(2900, 2000)).radius).toBe(900);
    expect(draggedTo(HILL, flat, 'Landform, turn', at(2500, 2000)).turn).toBe(-90);
  });

  test('a stalk changes one height in round steps, and that of the whole changes all', () => {
    const recipe = recipeOf(RIDGE);
    const heights = (label, y) =>
      dragged(recipe, handleOf(recipe, flat, label), flat, at(0, y)).layers[0].points.map(({ height }) => height);
    const [first, second, third] = heights('Ridge, point 2 height', -20);
    expect([first, second % 5, third]).toEqual([200, 0, 300]);
    expect(second).toBeGreaterThan(490);
    const sunk = heights('Ridge, all heights', 100);
    expect(sunk[0]).toBeLessThan(0);
    expect(sunk.map((height) => height - sunk[0])).toEqual([0, 200, 100]);
  });

  test('no two handles of a figure hide each other, however narrow it is', () => {
    for (const layer of [RIDGE, ROAD, PAD, HILL, { ...HILL, radius: 5 }]) {
      const { handles } = layOut(figuresOf(recipeOf(layer))[0], { lens: flat, gap: 28, open: true, chosen: 0 });
      for (const [i, one] of handles.entries()) {
        for (const other of handles.slice(i + 1))
          expect(distance(one.at, other.at), `${one.label} and ${other.label}`).toBeGreaterThan(14);
      }
    }
  });
});

test('arrows move a point the way that they point on the screen', () => {
  const recipe = recipeOf(HILL);
  const after = (eye, arrow) => {
    const lens = lensFrom(eye);
    return minus(nudged(recipe, handleOf(recipe, lens, 'Landform, position'), lens, arrow, 1).layers[0], HILL);
  };
  expect([after(TOP, at(1, 0)), after(TOP, at(0, -1))]).toEqual([at(50, 0), at(0, -50)]);
  const fromTheEast = [2, 1, 0];
  expect([after(fromTheEast, at(1, 0)), after(fromTheEast, at(0, -1))]).toEqual([at(0, -50), at(-50, 0)]);
});

test('a pad without a height rises from the ground under it', () => {
  const [recipe, lens] = [recipeOf(PAD), lensFrom(TOP, 0.1)];
  expect(stepped(recipe, handleOf(recipe, lens, 'Pad, point 1'), lens, 1).layers[0].height).toBe(160);
});

test('Draw offers the same layers in both versions, at sizes that suit the map', () => {
  for (const version of [1, 2])
    expect(drawablesOf(version).map(({ type }) => type)).toEqual(['ridge', 'landform', 'stream', 'pad', 'road']);
  const small = parseRecipe({ version: 2, extent: 400 });
  expect(layerOn(small, 'landform', [at(10, 20)])).toMatchObject({ x: 10, y: 20, radius: 60, height: 30 });
});
