import { describe, expect, test } from 'vitest';
import { surfaceOf } from '../../src/evaluate/surface.ts';
import { colourMapOf, materialBytes, splatMapOf } from '../../src/evaluate/weights.ts';
import { evaluate, materialsOf, parseRecipe, presets } from '../../src/index.ts';
import { albedoOf } from '../../src/look/albedo.ts';
import { coverMapsOf } from '../../src/look/ground-maps.ts';
import { lookParams } from '../../src/look/look.ts';
import { coverWeights } from '../../src/look/shares.ts';
import { materialListOf } from '../../src/recipe/materials.ts';

const small = (name, change) => parseRecipe({ ...presets[name], size: 97, ...change });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const sumsOf = (maps) => Array.from(maps[0], (_, i) => maps.reduce((sum, map) => sum + map[i], 0));
const island = evaluate(small('emerald-island'));
let alps;

describe.each(lookParams.palette.choices)('%s', (palette) => {
  const recipe = small('emerald-island', { look: { palette } });

  test('weights lie within 0 and 1 and sum to 1, and their bytes to 255', () => {
    const weights = Object.values(materialsOf(island, recipe));
    expect(weights.every((map) => map.every((weight) => weight >= 0 && weight <= 1))).toBe(true);
    expect(sumsOf(weights).filter((sum) => !(Math.abs(sum - 1) < 1e-6))).toEqual([]);
    expect(new Set(sumsOf(materialBytes(island, recipe)))).toEqual(new Set([255]));
  });

  test('its list, written into the recipe, gives the same ground', () => {
    const written = parseRecipe({ ...recipe, materials: materialListOf(recipe) });
    expect(surfaceOf(island, written).coats).toEqual(surfaceOf(island, recipe).coats);
  });
});

test('a sand desert is sand, in its weights and in its splat map', () => {
  const recipe = small('dunes-and-mesas');
  const terrain = evaluate(recipe);
  const weights = materialsOf(terrain, recipe);
  const splat = splatMapOf(terrain, recipe);
  const [grass, , sand] = [0, 1, 2].map((channel) => mean(splat.filter((_, i) => i % 4 === channel)) / 255);
  expect(weights.grass).toBeUndefined();
  expect(mean(weights.sand) + mean(weights['dune-sand'])).toBeGreaterThan(0.5);
  expect(sand).toBeGreaterThan(0.6);
  expect(grass).toBeLessThan(0.05);
});

test.each(['forest', 'scree', 'sand', 'rock', 'snow'])('the edge of %s is a blur of 1, 2, 1 each way', (cover) => {
  // Wide and tall enough for several bands of rows, and no multiple of a vector.
  const recipe = parseRecipe({ ...presets['high-alps'], size: [301, 263], seaLevel: 400 });
  alps ??= evaluate(recipe);
  const { width, height } = alps;
  const sharp = coverWeights(cover, alps, coverMapsOf(alps, recipe));
  const tent = (read, at, count) =>
    at === 0 || at === count - 1 ? read(at) : (read(at - 1) + 2 * read(at) + read(at + 1)) / 4;
  const blurred = (i) =>
    tent((x) => tent((y) => sharp[y * width + x], Math.floor(i / width), height), i % width, width);
  const expected = (i) => (cover === 'sand' ? Math.max(sharp[i], blurred(i)) : blurred(i));
  const materials = [{ name: 'under' }, { name: 'over', mask: { by: 'cover', kind: cover } }];
  const { over } = materialsOf(alps, { ...recipe, materials });
  expect(sharp.some((share) => share > 0.9)).toBe(true);
  expect(over.filter((weight, i) => !(Math.abs(weight - expected(i)) < 1e-6))).toHaveLength(0);
});

test('noise is the same under another name once its seed is stated, and differs between materials', () => {
  const patchesOf = (material) => {
    const materials = [{ name: 'under' }, { ...material, mask: { by: 'noise', min: 0.5 } }];
    const recipe = small('emerald-island', { materials });
    return { seed: materialListOf(recipe)[1].seed, weights: materialsOf(island, recipe)[material.name] };
  };
  const moss = patchesOf({ name: 'moss' });
  expect(patchesOf({ name: 'mud' }).weights).not.toEqual(moss.weights);
  expect(patchesOf({ name: 'mud', seed: moss.seed })).toEqual(moss);
});

