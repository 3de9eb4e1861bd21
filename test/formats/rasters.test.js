import { decode } from 'fast-png';
import { FloatType } from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { expect, test } from 'vitest';
import { exportTerrain } from '../../src/export/export.ts';
import { MAPS } from '../../src/formats/export-params.ts';
import { albedoOf } from '../../src/look/albedo.ts';
import { drainageMap } from '../../src/look/drainage.ts';
import { prepareSurface } from '../../src/look/surface.ts';
import { rough, roughTerrain, rowsOf, terrainFrom } from './terrains.js';

const write = (terrain, options) => exportTerrain(terrain, rough, options);
const mapOf = async (terrain, map, options) => decode((await write(terrain, { format: 'png', map, ...options })).bytes);
const steps = terrainFrom(2, 2, (x, y) => [1, 2, 258, 65535][2 * y + x]);
const whole = { min: 0, max: 65535 };

test.each([
  [{ format: 'r16', range: whole }, [1, 0, 2, 0, 2, 1, 255, 255], /16 bits.*little-endian, north row first/],
  [{ format: 'raw', range: whole, flip: true }, [2, 1, 255, 255, 1, 0, 2, 0], /south row first/],
  [{ format: 'raw', range: whole, bits: 8 }, [0, 0, 1, 255], /8 bits, black 0 m, white 65535 m, north/],
])('%j is bare samples', async (options, bytes, summary) => {
  const file = await write(steps, options);
  expect([[...file.bytes], file.range, file.extension]).toEqual([bytes, whole, options.format]);
  expect(file.summary).toMatch(/^2 × 2 samples 2 m apart, /);
  expect(file.summary).toMatch(summary);
});

test('R32 is little-endian metres in a buffer of its own, with no range', async () => {
  const file = await write(steps, { format: 'r32' });
  expect([0, 4, 8, 12].map((at) => Buffer.from(file.bytes).readFloatLE(at))).toEqual([1, 2, 258, 65535]);
  expect(file.bytes.buffer).not.toBe(steps.heights.buffer);
  expect(file).not.toHaveProperty('range');
});

test.each([
  ['rough ground with a short last block', roughTerrain],
  ['a grid too small to compress', terrainFrom(2, 17, (x, y) => 1e4 * Math.sin(7 * x + y))],
])('three.js reads every bit of an EXR of %s', async (_, terrain) => {
  const { bytes } = await write(terrain, { format: 'exr' });
  const { data, header } = new EXRLoader().setDataType(FloatType).parse(bytes.buffer);
  expect(header.channels.map(({ name }) => name)).toEqual(['B', 'G', 'R']);
  for (const channel of [0, 1, 2]) {
    const heights = data.filter((_, i) => i % 4 === channel);
    // The loader turns the image over for WebGL.
    expect(rowsOf(heights, terrain.width).reverse()).toEqual(rowsOf(terrain.heights, terrain.width));
  }
});

test.each([
  [{}, [85, 212, 212]],
  [{ normals: 'directx' }, [85, 42, 212]],
  [{ flip: true }, [85, 42, 212]],
])('ground that rises to the east and the south has one normal, edges too, with %j', async (options, pixel) => {
  // Its normal is (−1, 2, 2) / 3 in east, north, up.
  const { data } = await mapOf(
    terrainFrom(3, 3, (x, y) => x + 2 * y),
    'normal',
    options,
  );
  for (const found of rowsOf(data, 3)) {
    for (const channel of [0, 1, 2]) expect(Math.abs(found[channel] - pixel[channel])).toBeLessThanOrEqual(1);
  }
});

test.each([
  ['flat ground', () => 5, 180],
  ['a slope that faces the sun', (x, y) => Math.SQRT2 * (x + y), 255],
  ['a slope that faces away', (x, y) => -3 * (x + y), 0],
])('hillshade of %s', async (_, heightAt, level) => {
  expect([...(await mapOf(terrainFrom(2, 2, heightAt), 'hillshade')).data]).toEqual([level, level, level, level]);
});

test('colour and drainage are those of the view, and the water mask is white where it is wet', async () => {
  expect((await mapOf(roughTerrain, 'colour')).data).toEqual(albedoOf(prepareSurface(roughTerrain, rough.look)));
  expect((await mapOf(roughTerrain, 'drainage')).data).toEqual(drainageMap(roughTerrain));
  const { data } = await mapOf(roughTerrain, 'water');
  expect([...data]).toEqual([...roughTerrain.water].map((depth) => (depth > 0 ? 255 : 0)));
  expect(new Set(data).size).toBe(2);
});

test('splat weights sum to 255, with snow on the summit and no grass under the sea', async () => {
  const pixels = rowsOf((await mapOf(roughTerrain, 'splat')).data, 4);
  const { heights, water } = roughTerrain;
  expect(new Set(pixels.map(([r, g, b, a]) => r + g + b + a))).toEqual(new Set([255]));
  expect(pixels[heights.indexOf(Math.max(...heights))][3]).toBeGreaterThan(128);
  expect(new Set(pixels.filter((_, i) => water[i] > 0).map(([grass]) => grass))).toEqual(new Set([0]));
});

test.each(MAPS.filter((map) => map !== 'normal'))('flip turns the %s map over, and it has no range', async (map) => {
  const [plain, flipped] = await Promise.all([false, true].map((flip) => mapOf(roughTerrain, map, { flip })));
  const length = plain.width * plain.channels;
  expect(rowsOf(flipped.data, length).reverse()).toEqual(rowsOf(plain.data, length));
  expect(Object.keys(plain.text)).toEqual(['meteor-garden-recipe', 'meteor-garden-map']);
});
