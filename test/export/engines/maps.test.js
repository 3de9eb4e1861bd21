// Each engine's maps beside the plain ones of the same terrain.
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { exportProject } from '../../../src/index.ts';
import { ASYMMETRIC, unpack } from './unpack.js';

const pixelsOf = ({ data, width, height, channels }) =>
  Array.from({ length: width * height }, (_, i) => [...data.subarray(i * channels, (i + 1) * channels)]);

async function beside(target, size, map) {
  const recipe = { ...ASYMMETRIC, size };
  const { files, readme } = await unpack(target, recipe);
  const [image, plain] = [files[`${map}.png`], (await exportProject({ recipe }, { format: 'png', map })).bytes].map(
    (bytes) => decode(bytes),
  );
  return { image, pixels: pixelsOf(image), plain: pixelsOf(plain), readme: readme.replace(/\s+/g, ' ') };
}

test("Terrain3D's colours are sRGB, with the alpha that leaves roughness alone", async () => {
  const { pixels, plain } = await beside('terrain3d', 64, 'colour');
  expect(pixels).toEqual(plain.map((rgb) => [...rgb, 128]));
});

test("HTerrain's colours are linear, with no alpha to cut holes", async () => {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const { pixels, plain } = await beside('hterrain', 65, 'colour');
  expect(pixels).toEqual(plain.map((rgb) => rgb.map((level) => Math.round(255 * linear(level / 255)))));
});

test('HTerrain has rock in the fourth slot, and its README says so', async () => {
  const { pixels, plain, readme } = await beside('hterrain', 65, 'splat');
  expect(plain.some(([, rock, , snow]) => rock > snow)).toBe(true);
  expect(pixels).toEqual(plain.map(([grass, rock, sand, snow]) => [grass, snow, sand, rock]));
  expect(readme).toContain('red, green, blue and alpha: grass, snow, sand, rock');
});

test.each([
  [33, 32],
  [[65, 40], 64],
])("Unity's splat map of %j is %i a side, and lies over the same ground", async (size, side) => {
  const { image, pixels, plain } = await beside('unity', size, 'splat');
  expect([image.width, image.height]).toEqual([side, side]);
  const [width, height] = Array.isArray(size) ? size : [size, size];
  const around = (at, samples) => [Math.floor, Math.ceil].map((round) => round((at * (samples - 1)) / (side - 1)));
  const strays = pixels.filter((pixel, i) => {
    const near = around(Math.floor(i / side), height).flatMap((y) => around(i % side, width).map((x) => y * width + x));
    return !near.some((at) => String(plain[at]) === String(pixel));
  });
  expect(strays).toEqual([]);
  expect(new Set(pixels.map(String)).size).toBeGreaterThan(10);
});
