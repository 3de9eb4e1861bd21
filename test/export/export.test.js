import fc from 'fast-check';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { exportTerrain } from '../../src/export/export.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

const recipe = parseRecipe({ version: 1, name: 'Łódź 山 🌋 é\u0085' });

function terrainOf(heights, width = 2) {
  const water = new Float32Array(heights.length);
  return { width, height: heights.length / width, spacing: 1, heights: Float32Array.from(heights), water };
}

async function png(heights, options) {
  const file = await exportTerrain(terrainOf(heights), recipe, { format: 'png', ...options });
  return { ...file, image: decode(file.bytes, { checkCrc: true }) };
}

test('a PNG is 16-bit grey over the range of the terrain, and carries the range and the recipe in ASCII', async () => {
  const { image, range, warnings, extension, mediaType } = await png([-10, 0, 10, 30, 20, -5]);
  expect(image).toMatchObject({ width: 2, height: 3, depth: 16, channels: 1 });
  expect([...image.data]).toEqual([0, 16384, 32768, 65535, 49151, 8192]);
  expect([range, warnings, extension, mediaType]).toEqual([{ min: -10, max: 30 }, [], 'png', 'image/png']);
  expect(JSON.parse(image.text['meteor-garden-range'])).toEqual(range);
  expect(JSON.parse(image.text['meteor-garden-recipe'])).toEqual(recipe);
  expect(image.text['meteor-garden-recipe']).toMatch(/^[ -~]+$/);
});

test('0:255 at 8 bits makes a level a metre, rounded and clamped, and warns of the clipping', async () => {
  const { image, warnings } = await png([-3, 0.49, 0.5, 127.5, 255, 900], { bits: 8, range: { min: 0, max: 255 } });
  expect([...image.data]).toEqual([0, 0, 1, 128, 255, 255]);
  expect(warnings).toEqual(['The range 0 to 255 m clips the terrain, which runs from -3 to 900 m.']);
});

test('coarse 8-bit levels get a warning', async () => {
  expect((await png([0, 0, 0, 510], { bits: 8 })).warnings).toEqual([expect.stringContaining('2.00 m')]);
});

test('flat ground is black, and its range gives its height', async () => {
  const { image, range, warnings } = await png([7, 7, 7, 7]);
  expect([[...image.data], range, warnings]).toEqual([[0, 0, 0, 0], { min: 7, max: 7 }, []]);
});

test.each([
  [8, 'P5\n3 2\n255\n', 255, [0, 10, 32, 35, 200, 255], [0, 10, 32, 35, 200, 255]],
  [16, 'P5\n3 2\n65535\n', 65535, [0, 1, 256, 258, 513, 65535], [0, 0, 0, 1, 1, 0, 1, 2, 2, 1, 255, 255]],
])('a %i-bit PGM is a plain header and big-endian samples', async (bits, header, max, heights, body) => {
  const { bytes } = await exportTerrain(terrainOf(heights, 3), recipe, { format: 'pgm', bits, range: { min: 0, max } });
  expect([...bytes]).toEqual([...Buffer.from(header), ...body]);
});

test('every height comes back within half a level', async () => {
  const anyHeights = fc.array(fc.float({ min: -1e4, max: 1e4, noNaN: true }), { minLength: 6, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(anyHeights, fc.constantFrom(8, 16), async (heights, bits) => {
      const { image, range } = await png(heights, { bits });
      const step = (range.max - range.min) / (2 ** bits - 1);
      for (const [i, height] of heights.entries()) {
        expect(Math.abs(range.min + image.data[i] * step - height)).toBeLessThanOrEqual(step / 2 + 1e-9);
      }
    }),
  );
});

test.each([
  [{ format: 'jpg' }, /format must be one of png, pgm/],
  [{ bits: 12 }, /bits must be 8 or 16/],
  [{ range: { min: 5, max: 5 } }, /min below its max/],
  [{ range: { min: 0, max: Number.NaN } }, /min below its max/],
])('refuses %j', async (options, message) => {
  await expect(png([0, 1, 2, 3], options)).rejects.toThrow(message);
});
