import { describe, expect, test } from 'vitest';
import { readHeightmap } from '../../../src/index.ts';
import { bytesOf, heightsIn } from './files.js';

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const savings = {
  plain: (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'UTF-16': utf16,
  'tabs and no last line break': (text) => text.replaceAll(' ', '\t').trimEnd(),
  'a Latin-1 comment': (text) => Buffer.from(text.replace('\n', '\n# Höhe 12\n'), 'latin1'),
};

const grid = (rows, header = 'ncols 3\nnrows 2\nxllcorner 5000\nyllcorner 7000\ncellsize 2.5') =>
  `${header}\n${rows}\n`;

test.each(Object.entries(savings))('text saved with %s reads the same', async (_, save) => {
  expect(await heightsIn(save('P2\n3 2\n510\n0 2 4\n6 8 510\n'), 'a.pgm')).toEqual([0, 1, 2, 3, 4, 255]);
  expect(await heightsIn(save(grid('1.5 -2 3e1\n4 .25 +6')), 'a.asc')).toEqual([1.5, -2, 30, 4, 0.25, 6]);
});

test.each([
  'P5\n2 2\n255\n',
  'P5 2 2 255\r',
  'P5\r\n2 2\r\n255\r\n',
  'P5\n#a\n2#b\n2\n255#c\n',
  'P5\n2 2\n255\n# late\n',
])('pixels that look like space or comments follow the header %j', async (header) => {
  for (const pixels of [
    [10, 35, 32, 13],
    [35, 1, 10, 2],
  ]) {
    expect(await heightsIn(bytesOf(header, pixels), 'a.pgm')).toEqual(pixels);
  }
});

test('a PGM has two bytes a sample from a maxval of 256', async () => {
  const file = bytesOf('P5 2 2 256\n', [0, 0, 0, 64, 0, 128, 1, 0]);
  expect(await heightsIn(file, 'a.pgm', { range: { min: -4, max: 4 } })).toEqual([-4, -2, 0, 4]);
});

describe('an ASCII grid', () => {
  test('may wrap its rows, and have decimal commas and any keys in any case', async () => {
    const header = 'NROWS 2\nNCols 3\nXLLCENTER 500,5\nYLLCENTER 900\ndx 2,5\ndy 5\nNODATA_value nan';
    const { field, voids, spacingY } = await readHeightmap(bytesOf(grid('1,5 1,5\nNaN 1,5 1,5\n1,5', header)), 'a.txt');
    expect([[...field.heights], field.spacing, spacingY, voids]).toEqual([Array(6).fill(1.5), 2.5, 5, 1]);
  });

  test('has its voids filled and counted', async () => {
    const { field, notices } = await readHeightmap(bytesOf(grid('8 -9999 8\n-32768 8 8')), 'a.asc');
    expect([[...field.heights], notices]).toEqual([Array(6).fill(8), [expect.stringContaining('2 voids')]]);
  });

  test('in degrees has cells in metres', async () => {
    const header = 'ncols 3\nnrows 2\nxllcorner 10\nyllcorner 59.999\ncellsize 0.001';
    expect((await readHeightmap(bytesOf(grid('1 2 3 4 5 6', header)), 'a.asc')).field.spacing).toBeCloseTo(55.8, 2);
  });
});

describe('a file with no header', () => {
  const ramp = (length, step) => Array.from({ length }, (_, i) => i * step);

  test.each([
    ['a.raw', Uint8Array.from(ramp(9, 1)), {}, ramp(9, 1)],
    ['a.raw', Uint8Array.from(ramp(16, 1)), {}, ramp(16, 1)],
    ['a.RAW', Uint16Array.from(ramp(16, 257)), {}, ramp(16, 1)],
    ['a.raw', Float32Array.from(ramp(16, 7.25)), {}, ramp(16, 7.25)],
    ['a_3x2.r32', Float32Array.from(ramp(6, 2)), { flip: true }, [6, 8, 10, 0, 2, 4]],
    ['a.r32', Float32Array.of(0, 0.25, 0.5, 0.75), { range: { min: 100, max: 500 } }, [100, 200, 300, 400]],
    ['a.bin', bytesOf([255, 254, 0, 1, 1, 0, 0, 3]), { sample: 'int16', byteOrder: 'big' }, [-2, 1, 256, 3]],
  ])('%s, case %#, gives its heights', async (name, samples, options, heights) => {
    expect(await heightsIn(samples, name, options)).toEqual(heights);
  });

  test('that is not square is a question', async () => {
    const file = bytesOf(new Uint16Array(6));
    const asked = { asks: 'layout', message: expect.stringContaining('--in-size') };
    await expect(readHeightmap(file, 'a.r16')).rejects.toMatchObject(asked);
    const read = { field: { width: 3, height: 2, spacing: 2048 }, hasScale: false, hasSpacing: false };
    expect(await readHeightmap(file, 'a.r16', { size: [3, 2] })).toMatchObject(read);
  });

  test('with its bytes swapped gets a notice', async () => {
    const noticesOf = async (bytes) => (await readHeightmap(bytes, 'a.r16')).notices;
    const file = bytesOf(Uint16Array.from(ramp(64, 37)));
    expect(await noticesOf(file)).toEqual([]);
    expect(await noticesOf(file.swap16())).toEqual([expect.stringContaining('big-endian')]);
  });

  test('named as an SRTM tile is as wide as its latitude says', async () => {
    const file = bytesOf(new Int16Array(121 * 121).fill(300).fill(-32768, 5, 9)).swap16();
    const { field, spacingY, voids } = await readHeightmap(file, 's61w072.HGT');
    expect([field.spacing, spacingY, voids, field.heights[6]]).toEqual([
      expect.closeTo(458, 0),
      expect.closeTo(928.5, 0),
      4,
      300,
    ]);
  });
});
