import jpeg from 'jpeg-js';
import { expect, test, vi } from 'vitest';
import { InputError, readHeightmap } from '../../../src/index.ts';
import { bytesOf, heightsIn } from './files.js';

const [TOP, BOTTOM] = [
  [10, 20, 30],
  [40, 40, 40],
];
const thrice = (row) => row.flatMap((level) => [level, level, level]);

function bmp(depth, height, pixels, { compression = 0, palette = [] } = {}) {
  const start = 54 + palette.length;
  const info = Int32Array.of(
    start + pixels.length,
    0,
    start,
    40,
    3,
    height,
    1 + (depth << 16),
    compression,
    pixels.length,
    0,
    0,
    palette.length / 4,
    0,
  );
  return bytesOf('BM', info, palette, pixels);
}

const tga = (type, depth, descriptor, pixels) =>
  bytesOf([0, 0, type], new Uint8Array(9), Uint16Array.of(3, 2), [depth, descriptor], pixels);
const TGA_FOOTER = bytesOf(new Uint8Array(8), new TextEncoder().encode('TRUEVISION-XFILE.\0'));
const palette = [10, 20, 30, 40].flatMap((level) => [level, level, level, 0]);
const pictures = [
  ['a.bmp', bmp(24, 2, [...thrice(BOTTOM), 0, 0, 0, ...thrice(TOP), 0, 0, 0])],
  [
    'a.bmp',
    bmp(
      32,
      -2,
      [...TOP, ...BOTTOM].flatMap((level) => [level, level, level, 0]),
    ),
  ],
  ['a.bmp', bmp(8, 2, [3, 3, 3, 0, 0, 1, 2, 0], { palette })],
  ['a.bmp', bmp(8, 2, [3, 3, 0, 0, 1, 0, 1, 1, 1, 2, 0, 1], { palette, compression: 1 })],
  ['a.tga', tga(3, 8, 32, [...TOP, ...BOTTOM])],
  ['a.tga', tga(11, 8, 0, [128 + 2, 40, 2, ...TOP])],
  ['a.tga', tga(2, 24, 0, thrice([...BOTTOM, ...TOP]))],
  ['a.tga', tga(2, 24, 32, thrice([...TOP, ...BOTTOM]))],
  ['a.tga', tga(11, 8, 32, [2, ...TOP, 128 + 2, 40])],
];

test.each(pictures)('%s, case %#, gives its levels with the top row north', async (name, file) => {
  const { field, notices } = await readHeightmap(file, name);
  expect([[...field.heights], notices]).toEqual([[...TOP, ...BOTTOM], []]);
});

test('a grey TGA with a footer is read by its stated origin', async () => {
  const { field, notices } = await readHeightmap(bytesOf(tga(3, 8, 0, [...BOTTOM, ...TOP]), TGA_FOOTER), 'a.tga');
  expect([[...field.heights], notices]).toEqual([[...TOP, ...BOTTOM], []]);
});

test('a bare grey TGA is read as ImageMagick 6 writes it, with a notice, and flip reads it by its header', async () => {
  const { field, notices } = await readHeightmap(tga(3, 8, 0, [...TOP, ...BOTTOM]), 'a.tga');
  expect([[...field.heights], notices]).toEqual([
    [...TOP, ...BOTTOM],
    [expect.stringMatching(/ImageMagick 6.*--in-flip/)],
  ]);
  const flipped = await readHeightmap(tga(3, 8, 0, [...BOTTOM, ...TOP]), 'a.tga', { flip: true });
  expect([...flipped.field.heights]).toEqual([...TOP, ...BOTTOM]);
});

test('a BMP is read where there is no Buffer, as in a browser, and leaves none', async () => {
  const { readBmp } = await import('../../../src/formats/read/bmp.ts');
  vi.stubGlobal('Buffer', undefined);
  delete globalThis.Buffer;
  try {
    const [{ samples }, isLeft] = [readBmp(pictures[0][1]), 'Buffer' in globalThis];
    vi.unstubAllGlobals();
    expect([[...samples], isLeft]).toEqual([thrice([...TOP, ...BOTTOM]), false]);
  } finally {
    vi.unstubAllGlobals();
  }
});

const levels = Array.from({ length: 20 * 12 }, (_, i) => 5 * (i % 20) + 9 * Math.floor(i / 20));
const photo = jpeg.encode(
  { width: 20, height: 12, data: levels.flatMap((level) => [level, level, level, 255]) },
  95,
).data;

test('a JPEG gives its levels, and a word on its losses', async () => {
  const { field, notices } = await readHeightmap(photo, 'a.jpeg');
  expect(Math.max(...levels.map((level, i) => Math.abs(field.heights[i] - level)))).toBeLessThanOrEqual(3);
  expect(notices).toEqual([expect.stringMatching(/JPEG compression/)]);
});

test.each([...pictures, ['a.jpg', photo]])(
  '%s, case %#, is called cut short wherever it is cut',
  async (name, file) => {
    for (let length = 10; length < file.length; length++) {
      await expect(heightsIn(file.subarray(0, length), name), `${length} bytes`).rejects.toThrow(/cut short/);
    }
  },
);

const frame = photo.indexOf(Buffer.of(0xff, 0xc0));
test.each([
  ['a.jpg', photo.with(frame + 5, 200), /limit is 8193/],
  ['a.jpg', photo.with(frame + 4, 12), /12-bit JPEG/],
  ['a.bmp', bmp(24, 90_000, []), /limit is 8193/],
  ['a.tga', pictures[4][1].with(13, 200), /limit is 8193/],
  ['a.tga', 'hello, this is no picture', /not a TGA/],
  ['a.png', photo, /named \.png but holds a JPEG/],
])('%s, case %#, is refused with its cause', async (name, file, message) => {
  const error = await heightsIn(file, name).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});
