import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { encodeProject } from '../../../src/formats/project.ts';
import { createHeightfield, InputError, importedRecipe, openFile } from '../../../src/index.ts';
import { bytesOf, exr, png, tiff } from './files.js';

const ramp = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const project = importedRecipe(createHeightfield(3, 3, 1), 'a.png');
const good = {
  'a.png': png({ width: 3, height: 3, interlaced: true }, (x, y) => x + y),
  'a.pgm': bytesOf('P5\n3 3\n255\n', ramp),
  'b.pgm': bytesOf(`P2\n3 3\n9\n${ramp.join(' ')}`),
  'a.asc': bytesOf(`ncols 3\nnrows 3\ncellsize 2\nnodata_value 5\n${ramp.join(' ')}`),
  'a.tif': tiff(3, 3, Float32Array.from(ramp), { 33550: Float64Array.of(2, 2, 0), 42113: '-9999' }).subarray(0, -4),
  'a.exr': exr(3, 3, ramp, ['Z']),
  'a.mgproject': bytesOf(encodeProject(project)),
};
const headerless = { 'a.raw': bytesOf(Float32Array.from(ramp)), 'N44W072.hgt': bytesOf(Int16Array.from(ramp)) };

function projectZip(changes, heights = new Uint8Array(36)) {
  const sources = [{ name: project.recipe.layers[0].source, width: 3, height: 3, spacing: 1, ...changes.source }];
  const manifest = JSON.stringify({ version: 1, recipe: project.recipe, sources, ...changes });
  return zipSync({ 'project.json': bytesOf(manifest), 'sources/0.r32': heights });
}

test.each([
  ['a.png', '', /empty/],
  ['a.png', 'hello', /not a PNG.*mislabelled/],
  ['a.png', [0xff, 0xd8, 0xff, 0xe0], /JPEG/],
  ['a.r16', good['a.png'], /named \.r16 but holds a PNG/],
  ['a.abc', 'hello', /unknown format/],
  ['a.png', png({ width: 90_000, height: 90_000, rows: 0 }), /limit is 8193/],
  ['a.pgm', 'P5 90000 90000 255 ', /limit is 8193/],
  ['a.asc', 'ncols 90000 nrows 2 ', /limit is 8193/],
  ['a.tif', tiff(60_000, 2, Uint8Array.of(1)), /limit is 8193/],
  ['a.exr', exr(90_000, 2, []), /limit is 8193/],
  ['a.exr', exr(8000, 8000, []), /cut short/],
  ['a.png', png({ width: 3, height: 3, rows: 2 }, () => 1), /cut short/],
  ['a.png', png({ width: 3, height: 3, interlaced: true }, (x, y) => (x + y < 4 ? 1 : [])), /cut short/],
  ['a.png', png({ width: 3, height: 3, chunks: [['IHDR', Array(13).fill(1)]] }, () => 1), /one header/],
  ['a.png', png({ width: 3, height: 3, rows: 4 }, () => 1), /more than/],
  ['a.png', png({ width: 2, height: 2, type: 3, chunks: [['PLTE', [1, 1, 1]]] }, () => 1), /outside its palette/],
  ['a.pgm', 'P2 2 2 0 0 0 0 0', /maxval must be/],
  ['a.pgm', 'P2\n2 2\n9\n1 2\n3 10', /Line 5 has "10"/],
  ['a.asc', 'ncols 2\nnrows 2\n1 2\n3 4m', /Line 4 has "4m"/],
  ['a.asc', 'ncols 2\nnrows 2\n1 2 3\n4 5 6', /end of the header's 2 × 2/],
  ['a.asc', 'ncols 2\nnrows 2\nnan nan nan nan', /every sample is a void/],
  ['a.hgt', 'abcdef', /cut short/],
  ['a.zip', zipSync({ 'a.txt': bytesOf('a') }), /not a project/],
  ['a.mgproject', projectZip({ version: 2 }), /version/],
  ['a.mgproject', projectZip({ sources: [] }), /lacks the heightmap/],
  ['a.mgproject', projectZip({ source: { width: 9000 } }), /limit is 8193/],
  ['a.mgproject', projectZip({}, new Uint8Array(4000)), /does not hold 3 × 3/],
  ['a.mgproject', projectZip({}, new Uint8Array(36).fill(255)), /finite/],
])('%s, case %#, is refused with its cause', async (name, content, message) => {
  const error = await openFile(bytesOf(content), name).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test.each(Object.entries(good))('%s is refused wherever it is cut', async (name, file) => {
  for (let length = 0; length < file.length; length++) {
    await expect(openFile(file.subarray(0, length), name), `${length} bytes`).rejects.toBeInstanceOf(InputError);
  }
});

test.each(Object.entries({ ...good, ...headerless }))(
  '%s with random damage is read or refused',
  async (name, file) => {
    const edits = fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(edits, async (changes) => {
      const damaged = bytesOf(file, name === 'a.tif' ? [0, 0, 0, 0] : []);
      for (const [at, byte] of changes) damaged[at] = byte;
      const result = await openFile(damaged, name).catch((error) => error);
      if (result instanceof Error) return void expect(result).toBeInstanceOf(InputError);
      for (const { width, height, heights } of Object.values(result.sources)) {
        expect(heights.filter(Number.isFinite).length).toBe(width * height);
      }
    });
    await fc.assert(property, { numRuns: 400 });
  },
);

test('a damaged project never opens with other heights', async () => {
  const field = { ...createHeightfield(3, 3, 1), heights: Float32Array.from(ramp, Math.sqrt) };
  const whole = importedRecipe(field, 'a.png');
  const file = encodeProject(whole);
  for (let at = 0; at < file.length; at++) {
    const opened = await openFile(file.with(at, file[at] ^ 1), 'a.mgproject').catch(() => undefined);
    if (opened) expect(Object.values(opened.sources)[0].heights).toEqual(field.heights);
  }
});
