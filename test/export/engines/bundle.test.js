import { decode } from 'fast-png';
import { strFromU8 } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { engineBundle } from '../../../src/export/engines/bundle.ts';
import { exportTerrain } from '../../../src/export/export.ts';
import { decodeProject } from '../../../src/formats/project.ts';
import { sizeFor, targetNames } from '../../../src/formats/targets.ts';
import { InputError } from '../../../src/params/input-error.ts';
import { importedRecipe } from '../../../src/recipe/project.ts';
import { parseRecipe } from '../../../src/recipe/schema.ts';
import { ASYMMETRIC, configOf, importers, unpack } from './unpack.js';

const ofSize = (size) => parseRecipe({ version: 1, size });

afterEach(() => vi.useRealTimers());

test.each([
  ['ogre', 600, [513, 513]],
  ['ogre', [1025, 300], [1025, 1025]],
  ['unity', 8193, [4097, 4097]],
  ['unity', 2, [33, 33]],
  ['unreal', 1025, [1009, 1009]],
  ['unreal', [1025, 400], [1009, 505]],
  ['unreal', [300, 8193], [509, 8129]],
  ['terrain3d', 513, [512, 512]],
  ['terrain3d', [2049, 600], [2048, 768]],
  ['hterrain', 33, [65, 65]],
  ['blender', [300, 200], [300, 200]],
])('%s takes %j as %j', (target, size, expected) => {
  expect(sizeFor(target, ofSize(size))).toEqual(expected);
});

test('maxSize caps the size', async () => {
  expect(sizeFor('unreal', ofSize(8193), 4097)).toEqual([4033, 4033]);
  expect(sizeFor('blender', ofSize([401, 201]), 101)).toEqual([101, 51]);
  expect((await unpack('unity', { version: 1, size: 4097 }, { maxSize: 100 })).typed('Resolution')).toBe(65);
});

describe.each(targetNames)('%s', (target) => {
  test('has one heightmap, and a README that lists every other file', async () => {
    const { files, readme } = await unpack(target, ASYMMETRIC);
    const names = Object.keys(files).filter((name) => name !== 'README.txt');
    expect(names.filter((name) => name.startsWith('heightmap'))).toHaveLength(1);
    expect(readme.split('FILES\n')[1].match(/^\S+/gm)).toEqual(names);
    expect(readme).toMatch(/^[ -~\n]+$/);
  });

  test("a recipe's name reaches no file name, README or setting", async () => {
    const plain = await unpack(target, ASYMMETRIC);
    const named = await unpack(target, { ...ASYMMETRIC, name: '../up\nMaxHeight=1' });
    expect(Object.keys(named.files)).toEqual(Object.keys(plain.files));
    expect([named.readme, named.files['terrain.cfg']]).toEqual([plain.readme, plain.files['terrain.cfg']]);
  });

  test('is the same bytes on another day', async () => {
    const first = await unpack(target, ASYMMETRIC);
    vi.setSystemTime(new Date(2031, 5, 5));
    expect(Buffer.compare((await unpack(target, ASYMMETRIC)).bytes, first.bytes)).toBe(0);
  });

  test('the maps of a rectangle cover the same ground as its heightmap', async () => {
    const zip = await unpack(target, { ...ASYMMETRIC, size: [70, 40] });
    const [built, water] = [importers[target](zip), decode(zip.files['water.png'])];
    expect([water.width, water.height]).toEqual([built.width, built.height]);
    let wrong = 0;
    for (let y = 0; y < built.height; y++) {
      for (let x = 0; x < built.width; x++) {
        if (water.data[y * water.width + x] > 0 !== built.at(x, y) < built.sea) wrong++;
      }
    }
    expect(new Set(water.data)).toEqual(new Set([0, 255]));
    // Unity's resampled rows may fall on the other side of a shore.
    expect(wrong / (built.width * built.height)).toBeLessThan(target === 'unity' ? 0.05 : 0.001);
  });
});

