import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readHeightmap } from '../../../src/index.ts';
import { bytesOf, exr, heightsIn, png, tiff } from './files.js';

describe('PNG', () => {
  const kinds = [...[1, 2, 4, 8, 16].map((depth) => [0, depth]), ...[1, 2, 4, 8].map((depth) => [3, depth])];
  kinds.push(...[2, 4, 6].flatMap((type) => [8, 16].map((depth) => [type, depth])));

  test.each(kinds)('colour type %i at %i bits gives its grey levels', async (type, depth) => {
    const white = 2 ** depth - 1;
    const level = (x, y) => (x * 7919 + y * 104_729 + x * y) % (white + 1);
    const greys = Array.from({ length: type === 3 ? white + 1 : 0 }, (_, index) => 255 - (index * 255) / white);
    const chunks = [['gAMA', [0, 0, 177, 143]]];
    if (type === 3) chunks.push(['PLTE', greys.flatMap((grey) => [grey, grey, grey])], ['tRNS', [0]]);
    const pixel = (x, y) => [...Array(type === 2 || type === 6 ? 3 : 1).fill(level(x, y)), ...(type > 3 ? [x] : [])];
    const side = fc.integer({ min: 2, max: 19 });
    const property = fc.asyncProperty(side, side, fc.boolean(), async (width, height, interlaced) => {
      const levels = Array.from({ length: width * height }, (_, i) => level(i % width, Math.floor(i / width)));
      const file = png({ width, height, depth, type, interlaced, chunks }, pixel);
      const heights = heightsIn(file, 'A.PNG', { range: { min: 0, max: white } });
      expect(await heights).toEqual(levels.map((each) => (type === 3 ? white - each : each)));
    });
    await fc.assert(property, { numRuns: 15 });
  });

  test('each of the five filters is undone', async () => {
    const rows = [
      [1, 10, 5, 5],
      [2, 1, 2, 3],
      [3, 4, 4, 4],
      [4, 250, 1, 0],
      [0, 7, 8, 9],
    ];
    const file = png({ width: 3, height: 5, rows: 0, chunks: [['IDAT', deflateSync(bytesOf(...rows))]] }, () => 0);
    // Drops the builder's own, empty, pixels.
    const whole = bytesOf(file.subarray(0, file.lastIndexOf('IDAT') - 4), file.subarray(-12));
    expect(await heightsIn(whole, 'a.png')).toEqual([10, 15, 20, 11, 17, 23, 9, 17, 24, 3, 10, 17, 7, 8, 9]);
  });

  test.each([
    ['iCCP', 'sRGB\0\0not a profile'],
    ['tRNS', [0, 0]],
  ])('a faulty %s chunk changes nothing', async (...chunk) => {
    const file = png({ width: 2, height: 2, type: 4, chunks: [chunk] }, (x, y) => [x + 2 * y, 255]);
    expect(await heightsIn(file, 'a.png')).toEqual([0, 1, 2, 3]);
  });

  const colour = (rgb) => png({ width: 2, height: 2, type: 2 }, () => rgb);

  test('nearly equal channels are grey, and colour is a question', async () => {
    expect((await heightsIn(colour([101, 100, 99]), 'a.png'))[0]).toBeCloseTo(100, 0);
    const asked = { asks: 'encoding', message: expect.stringContaining('--encoding') };
    await expect(heightsIn(colour([130, 100, 90]), 'a.png')).rejects.toMatchObject(asked);
  });

  test.each([
    ['terrarium', [137, 219, 68], 2523.265625],
    ['terrain-rgb', [1, 150, 136], 407.2],
    ['luminance', [0, 255, 0], 182.376],
  ])('%s decodes a colour', async (encoding, rgb, metres) => {
    expect((await heightsIn(colour(rgb), 'a.png', { encoding }))[0]).toBeCloseTo(metres, 3);
  });
});

describe('TIFF', () => {
  const levels = [0, 257, 514, 771, 1028, 65535];
  const geo = (x, y, north, ...keys) => ({
    33550: Float64Array.of(x, y, 0),
    33922: Float64Array.of(0, 0, 0, 10, north, 0),
    34735: [1, 1, 0, keys.length, ...keys.flatMap(([key, value]) => [key, 0, 1, value])],
  });
  const metadata =
    '<GDALMetadata><Item name="OFFSET" sample="0">10</Item><Item name="SCALE" sample="0">2</Item></GDALMetadata>';
  const steps = Int16Array.of(200, 100, -400, 255, 1, 1);

  test.each([
    ['a picture is grey levels', Uint16Array.from(levels), {}, [0, 1, 2, 3, 4, 255]],
    ['white is zero', Uint16Array.from(levels), { 262: [0] }, [255, 254, 253, 252, 251, 0]],
    ['a map is metres', Uint16Array.from(levels), geo(30, 30, 0, [1024, 1]), levels],
    ['south up', Int16Array.of(1, 2, 3, 4, 5, -6), geo(30, -30, 0, [1024, 1]), [4, 5, -6, 1, 2, 3]],
    ['scale and offset', Int16Array.of(1, 2, 3, 4, 5, 6), { 42112: metadata }, [12, 14, 16, 18, 20, 22]],
    ['float nodata', Float32Array.of(7, 7, -99.9, 7, Number.NaN, 7), { 42113: '-99.9' }, [7, 7, 7, 7, 7, 7]],
    [
      'a palette',
      Uint8Array.of(0, 1, 0, 1, 1, 0),
      { 262: [3], 320: [0, 1, 2].flatMap(() => [771, ...Array(255).fill(514)]) },
      [3, 2, 3, 2, 2, 3],
    ],
    ['a predictor', steps, { 259: [8], 317: [2] }, [200, 300, -100, 255, 256, 257]],
  ])('%s, in both byte orders', async (_, samples, tags, heights) => {
    for (const big of [false, true]) {
      const file = tiff(3, 2, samples, tags, { big, pack: tags[259] && deflateSync });
      expect(await heightsIn(file, 'a.tif')).toEqual(heights);
    }
  });

  test.each([false, true])('floats in planes of bytes are put together (big-endian: %s)', async (big) => {
    // 1.5 and -2 are 3f c0 00 00 and c0 00 00 00. A row holds the differences of their bytes, high ones first.
    const row = [0x3f, 0x81, 0, 0x40, 0, 0, 0, 0];
    const pack = () => deflateSync(bytesOf(row, row));
    const file = tiff(2, 2, new Float32Array(4), { 259: [8], 317: [3] }, { big, pack });
    expect(await heightsIn(file, 'a.tif')).toEqual([1.5, -2, 1.5, -2]);
  });

  test.each([
    ['degrees', geo(0.001, 0.001, 60.001, [1024, 2]), 55.8, 111.41],
    ['feet', geo(10, 20, 0, [1024, 1], [3076, 9002]), 3.048, 6.096],
    ['Web Mercator', geo(10, 20, 8_399_738, [1024, 1], [3072, 3857]), 5, 10],
  ])('cells in %s become metres', async (_, tags, x, y) => {
    const { field, spacingY } = await readHeightmap(tiff(3, 2, steps, tags), 'a.tif');
    expect([field.spacing, spacingY]).toEqual([expect.closeTo(x, 2), expect.closeTo(y, 2)]);
  });
});

test.each([['Y'], ['R'], ['Band1'], ['A', 'B', 'G', 'R']])(
  'an EXR with channel %s gives exact floats',
  async (...names) => {
    const heights = [0.1, -2.7, 8848.86, 4, 5, 1e-7].map(Math.fround);
    expect(await heightsIn(exr(3, 2, heights, names), 'a.exr')).toEqual(heights);
  },
);