describe('on a plain with a pad and a road', () => {
  const at = (x, y) => (y / 10) * 101 + x / 10;
  const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
  const plain = {
    version: 2,
    size: 101,
    extent: 1000,
    layers: [
      { type: 'pad', height: 2, points: points([100, 100], [300, 100], [300, 300], [100, 300]) },
      { type: 'road', name: 'lane', width: 30, points: points([100, 700], [900, 700]) },
    ],
  };
  const terrain = evaluate(plain);
  const circle = { by: 'circle', x: 700, y: 300, radius: 100, feather: 100 };

  test('both are paving, and the ground between them is not', () => {
    const { paving } = materialsOf(terrain, plain);
    expect([at(200, 200), at(500, 700), at(500, 450)].map((i) => paving[i])).toEqual([1, 1, 0]);
  });

  test('a mask can name the road, though the terrain was made before it did', () => {
    const materials = [{ name: 'grass' }, { name: 'gravel', mask: { by: 'field', name: 'lane' } }];
    const { gravel } = materialsOf(terrain, { ...plain, materials });
    expect([at(200, 200), at(500, 700)].map((i) => gravel[i])).toEqual([0, 1]);
  });

  test('each lies over the earlier ones by its mask and its opacity', () => {
    const materials = [{ name: 'a' }, { name: 'b', mask: circle }, { name: '__proto__', opacity: 0.25 }];
    const weights = Object.entries(materialsOf(terrain, { ...plain, materials }));
    const read = (i) => weights.map(([, map]) => map[i]);
    expect(weights.map(([name]) => name)).toEqual(['a', 'b', '__proto__']);
    expect(read(at(700, 300))).toEqual([0, 0.75, 0.25]);
    expect(read(at(200, 500))).toEqual([0.75, 0, 0.25]);
    expect(read(at(850, 300))[1]).toBeCloseTo(0.375, 1);
  });

  test('a stated colour is the one that is exported, and the one that the view is given', () => {
    const materials = [
      { name: 'grass', colour: '#3A6' },
      { name: 'rock', colour: 'cc2010', mask: circle },
    ];
    const recipe = parseRecipe({ ...plain, materials });
    const map = colourMapOf(terrain, recipe);
    const read = (i) => [...map.subarray(3 * i, 3 * i + 3)];
    expect(read(at(200, 500))).toEqual([0x33, 0xaa, 0x66]);
    expect(read(at(700, 300))).toEqual([0xcc, 0x20, 0x10]);
    expect(albedoOf(surfaceOf(terrain, recipe))).toEqual(map);
  });
});

test('a plain heightfield is weighed under the sea of its recipe, and anything else is refused', () => {
  const recipe = { version: 2, size: 33, seaLevel: 30, layers: [{ type: 'hills' }] };
  const terrain = evaluate(recipe);
  const { width, height, spacing, heights } = terrain;
  expect(materialsOf({ width, height, spacing, heights }, recipe)).toEqual(materialsOf(terrain, recipe));
  expect(() => materialsOf(recipe, terrain)).toThrow('terrain must be a heightfield');
});

test.each([
  [[], 'materials is empty'],
  [Array.from({ length: 17 }, (_, k) => ({ name: `m${k}` })), 'at most 16 entries, not 17'],
  [[{ name: 'Rock' }, { name: ' rock' }], 'materials[1].name "rock" is taken'],
  [[{ name: ' ' }], 'materials[0].name must not be empty'],
  [[{ name: 'a', colour: 'red' }], 'materials[0].colour must be a colour'],
  [[{ name: 'a' }, { name: 'b', mask: { by: 'field', name: 'lane' } }], 'no layer makes "lane"'],
])('a faulty list is refused: %#', (materials, message) => {
  expect(() => parseRecipe({ version: 2, materials })).toThrow(message);
});