test.each([33, 65, 129])("Ogre's terrain.cfg at %i meets the scene manager's rules", async (size) => {
  const zip = await unpack('ogre', { ...ASYMMETRIC, size });
  const config = configOf(zip);
  expect(config).toMatchObject({ PageSource: 'Heightmap', PageSize: `${size}`, PageWorldZ: config.PageWorldX });
  expect([17, 33, 65].filter((tile) => tile < size)).toContain(Number(config.TileSize));
  expect(2 ** config.MaxMipMapLevel).toBeLessThan(Number(config.TileSize));
  expect(decode(zip.files[config.WorldTexture])).toMatchObject({ width: size, height: size, channels: 3 });
  const heightmap = decode(zip.files[config['Heightmap.image']]);
  expect(heightmap.channels).toBe(1);
  expect(new Uint16Array(zip.files['terrain16.raw'].slice().buffer)).toEqual(heightmap.data);
});

test("Ogre's detail texture tiles without a seam", async () => {
  const zip = await unpack('ogre', ASYMMETRIC);
  const { width, data } = decode(zip.files[configOf(zip).DetailTexture]);
  const jump = (at) =>
    Array.from({ length: width }, (_, k) => Math.abs(at(k, 0) - at(k, width - 1))).reduce((a, b) => a + b);
  const pixel = (x, y) => data[3 * (y * width + x)];
  const halfway = jump((k, edge) => pixel(k, edge >> 1));
  expect(jump(pixel)).toBeLessThan(halfway / 2);
  expect(jump((k, edge) => pixel(edge, k))).toBeLessThan(halfway / 2);
});

test.each([
  ['unreal', 127, 'directx'],
  ['blender', 70, 'opengl'],
])('%s gets normals in its own convention', async (target, size, normals) => {
  const recipe = { ...ASYMMETRIC, size };
  const expected = await exportTerrain(evaluate(recipe), recipe, { format: 'png', map: 'normal', normals });
  expect(decode((await unpack(target, recipe)).files['normal.png']).data).toEqual(decode(expected.bytes).data);
});

test("Unreal's components fill the heightmap, and its layer weights sum to 255", async () => {
  const { files, text } = await unpack('unreal', { ...ASYMMETRIC, size: [253, 100] });
  expect(['Section Size', 'Number of Components', 'Overall Resolution'].map(text)).toEqual([
    '63x63 Quads',
    '2 x 1',
    '253 x 127',
  ]);
  const layers = ['grass', 'rock', 'sand', 'snow'].map((layer) => decode(files[`weight_${layer}.png`]).data);
  const sums = Array.from({ length: 253 * 127 }, (_, i) => layers.reduce((sum, layer) => sum + layer[i], 0));
  expect(new Set(sums)).toEqual(new Set([255]));
});

test('Blender gets a mesh of a map that is too long for one', async () => {
  const { files } = await unpack('blender', { version: 1, size: [4200, 5], layers: [{ type: 'hills' }] });
  expect(strFromU8(files['terrain.glb'].subarray(0, 4))).toBe('glTF');
  expect(decode(files['heightmap.png']).width).toBe(4200);
});

test('a project that imports is packed whole', async () => {
  const { recipe, sources } = importedRecipe(evaluate({ ...ASYMMETRIC, size: 65 }), 'valley.tif');
  const { files } = await unpack('unity', recipe, { sources });
  const again = decodeProject(files['project.mgproject']);
  expect(evaluate(again.recipe, again).heights).toEqual(Object.values(sources)[0].heights);
  expect((await unpack('unity', ASYMMETRIC)).files).not.toHaveProperty(['project.mgproject']);
});

test('progress only rises', async () => {
  const shares = [];
  await engineBundle({ recipe: parseRecipe(ASYMMETRIC), sources: {} }, 'ogre', {}, (done) => shares.push(done));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.8);
});

test.each([
  ['godot', {}, /target must be one of ogre/],
  ['constructor', {}, /target must be/],
  ['unity', { bits: 12 }, /bits/],
  ['unity', { range: { min: 5, max: 5 } }, /range/],
  ['unreal', { maxSize: 100 }, /at least 127/],
])('refuses %s with %j before any work', async (target, options, message) => {
  const progress = vi.fn();
  const error = await engineBundle({ recipe: parseRecipe(ASYMMETRIC), sources: {} }, target, options, progress).catch(
    (e) => e,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(progress).not.toHaveBeenCalled();
});
