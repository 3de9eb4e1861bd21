import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import {
  createHeightfield,
  evaluate,
  exportProject,
  exportTerrain,
  openFile,
  parseRecipe,
  readHeightmap,
  recipeFromFile,
} from '../../../src/index.ts';
import { bytesOf } from './files.js';

const recipe = parseRecipe({ version: 1, size: 33, layers: [{ type: 'noise' }] });
const exported = async (options) => (await exportProject({ recipe }, { format: 'png', ...options })).bytes;

/** As a paint program saves it: with other pixels, and the text that it had. */
async function edited(change) {
  const image = decode(await exported());
  return encode({ ...image, ...change(image) });
}

describe('an exported PNG', () => {
  test.each([
    ['as it is', () => exported()],
    ['flipped', () => exported({ flip: true })],
    ['at 8 bits and clipped', () => exported({ bits: 8, range: { min: 0, max: 50 } })],
    ['of a map', () => exported({ map: 'normal' })],
    ['cut to 8 bits', () => edited(({ data }) => ({ depth: 8, data: Uint8Array.from(data, (level) => level >> 8) }))],
    [
      'as RGB',
      () => edited(({ data }) => ({ channels: 3, data: Uint16Array.from([...data].flatMap((v) => [v, v, v])) })),
    ],
  ])('%s opens as its recipe, without a word', async (_, make) => {
    expect(await openFile(await make(), 'a.png')).toEqual({ recipe, sources: {}, notices: [] });
  });

  const onBase = async () => {
    const base = createHeightfield(33, 33, 128);
    base.heights.fill(40, 0, 500);
    return (await exportTerrain(evaluate(recipe, { base }), recipe, { format: 'png' })).bytes;
  };

  test.each([
    ['with one pixel painted', () => edited(({ data }) => ({ data: data.with(99, data[99] ^ 64) })), /under 1%/],
    ['cropped', () => edited(({ data }) => ({ height: 20, data: data.slice(0, 660) })), /33 × 20 pixels.*cropped/],
    ['of a base', onBase, /46%.*other ground/],
  ])('%s opens as its recipe, with a notice', async (_, make, notice) => {
    const said = expect.stringMatching(notice);
    expect(await openFile(await make(), 'a.png')).toEqual({ recipe, sources: {}, notices: [said], disagreement: said });
  });
});

test('an import that names a file but no heightmap is refused', () => {
  const layers = [{ type: 'import', file: 'nowhere.png' }];
  expect(() => evaluate({ version: 1, size: 9, layers })).toThrow(/"nowhere\.png", but a recipe reads no files/);
});

test('an ArrayBuffer or any view of one is bytes, and text is not', async () => {
  const png = new Uint8Array(await exported());
  const padded = new Uint8Array(bytesOf([1, 2], png));
  for (const bytes of [png.buffer, new DataView(padded.buffer, 2)]) {
    expect(recipeFromFile(bytes)).toEqual(recipe);
    expect(await openFile(bytes, 'a.png')).toEqual(await openFile(png, 'a.png'));
    expect(await readHeightmap(bytes, 'a.png')).toEqual(await readHeightmap(png, 'a.png'));
  }
  await expect(openFile('a.png', 'a.png')).rejects.toThrow(/bytes must be a Uint8Array or an ArrayBuffer/);
});

test.each([
  [readHeightmap, 'P2 2 2 9 1 2 3 4'],
  [openFile, 'P2 2 2 9 1 2 3 4'],
  [openFile, '{"version":1}'],
])('an unknown option gets one notice, case %#', async (read, text) => {
  const { notices } = await read(bytesOf(text), 'a', { byteorder: 'big', spacing: 2 });
  expect(notices).toEqual([expect.stringMatching(/"byteorder" is unknown.*Did you mean "byteOrder"/)]);
});

describe('a RAW file with the length of a square', () => {
  const raw = async (size, format, bits) => {
    const project = { recipe: { version: 1, size, layers: [{ type: 'noise' }] } };
    return (await exportProject(project, { format, bits })).bytes;
  };

  test.each([
    [[128, 64], 'r16', /looks like uint16/],
    [[64, 128], 'r16', /looks like uint16/],
    [[128, 64], 'raw', /looks like uint8/],
    [[128, 64], 'r32', /looks like float32/],
    [[256, 64], 'r16', /line up at 256 × 64/],
    [[64, 256], 'r16', /line up at 64 × 256/],
    [[192, 108], 'r16', /line up at 192 × 108/],
  ])('that holds %j as %s is a question', async (size, format, reason) => {
    const bytes = await raw(size, format, format === 'raw' ? 8 : undefined);
    await expect(readHeightmap(bytes, 'a.raw')).rejects.toMatchObject({
      asks: 'layout',
      message: expect.stringMatching(reason),
    });
    expect((await readHeightmap(bytes, 'a.raw', { size })).field.width).toBe(size[0]);
  });

  test.each([['raw', 8], ['r16'], ['r32']])('that is one is read (%s)', async (format, bits) => {
    for (const side of [64, 120, 129]) {
      expect((await readHeightmap(await raw(side, format, bits), 'a.raw')).field.width).toBe(side);
    }
  });

  test('of doubled bytes is a question, unless its rows are doubled too', async () => {
    const bytes = (level) => Uint8Array.from({ length: 4096 }, (_, i) => level((i % 64) >> 1, i >> 6));
    await expect(
      readHeightmap(
        bytes((x, y) => x + y),
        'a.raw',
      ),
    ).rejects.toThrow(/looks like uint16/);
    expect(
      (
        await readHeightmap(
          bytes((x, y) => x + (y >> 1)),
          'a.raw',
        )
      ).field.width,
    ).toBe(64);
  });

  test.each([
    ['a ramp', (x, y) => 64 * y + x],
    ['8 bits stored twice', (x, y) => 257 * (x + y)],
    ['terraces', (_, y) => 900 * (y >> 3)],
    ['a chessboard', (x, y) => 900 * ((x + y) % 2)],
  ])('of %s is read', async (_, level) => {
    const samples = Uint16Array.from({ length: 4096 }, (_, i) => level(i % 64, i >> 6));
    expect((await readHeightmap(samples, 'a.raw')).field.width).toBe(64);
  });
});
