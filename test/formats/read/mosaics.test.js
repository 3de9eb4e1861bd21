// Large files read in parts, and several files as one ground.

import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readHeightmapFiles } from '../../../src/index.ts';
import { bytesOf, placed, png, tiff } from './files.js';

const UTM = { 1024: 1, 3072: 32618 };
const plane = (x, y) => 100 + x + 20 * y;
const grid = (width, height, at) =>
  Float32Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width)));
const read = (files, options) =>
  readHeightmapFiles(
    Object.entries(files).map(([name, content]) => ({ name, bytes: bytesOf(content) })),
    options,
  );

function sheet([left, top, width, height], { keys = UTM, cell = 10, lift = 0 } = {}) {
  const heights = grid(width, height, (x, y) => plane(left + x, top + y) + lift);
  return tiff(width, height, heights, placed(keys, { cell, west: 500_000 + 10 * left, north: 4_500_000 - 10 * top }));
}

describe('a mosaic', () => {
  test('is the same ground in any order, with any overlap', async () => {
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    const cut = fc.integer({ min: 2, max: 6 });
    const property = fc.asyncProperty(cut, cut, fc.nat(2), order, async (x, y, more, indices) => {
      const parts = [
        [0, 0, x + more, y],
        [x, 0, 9 - x, y + more],
        [0, y, x, 8 - y],
        [x - more, y, 9 - x + more, 8 - y],
      ];
      const files = Object.fromEntries(indices.map((part, i) => [`${i}.tif`, sheet(parts[part])]));
      const { field, place, notices } = await read(files);
      expect(field.heights).toEqual(grid(9, 8, plane));
      expect([place.west, place.north, notices]).toEqual([500_000, 4_500_000, []]);
    });
    await fc.assert(property, { numRuns: 30 });
  });

  test('is cropped across its seams', async () => {
    const files = { 'a.tif': sheet([0, 0, 4, 4]), 'b.tif': sheet([4, 0, 4, 4]) };
    const { field } = await read(files, { crop: { x: 3, y: 1, width: 3, height: 2 } });
    expect(field.heights).toEqual(grid(3, 2, (x, y) => plane(3 + x, 1 + y)));
  });

  test('takes the mean where files differ, and has voids where there is none', async () => {
    const files = { 'a.tif': sheet([0, 0, 3, 3]), 'b.tif': sheet([2, 0, 3, 2], { lift: 4 }) };
    const { field, voids, notices } = await read(files);
    expect([field.heights[2], voids]).toEqual([plane(2, 0) + 2, 2]);
    expect(notices.join()).toMatch(/differ by up to 4 m/);
  });

  test.each([
    [sheet([3, 0, 3, 3], { keys: { ...UTM, 3072: 32619 } }), /a\.tif is in EPSG:32618, and b\.tif in EPSG:32619/],
    [sheet([3, 0, 3, 3], { cell: 20 }), /10 × 10 m in a\.tif, and 20 × 20 m in b\.tif/],
    [sheet([3.5, 0, 3, 3]), /b\.tif lie 0\.50 of a cell off/],
    [sheet([8, 0, 3, 3]), /gap of about 50 m between a\.tif and b\.tif/],
    [tiff(3, 3, grid(3, 3, plane)), /b\.tif does not say where it lies/],
  ])('of files that do not fit, case %#, is refused with the reason', async (other, reason) => {
    await expect(read({ 'a.tif': sheet([0, 0, 3, 3]), 'b.tif': other })).rejects.toThrow(reason);
  });

  test.each([
    ['terrarium', (metres) => (metres + 32_768) * 256, (x) => `tiles/12/${x}/1189.png`],
    ['terrain-rgb', (metres) => (metres + 10_000) * 10, (x) => `rgb-12-${x}-1189@2x.png`],
  ])('of %s tiles is laid out by their names, with its true spacing', async (encoding, code, name) => {
    const tile = (left) =>
      png({ width: 4, height: 4, type: 2 }, (x, y) => [16, 8, 0].map((bit) => (code(plane(left + x, y)) >> bit) & 255));
    const { field } = await read({ [name(100)]: tile(4), [name(99)]: tile(0) }, { encoding });
    expect(field.heights).toEqual(grid(8, 4, plane));
    const latitude = Math.atan(Math.sinh(Math.PI * (1 - (2 * 1189.5) / 4096)));
    expect(field.spacing).toBeCloseTo((40_075_016.686 / 4096 / 4) * Math.cos(latitude), 2);
  });
});

describe('a GeoTIFF of 50,000 samples a side', () => {
  /** Only the first of its strips, of two rows each, is stored. */
  const strip = zlibSync(bytesOf(grid(50_000, 2, plane)));
  const [offsets, lengths] = [8, strip.length].map((first) => new Uint32Array(25_000).fill(first, 0, 1));
  const tags = { ...placed(UTM), 259: [8], 273: offsets, 278: [2], 279: lengths, 42113: '-9999' };
  const large = { 'a.tif': tiff(50_000, 50_000, Float32Array.of(), tags, { pack: () => strip }) };

  test('is refused whole, with the two ways out', async () => {
    await expect(read(large)).rejects.toThrow(/50000 × 50000.*--crop.*--size/);
  });

  test('is read by window', async () => {
    const { field, voids, place } = await read(large, { crop: { x: 49_998, y: 0, width: 2, height: 3 } });
    expect(field.heights.subarray(0, 4)).toEqual(grid(2, 2, (x, y) => plane(49_998 + x, y)));
    expect([voids, place.west]).toEqual([2, 999_980]);
  });

  test('refuses a window that reaches outside it', async () => {
    await expect(read(large, { crop: { x: 49_999, y: 0, width: 2, height: 2 } })).rejects.toThrow(/reaches outside/);
  });
});

test('a plane that is reduced as it is read stays that plane', async () => {
  const { field } = await read({ 'a.tif': sheet([0, 0, 41, 21]) }, { maxSize: 7 });
  expect([field.width, field.height]).toEqual([7, 4]);
  const expected = grid(7, 4, (x, y) => plane((x * 20) / 3, (y * 20) / 3));
  expect([...field.heights]).toEqual([...expected].map((height) => expect.closeTo(height, 3)));
});

test('a reduction reads the overview that is fine enough, and a finer result reads the image', async () => {
  // The second image, which is otherwise a mask, becomes an overview of 4 × 4 floats.
  const mask = bytesOf(new Float32Array(16).fill(7));
  const maskTags = { 254: [1], 256: [4], 257: [4], 258: [32], 262: [1], 339: [3] };
  const files = { 'a.tif': tiff(8, 8, new Float32Array(64).fill(5), placed(UTM), { mask, maskTags }) };
  expect(new Set((await read(files, { maxSize: 4 })).field.heights)).toEqual(new Set([7]));
  expect(new Set((await read(files, { maxSize: 6 })).field.heights)).toEqual(new Set([5]));
});
