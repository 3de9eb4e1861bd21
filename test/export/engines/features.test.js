// Materials, water, scatter and paths, read as each engine would, beside the library's own.
import { WebIO } from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import { decode } from 'fast-png';
import { strFromU8 } from 'fflate';
import { validateBytes } from 'gltf-validator';
import Papa from 'papaparse';
import { FloatType, Quaternion, Triangle, Vector3 } from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { targetNames } from '../../../src/formats/targets.ts';
import { partsOf } from '../../../src/formats/write/meshes/models.ts';
import { waterShapes } from '../../../src/formats/write/meshes/water.ts';
import { evaluate, exportTerrain, materialsOf, scatterOf } from '../../../src/index.ts';
import { MODEL_NAMES } from '../../../src/look/models.ts';
import { palettes } from '../../../src/look/palettes.ts';
import { rowsOf } from '../../formats/terrains.js';
import { ASYMMETRIC, importers, unpack } from './unpack.js';
import { VALLEY } from './valley.js';

const NAMES = VALLEY.materials.map(({ name }) => name);
const readGlb = async (bytes) =>
  (await new WebIO().registerExtensions([EXTMeshGPUInstancing]).readBinary(bytes)).getRoot();
const rowsIn = (csv) => Papa.parse(strFromU8(csv), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
const largestGap = (ours, theirs) => {
  expect(ours.length).toBeGreaterThan(0);
  expect(ours).toHaveLength(theirs.length);
  const flat = theirs.flat();
  return ours.flat().reduce((most, value, i) => Math.max(most, Math.abs(value - flat[i])), 0);
};

const greys =
  (prefix) =>
  ({ files }) =>
    NAMES.map((name) => decode(files[`${prefix}_${name}.png`])).map(
      ({ width, data }) =>
        (x, y) =>
          data[y * width + x] / 255,
    );
const splats = ({ files }) =>
  NAMES.map((_, k) => {
    const { width, data } = decode(files[`splat_${(k >> 2) + 1}.png`]);
    return (x, y) => data[4 * (y * width + x) + (k % 4)] / 255;
  });

/**
 * For each engine: a place in its world as metres east, south and up from the map's corner; what its importer does to a
 * model's vertex; the turn of a clockwise degree; and each material's weight at a pixel.
 */
const engines = {
  ogre: {
    back: ([x, y, z], { half, floor }) => [x + half.x, z + half.y, y + floor],
    clockwise: -1,
    weights({ files }) {
      const blends = NAMES.map((name, k) => k > 0 && decode(files[`blend_${name}.png`]));
      const hides = (k, x, y) => (k > 0 ? blends[k].data[y * blends[k].width + x] / 255 : 1);
      return NAMES.map(
        (_, k) => (x, y) =>
          NAMES.reduce((left, _, over) => left * (over > k ? 1 - hides(over, x, y) : 1), hides(k, x, y)),
      );
    },
  },
  unity: { back: ([x, y, z], { half }) => [x, 2 * half.y - z, y], imports: ([x, y, z]) => [-x, y, z], clockwise: 1 },
  unreal: {
    back: ([x, y, z], { half }) => [x / 100 + half.x, y / 100 + half.y, z / 100],
    imports: ([x, y, z]) => [100 * x, 100 * z, 100 * y],
    clockwise: 1,
    weights: greys('weight'),
  },
  terrain3d: { back: ([x, y, z]) => [x, z, y], clockwise: -1 },
  hterrain: { back: ([x, y, z]) => [x, z, y], clockwise: -1, weights: splats },
  blender: {
    back: ([x, y, z], { half }) => [x + half.x, half.y - y, z],
    imports: ([x, y, z]) => [x, -z, y],
    clockwise: -1,
    weights: greys('weight'),
  },
};

async function cornersOfWater({ files }) {
  if (files['water.obj']) {
    const { children } = new OBJLoader().parse(strFromU8(files['water.obj']));
    return children.flatMap(({ geometry }) => rowsOf(geometry.attributes.position.array, 3));
  }
  expect((await validateBytes(files['water.glb'])).issues).toMatchObject({ numErrors: 0, numWarnings: 0 });
  return (await readGlb(files['water.glb'])).listMeshes().flatMap(cornersOf);
}

function cornersOf(mesh) {
  const [surface] = mesh.listPrimitives();
  return [...surface.getIndices().getArray()].map((i) => surface.getAttribute('POSITION').getElement(i, []));
}

const cornersOfShape = ({ positions, triangles }) => triangles.map((i) => positions.slice(3 * i, 3 * i + 3));
const trianglesOf = (corners) =>
  rowsOf(Float64Array.from(corners.flat()), 9).map(
    (at) => new Triangle(...[0, 3, 6].map((k) => new Vector3().fromArray(at, k))),
  );

describe.each(targetNames)('%s', (target) => {
  const { imports = (vertex) => vertex, clockwise, weights } = engines[target];
  let zip, recipe, terrain, back;
  beforeAll(async () => {
    zip = await unpack(target, VALLEY);
    recipe = JSON.parse(strFromU8(zip.files['recipe.json']));
    terrain = evaluate(recipe);
    const { width, height, spacing, sea } = importers[target](zip);
    const half = { x: ((width - 1) * spacing[0]) / 2, y: ((height - 1) * spacing[1]) / 2 };
    const floor = sea - Number(zip.text('Sea level').split(' = ')[1]);
    back = (place) => engines[target].back(place, { half, floor });
  });

  test('has the sites of scatterOf, in its axes and units', () => {
    const [rows, sites] = [rowsIn(zip.files['scatter.csv']), scatterOf(terrain, recipe)];
    expect(rows.map(({ name, id }) => [name, id])).toEqual(sites.map(({ name }, n) => [name, n + 1]));
    const found = rows.map(({ x, y, z, scale, turn }) => [...back([x, y, z]), scale, (360 + clockwise * turn) % 360]);
    expect(
      largestGap(
        found,
        sites.map(({ x, y, height, scale, turn }) => [x, y, height, scale, turn]),
      ),
    ).toBeLessThan(0.01);
    expect(zip.readme).toContain(`- hut, ${sites.filter(({ name }) => name === 'hut').length} sites, 14 m tall`);
  });

  test('has the paths, in its axes and units', () => {
    const { features } = JSON.parse(strFromU8(zip.files['paths.geojson']));
    const perMetre = target === 'unreal' ? 100 : 1;
    expect(features.find(({ properties }) => properties.name === 'pass').properties.width).toBe(16 * perMetre);
    const points = terrain.paths.flatMap((path) => path.points.map(({ x, y, height }) => [x, y, height]));
    expect(
      largestGap(
        features.flatMap(({ geometry }) => geometry.coordinates.map(back)),
        points,
      ),
    ).toBeLessThan(0.01);
  });

  test('has the water as a mesh that faces up, and lands in its place', async () => {
    const [corners, shapes] = [await cornersOfWater(zip), waterShapes(terrain)];
    expect(shapes.map(([name]) => name)).toEqual(expect.arrayContaining(['sea', 'rivers']));
    const expected = shapes.flatMap(([, shape]) => cornersOfShape(shape)).map(([x, up, y]) => [x, y, up]);
    expect(largestGap(corners.map(imports).map(back), expected)).toBeLessThan(0.01);
    expect(trianglesOf(corners).filter((each) => each.getArea() > 0.01 && each.getNormal(new Vector3()).y < 0)).toEqual(
      [],
    );
  });

  // Unity's are resampled and Terrain3D's are packed, so they have tests of their own.
  if (weights)
    test("has each material's weight", () => {
      const expected = Object.values(materialsOf(terrain, recipe)).map((each) => [...each]);
      const found = weights(zip).map((at, k) =>
        expected[k].map((_, i) => at(i % terrain.width, Math.floor(i / terrain.width))),
      );
      expect(largestGap(found, expected)).toBeLessThan(2.5 / 255);
    });

  test('has a README that lists every file, and every material in order', () => {
    expect(zip.readme.split('FILES\n')[1].match(/^\S+/gm)).toEqual(Object.keys(zip.files).slice(0, -1));
    for (const [k, name] of NAMES.entries())
      expect(zip.readme).toMatch(new RegExp(`^${k + 1}\\. ${name}, #\\w{6}, [\\d.]+%`, 'm'));
  });

  test("users' names make no path, hide no other file and add no line", async () => {
    const names = ['../../up', 'a/b\\c', 'C:\\x', 'Rock', 'rock.', 'con', '=1+1', 'x Scale Z: 5', '"); quit() #'];
    const { files, readme } = await unpack(target, {
      ...ASYMMETRIC,
      materials: names.map((name) => ({ name })),
      scatter: names.map((name) => ({ name, spacing: 300 })),
    });
    const listed = Object.keys(files);
    expect(listed.filter((name) => /[/\\:"]|\.\./.test(name))).toEqual([]);
    expect(new Set(listed.map((name) => name.toLowerCase())).size).toBe(listed.length);
    const perMaterial = { ogre: names.length - 1, unreal: names.length, blender: names.length }[target] ?? 0;
    expect(listed.filter((name) => /^(blend|material)_/.test(name))).toHaveLength(perMaterial);
    expect(readme).not.toContain('Scale Z: 5');
    expect(new Set(rowsIn(files['scatter.csv']).map(({ name }) => name))).toContain("'=1+1");
  });
});

test.each([
  ['ogre', ['heightmap.png', 'terrain16.raw', 'terrain.cfg', 'terrain_texture.png', 'terrain_detail.png']],
  ['unity', ['heightmap.raw', 'colour.png', 'splat.png']],
  [
    'unreal',
    [
      'heightmap.png',
      'colour.png',
      'normal.png',
      ...['grass', 'rock', 'sand', 'snow'].map((name) => `weight_${name}.png`),
    ],
  ],
  ['terrain3d', ['heightmap.exr', 'colour.png']],
  ['hterrain', ['heightmap.raw', 'colour.png', 'splat.png']],
  ['blender', ['terrain.glb', 'heightmap.png', 'colour.png', 'normal.png', 'splat.png']],
])('a version 1 recipe keeps its file names for %s, and dry, bare land has no empty files', async (target, names) => {
  const { files } = await unpack(target, { ...ASYMMETRIC, seaLevel: undefined, look: { palette: 'lunar' } });
  expect(Object.keys(files)).toEqual(expect.arrayContaining([...names, 'water.png', 'recipe.json', 'README.txt']));
  expect(Object.keys(files).filter((name) => /^(water\.(glb|obj)|scatter|paths)/.test(name))).toEqual([]);
});

test("Unity's splat maps are a power of two a side, and sum to 1 together", async () => {
  const zip = await unpack('unity', { ...VALLEY, scatter: [] });
  const weights = splats(zip);
  expect(decode(zip.files['splat_2.png'])).toMatchObject({ width: 128, height: 128 });
  const sums = Array.from({ length: 128 * 128 }, (_, i) => weights.reduce((sum, at) => sum + at(i % 128, i >> 7), 0));
  expect(new Set(sums.map((sum) => Math.round(255 * sum)))).toEqual(new Set([255]));
  expect(weights[NAMES.indexOf('poppies')](20, 103)).toBe(1);
});

test("Terrain3D's control map has the two heaviest materials and their blend, and no other bit", async () => {
  const { files } = await unpack('terrain3d', { ...VALLEY, size: 128, scatter: [] });
  const recipe = JSON.parse(strFromU8(files['recipe.json']));
  const weights = Object.values(materialsOf(evaluate(recipe), recipe));
  const pixels = new Uint32Array(
    new EXRLoader().setDataType(FloatType).parse(files['control.exr'].slice().buffer).data.buffer,
  );
  const [found, expected] = [[], []];
  for (let i = 0; i < 128 * 128; i++) {
    const bits = pixels[4 * ((127 - (i >> 7)) * 128 + (i % 128))];
    const [base, overlay, blend] = [bits >>> 27, (bits >>> 22) & 31, (bits >>> 14) & 255];
    const [most, next] = weights.map((each) => each[i]).sort((a, b) => b - a);
    found.push([weights[base][i], blend > 0 ? weights[overlay][i] : 0, blend / 255, bits & 0x3fff]);
    expected.push([most, next, next / (most + next), 0]);
  }
  expect(largestGap(found, expected)).toBeLessThan(0.01);
  expect(found.some(([, , blend]) => blend > 0.4)).toBe(true);
});

test('HTerrain imports up to four materials as they are, and more through the fixed four', async () => {
  const ofCount = (count) =>
    unpack('hterrain', { ...VALLEY, scatter: [], materials: VALLEY.materials.slice(0, count) });
  const [four, five] = [await ofCount(4), await ofCount(5)];
  expect([four.text('Splatmap'), five.text('Splatmap'), five.text('splat_2.png')]).toEqual([
    'splat_1.png',
    'splat.png',
    'splat2.png',
  ]);
});

test("a GLB passes Khronos's validator with its water, and an instance at every site", async () => {
  const terrain = evaluate(VALLEY);
  const { bytes } = await exportTerrain(terrain, VALLEY, { format: 'glb' });
  expect((await validateBytes(bytes)).issues).toMatchObject({ numErrors: 0, numWarnings: 0 });
  const root = await readGlb(bytes);
  expect(root.listExtensionsRequired()).toEqual([]);
  const nodes = Object.fromEntries(root.listNodes().map((node) => [node.getName(), node]));
  for (const [name, shape] of waterShapes(terrain)) {
    const expected = cornersOfShape(shape).map(([x, up, y]) => [x - 640, up, y - 400]);
    expect(largestGap(cornersOf(nodes[name].getMesh()), expected)).toBeLessThan(1e-3);
  }
  const found = ['pine', 'hut'].flatMap((name) => {
    const instances = nodes[name].getExtension('EXT_mesh_gpu_instancing');
    return Array.from({ length: instances.getAttribute('SCALE').getCount() }, (_, n) => {
      const [place, turn, scale] = ['TRANSLATION', 'ROTATION', 'SCALE'].map((key) =>
        instances.getAttribute(key).getElement(n, []),
      );
      return [...place, ...new Vector3(0, 0, -1).applyQuaternion(new Quaternion(...turn)), scale[1]];
    });
  });
  const expected = scatterOf(terrain, VALLEY).map(({ name, x, y, height, scale, turn }) => {
    const angle = (turn * Math.PI) / 180;
    return [x - 640, height, y - 400, Math.sin(angle), 0, -Math.cos(angle), scale * (name === 'hut' ? 14 : 22)];
  });
  expect(largestGap(found, expected)).toBeLessThan(1e-3);
});

test.each(MODEL_NAMES)('the %s is 1 high, and its parts are closed and face outward', (model) => {
  const parts = partsOf(model, palettes.temperate).map(({ shape }) => shape);
  expect(Math.max(...parts.flatMap(cornersOfShape).map(([, up]) => up))).toBe(1);
  for (const shape of parts) {
    const edges = rowsOf(Uint32Array.from(shape.triangles), 3).flatMap(([a, b, c]) => [
      [a, b],
      [b, c],
      [c, a],
    ]);
    expect(edges.map(([a, b]) => `${b} ${a}`).sort()).toEqual(edges.map(([a, b]) => `${a} ${b}`).sort());
    const volume = trianglesOf(cornersOfShape(shape)).reduce((sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)), 0);
    expect(volume).toBeGreaterThan(0);
  }
});
