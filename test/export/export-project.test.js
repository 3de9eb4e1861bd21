import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { decodeProject } from '../../src/formats/project.ts';
import { evaluate, exportProject, exportTerrain, InputError, importedRecipe } from '../../src/index.ts';
import { rough, roughTerrain, rowsOf, terrainFrom } from '../formats/terrains.js';

const project = { recipe: rough };

test.each(['png', 'exr', 'stl'])('applies size and seed to %s, and its progress never goes back', async (format) => {
  const progress = vi.fn();
  const file = await exportProject(project, { format, size: 25, seed: 9 }, progress);
  const recipe = { ...rough, size: [25, 19], seed: 9 };
  expect(file).toEqual(await exportTerrain(evaluate(recipe), recipe, { format }));
  const shares = progress.mock.calls.map(([done]) => done);
  expect(shares.length).toBeGreaterThan(3);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test('an imported heightmap reaches the heights and the project file, and its loss from JSON is told', async () => {
  const field = terrainFrom(3, 2, (x, y) => x - 10 * y);
  const imported = importedRecipe(field, 'valley.png');
  const [r32, whole, json] = await Promise.all(
    ['r32', 'mgproject', 'json'].map((format) => exportProject(imported, { format })),
  );
  expect(new Float32Array(r32.bytes.buffer)).toEqual(field.heights);
  expect(Object.values(decodeProject(whole.bytes).sources)[0].heights).toEqual(field.heights);
  expect(JSON.parse(strFromU8(json.bytes))).toEqual(imported.recipe);
  expect(json.warnings).toEqual([expect.stringContaining('.mgproject')]);
});

test.each([{}, { flip: true }, { bits: 8 }, { map: 'normal' }, { map: 'splat' }])(
  'tiles with %j are pieces of the whole that overlap by a sample',
  async (options) => {
    const whole = await exportTerrain(roughTerrain, rough, { format: 'png', ...options });
    const { data, width, channels, text } = decode(whole.bytes);
    const zip = await exportProject(project, { format: 'png', tiles: 3, ...options });
    const files = unzipSync(zip.bytes);
    expect([zip.extension, zip.range, Object.keys(files).length]).toEqual(['zip', whole.range, 9 + 2]);
    for (let index = 0; index < 9; index++) {
      const [x, y] = [index % 3, Math.floor(index / 3)];
      const tile = decode(files[`${options.map ?? 'heightmap'}_x${x}_y${y}.png`]);
      const rows = rowsOf(data, width * channels).slice(12 * y, 12 * y + 13);
      expect(rowsOf(tile.data, 17 * channels)).toEqual(
        rows.map((row) => row.slice(16 * x * channels, (16 * x + 17) * channels)),
      );
      expect(tile.text['meteor-garden-range']).toBe(text['meteor-garden-range']);
    }
    expect(strFromU8(files['README.txt'])).toContain(
      `1024 m apart from ${options.flip ? 'south to north' : 'north to south'}`,
    );
  },
);

test.each([
  [{ format: 'jpg' }, /format must be one of/],
  [{ format: 'r32', bits: 16 }, /bits does not apply to \.r32/],
  [{ format: 'exr', range: { min: 0, max: 1 } }, /range does not apply to \.exr/],
  [{ format: 'r16', bits: 8 }, /bits must be 16/],
  [{ format: 'pgm', map: 'water' }, /map does not apply to \.pgm files\. It is for \.png/],
  [{ format: 'png', map: 'roads' }, /map must be one of "colour"/],
  [{ format: 'png', map: 'colour', normals: 'directx' }, /It is for the normal map/],
  [{ format: 'png', maxError: 0 }, /maxError does not apply/],
  [{ format: 'png', target: 'unity' }, /It is for \.zip/],
  [{ format: 'png', flip: 'no' }, /true or false/],
  [{ format: 'glb', printWidth: 50 }, /It is for \.stl/],
  [{ format: 'glb', maxError: -1 }, /0 or more/],
  [{ format: 'glb', tiles: 2 }, /tiles does not apply/],
  [{ format: 'stl', printWidth: Number.NaN }, /from 1 to 10000 mm/],
  [{ format: 'stl', size: 4098 }, /4097 samples a side at most/],
  [{ format: 'zip' }, /needs target/],
  [{ format: 'zip', target: 'doom' }, /target must be one of/],
  [{ format: 'png', tiles: 1.5 }, /whole number from 1 to 64/],
  [{ format: 'png', tiles: 4, size: [1024, 1024] }, /nearest size that does is 1025\./],
  [{ format: 'png', tiles: 3, size: [8193, 8193] }, /nearest size that does is 8191\./],
  [{ format: 'png', tiles: 5 }, /nearest size that does is 51x36\./],
  [{ format: 'png', size: 33.5 }, /size/],
  [{ format: 'png', seed: 0.5 }, /seed/],
])('refuses %j before any work', async (options, message) => {
  const progress = vi.fn();
  const error = await exportProject(project, options, progress).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(progress).not.toHaveBeenCalled();
});
