import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHeightmap } from '../../../src/index.ts';
import { bytesOf, exr, heightsIn, png, tiff } from './files.js';

/** The textbook's LZW, with TIFF's codes and their early widening. */
function lzw(bytes) {
  let table = new Map();
  let bits = '100000000';
  const put = (code) => {
    bits += code.toString(2).padStart((258 + table.size).toString(2).length, '0');
  };
  let code = bytes[0];
  for (const byte of bytes.subarray(1)) {
    const longer = table.get(code * 256 + byte);
    if (longer === undefined) {
      put(code);
      table.set(code * 256 + byte, 258 + table.size);
      if (258 + table.size === 4094) {
        put(256);
        table = new Map();
      }
    }
    code = longer ?? byte;
  }
  put(code);
  return Buffer.from(bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
}

const reversed = (bytes) =>
  bytes.map((byte) => Number.parseInt([...byte.toString(2).padStart(8, '0')].reverse().join(''), 2));

test('LZW gives back any bytes, in either order of bits', async () => {
  const pixels = fc
    .integer({ min: 1, max: 255 })
    .chain((max) => fc.uint8Array({ minLength: 9000, maxLength: 9000, max }));
  const property = fc.asyncProperty(pixels, fc.boolean(), async (samples, lowBitFirst) => {
    const pack = (strip) => (lowBitFirst ? reversed(lzw(strip)) : lzw(strip));
    const file = tiff(100, 90, samples, { 259: [5], 266: [lowBitFirst ? 2 : 1] }, { pack });
    expect(await heightsIn(file, 'a.tif')).toEqual([...samples]);
  });
  await fc.assert(property, { numRuns: 12 });
});

test.each([
  ['PackBits', { 259: [32773] }, [254, 9, 128, 2, 1, 2, 3], [9, 9, 9, 1, 2, 3]],
  ['the low bit first', { 266: [2] }, [128, 64, 192, 1, 0, 255], [1, 2, 3, 128, 0, 255]],
  ['4 bits', { 258: [4] }, [0x01, 0x20, 0x3f, 0x10], [0, 17, 34, 51, 255, 17]],
  [
    'planes',
    { 258: [8, 8], 273: [8, 14], 277: [2], 279: [6, 6], 284: [2] },
    [1, 2, 3, 4, 5, 6, 9, 9, 9, 9, 9, 9],
    [1, 2, 3, 4, 5, 6],
  ],
  [
    'YCbCr',
    { 258: [8, 8, 8], 262: [6], 277: [3] },
    [1, 2, 3, 4, 5, 6].flatMap((y) => [y, 128, 128]),
    [1, 2, 3, 4, 5, 6],
  ],
  [
    'tiles that overhang',
    { 273: undefined, 322: [2], 323: [2], 324: [8, 12], 325: [4, 4] },
    [1, 2, 4, 5, 3, 0, 6, 0],
    [1, 2, 3, 4, 5, 6],
  ],
])('a TIFF with %s is read', async (_, tags, stored, heights) => {
  expect(await heightsIn(tiff(3, 2, Uint8Array.from(stored), tags), 'a.tif')).toEqual(heights);
});

const EIGHT_BANDS = { 258: Array(8).fill(64), 277: [8], 339: Array(8).fill(3) };

test('of a sparse TIFF with many bands, only the heights are allocated', async () => {
  const file = tiff(2049, 2049, new Float64Array(0), EIGHT_BANDS);
  const before = process.memoryUsage().arrayBuffers;
  const { field } = await readHeightmap(file, 'a.tif');
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(3 * field.heights.byteLength);
});

const zeros = Buffer.alloc(200_000);
const packedTiff = (compression, block, tags) =>
  tiff(3, 2, new Uint8Array(6), { 259: [compression], ...tags }, { pack: () => bytesOf(block) });
const packedExr = (compression, block) =>
  exr(400, 2, Array(800).fill(1), ['Y'], { compression, pack: () => bytesOf(block) });
/** A frame of one block that repeats a byte 100,000 times. */
const zstandard = [0x28, 0xb5, 0x2f, 0xfd, 0, 0x58, 0x03, 0x35, 0x0c, 7];
const lerc = bytesOf('Lerc2 ', Uint32Array.of(4, 0, 30_000, 30_000, 1, 0, 8, 66, 1), new Float64Array(3));
const jpeg = [0xff, 0xd8, 0xff, 0xc0, 0, 11, 8, 0xea, 0x60, 0xea, 0x60, 1, 1, 0x11, 0, 0xff, 0xd9];
const dwa = bytesOf(BigUint64Array.of(2n, 0n, 0n, 9n, 0n, 0n, 0n, 0n, 2_000_000_000n, 0n, 0n), [2, 0]);

test.each([
  ['Deflate', 'a.tif', packedTiff(8, deflateSync(zeros))],
  ['LZW', 'a.tif', packedTiff(5, lzw(zeros))],
  ['PackBits', 'a.tif', packedTiff(32773, Array(400).fill(129))],
  ['Zstandard', 'a.tif', packedTiff(50000, zstandard)],
  ['LERC', 'a.tif', packedTiff(34887, lerc)],
  ['Deflate round LERC', 'a.tif', packedTiff(34887, deflateSync(zeros), { 50674: Uint32Array.of(4, 1) })],
  ['JPEG', 'a.tif', packedTiff(7, jpeg)],
  ['runs', 'a.exr', packedExr(1, Array(400).fill(127))],
  ['Deflate', 'a.exr', packedExr(2, deflateSync(zeros))],
  ['DWA', 'a.exr', exr(400, 2, Array(800).fill(1), ['Y'], { compression: 8, pack: () => dwa })],
  ['Deflate', 'a.png', png({ width: 3, height: 3, rows: 3000 }, () => 0)],
])('%s in %s may not unpack to more than the header allows', async (_, name, file) => {
  await expect(readHeightmap(file, name)).rejects.toThrow(/damaged: .*(header allows|more than its)/);
});

test('a block past the limit is refused before it is unpacked', async () => {
  const file = tiff(8193, 8193, new Float64Array(1), { ...EIGHT_BANDS, 259: [8] });
  await expect(readHeightmap(file, 'a.tif')).rejects.toThrow(/4296 MB, and the limit is 540 MB/);
});
