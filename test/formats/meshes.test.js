import { WebIO } from '@gltf-transform/core';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { Triangle, Vector3 } from 'three';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { expect, test } from 'vitest';
import { exportTerrain } from '../../src/export/export.ts';
import { meshOf } from '../../src/formats/write/mesh.ts';
import { rough, roughTerrain, rowsOf, terrainFrom } from './terrains.js';

const anyTerrain = fc
  .tuple(
    fc.integer({ min: 2, max: 12 }),
    fc.integer({ min: 2, max: 12 }),
    fc.array(fc.integer({ min: -40, max: 40 }), { minLength: 1, maxLength: 150 }),
  )
  .map(([width, height, values]) => terrainFrom(width, height, (x, y) => values[(y * width + x) % values.length] / 3));

/** The most by which a mesh misses a sample, found the slow way. NaN if it leaves one uncovered. */
function worstMiss({ width, heights }, corners) {
  const triangles = rowsOf(Float64Array.from(corners.flat()), 9).map((at) => ({
    plan: new Triangle(...[0, 3, 6].map((k) => new Vector3(at[k], at[k + 1], 0))),
    heights: new Vector3(at[2], at[5], at[8]),
  }));
  const weights = new Vector3();
  const misses = [...heights].map((height, i) => {
    const point = new Vector3(i % width, Math.floor(i / width), 0);
    const over = triangles.find(({ plan }) => Math.min(...plan.getBarycoord(point, weights)) > -1e-9);
    return over ? Math.abs(weights.dot(over.heights) - height) : Number.NaN;
  });
  return Math.max(...misses);
}

async function glbOf(terrain, maxError) {
  const { bytes } = await exportTerrain(terrain, { ...rough, scatter: [] }, { format: 'glb', maxError });
  const root = (await new WebIO().readBinary(bytes)).getRoot();
  const [ground] = root.listMeshes()[0].listPrimitives();
  const indices = [...ground.getIndices().getArray()];
  const at = (name) => indices.map((index) => ground.getAttribute(name).getElement(index, []));
  const { width, height, spacing } = terrain;
  const onGrid = at('POSITION').map(([x, up, z]) => [
    Math.round(x / spacing + (width - 1) / 2),
    Math.round(z / spacing + (height - 1) / 2),
    up,
  ]);
  return { bytes, root, at, onGrid };
}

async function stlOf(terrain, options) {
  const geometry = new STLLoader().parse(
    (await exportTerrain(terrain, rough, { format: 'stl', ...options })).bytes.buffer,
  );
  const corners = rowsOf(geometry.attributes.position.array, 3);
  const facets = rowsOf(geometry.attributes.position.array, 9).map(
    (at) => new Triangle(...[0, 3, 6].map((k) => new Vector3().fromArray(at, k))),
  );
  return { corners, facets, normals: rowsOf(geometry.attributes.normal.array, 9) };
}

test('a GLB misses no sample by more than the error allowed', async () => {
  await fc.assert(
    fc.asyncProperty(anyTerrain, fc.constantFrom(0, 0.5, 3, 100), async (terrain, maxError) => {
      expect(worstMiss(terrain, (await glbOf(terrain, maxError)).onGrid)).toBeLessThanOrEqual(maxError + 1e-9);
    }),
  );
});

test('a larger error gives fewer triangles, and a plane needs two', async () => {
  const [fine, coarse] = await Promise.all([2, 20].map((maxError) => glbOf(roughTerrain, maxError)));
  expect(coarse.onGrid.length).toBeLessThan(fine.onGrid.length / 1.5);
  expect(worstMiss(roughTerrain, coarse.onGrid)).toBeLessThanOrEqual(20);
  expect(
    meshOf(
      terrainFrom(50, 38, (x, y) => 7 + x - 3 * y),
      { maxError: 0 },
    ).triangles,
  ).toHaveLength(6);
  expect(meshOf(terrainFrom(50, 38, () => 0.1)).triangles).toHaveLength(6);
});

test('at the limit of triangles, a chosen error is refused and the default gives way', () => {
  const { triangles, warnings } = meshOf(roughTerrain, { maxTriangles: 100 });
  expect(triangles.length / 3).toBeLessThanOrEqual(100);
  const reached = Number(warnings[0].match(/within (\S+) m/)[1]);
  expect(() => meshOf(roughTerrain, { maxError: 0.5, maxTriangles: 100 })).toThrow(`within ${reached} m, not 0.5 m`);
  expect(meshOf(roughTerrain, { maxError: reached, maxTriangles: 100 }).warnings).toEqual([]);
});

test("a GLB passes Khronos's validator, faces up, and has the colour map on its samples", async () => {
  const { bytes, root, at, onGrid } = await glbOf(roughTerrain);
  expect((await validateBytes(bytes)).issues).toMatchObject({ numErrors: 0, numWarnings: 0 });
  const corners = at('POSITION').map((point) => new Vector3(...point));
  for (let i = 0; i < corners.length; i += 3)
    expect(Triangle.getNormal(...corners.slice(i, i + 3), new Vector3()).y).toBeGreaterThan(0);
  const texels = at('TEXCOORD_0').map(([u, v]) => [
    Math.floor(u * roughTerrain.width),
    Math.floor(v * roughTerrain.height),
  ]);
  expect(texels).toEqual(onGrid.map(([x, y]) => [Math.abs(x), Math.abs(y)]));
  const colour = await exportTerrain(roughTerrain, rough, { format: 'png', map: 'colour' });
  expect(decode(root.listTextures()[0].getImage()).data).toEqual(decode(colour.bytes).data);
});

test('every edge of an STL is shared by exactly two facets, which run along it in opposite directions', async () => {
  await fc.assert(
    fc.asyncProperty(anyTerrain, fc.constantFrom(0, 2, 100), async (terrain, maxError) => {
      const { corners, facets, normals } = await stlOf(terrain, { maxError });
      const edges = corners.map((corner, i) => [corner, corners[i % 3 === 2 ? i - 2 : i + 1]]);
      const forward = edges.map(([a, b]) => `${a} ${b}`);
      expect(new Set(forward).size).toBe(edges.length);
      expect(edges.map(([a, b]) => `${b} ${a}`).sort()).toEqual(forward.sort());
      for (const [i, facet] of facets.entries())
        expect(facet.getNormal(new Vector3()).dot(new Vector3().fromArray(normals[i]))).toBeCloseTo(1, 5);
    }),
  );
});

test('an STL is in millimetres with north at +Y, stands on a base at Z = 0, and faces outward', async () => {
  // 8 m by 4 m, rising 1 m to the east and 2 m to the north.
  const { corners, facets } = await stlOf(
    terrainFrom(5, 3, (x, y) => 100 + x / 4 - y),
    { printWidth: 80 },
  );
  const tops = new Set(corners.filter(([, , z]) => z > 0).map(String));
  expect(tops).toEqual(new Set(['0,0,2', '80,0,12', '0,40,22', '80,40,32']));
  const volume = facets.reduce((sum, { a, b, c }) => sum + a.dot(new Vector3().crossVectors(b, c)) / 6, 0);
  expect(volume).toBeCloseTo(80 * 40 * 17, 3);
});
