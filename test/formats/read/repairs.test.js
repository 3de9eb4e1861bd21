import { describe, expect, test } from 'vitest';
import { readHeightmap } from '../../../src/index.ts';
import { bytesOf, png } from './files.js';

const SIDE = 96;
const groundOf = (heightAt) => new Float32Array(SIDE * SIDE).map((_, i) => heightAt(i % SIDE, Math.floor(i / SIDE)));
const hills = (x, y) => 500 + 3 * x + 40 * Math.sin(x / 9) * Math.cos(y / 7);

async function read(ground, options) {
  const { field, ...facts } = await readHeightmap(bytesOf(ground), 'a.r32', { size: [SIDE, SIDE], ...options });
  return { heights: field.heights, ...facts };
}

const worstOf = (heights, truth) => heights.reduce((most, each, i) => Math.max(most, Math.abs(each - truth[i])), 0);
/** What a hillshade shows: the error of the slope. */
function slopeError(heights, truth) {
  const errors = heights.map((each, i) => (i % SIDE ? each - truth[i] - (heights[i - 1] - truth[i - 1]) : 0));
  return Math.sqrt(errors.reduce((sum, error) => sum + error * error, 0) / errors.length);
}

describe('a collar of zeros', () => {
  const collared = groundOf((x, y) => (x + y < 30 ? 0 : hills(x, y)));

  test('gets a notice, and is filled once it is named', async () => {
    expect((await read(collared)).notices).toEqual([expect.stringContaining('--in-nodata 0')]);
    const { heights, voids, notices } = await read(collared, { noData: 0 });
    expect([voids, notices.length]).toEqual([465, 1]);
    expect(Math.min(...heights)).toBeGreaterThan(450);
  });

  test.each([
    ['a steep coast', (x, y) => Math.max(0, hills(x, y) - 600)],
    ['a beach in whole metres', (x) => Math.max(0, Math.round((x - 30) / 20))],
    ['a quarry', (x, y) => (Math.hypot(x - 48, y - 48) < 9 ? 0 : hills(x, y))],
  ])('is not seen in %s', async (_, heightAt) => {
    expect((await read(groundOf(heightAt))).notices).toEqual([]);
  });
});

describe('despike', () => {
  test('removes spikes and pits, alone, in blocks and at the edge, and moves nothing else', async () => {
    const truth = groundOf(hills);
    const block = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => (40 + y) * SIDE + 40 + x));
    const faults = [0, 7, 500, 2222, 2224, ...block, SIDE * SIDE - 1];
    const spiked = truth.map((each, i) => each + (faults.includes(i) ? (i < 600 ? -80 : 120) : 0));
    const { heights, voids, notices } = await read(spiked, { despike: true });
    expect(worstOf(heights, truth)).toBeLessThan(6);
    expect([...heights.keys()].filter((i) => heights[i] !== truth[i] && !faults.includes(i))).toEqual([]);
    expect([voids, notices]).toEqual([0, [expect.stringContaining(`${faults.length} of the samples`)]]);
  });

  test.each([
    ['level ground', (x, y) => (x === 9 && y === 9 ? 900 : 5), () => 5],
    ['whole metres', (x, y) => (x === 9 && y === 9 ? 40 : x >> 2), (x) => x >> 2],
  ])('finds a spike on %s', async (_, spiked, truth) => {
    expect(worstOf((await read(groundOf(spiked), { despike: true })).heights, groundOf(truth))).toBeLessThan(0.6);
  });

  test.each([
    ['a cone', (x, y) => Math.max(5, 300 - 30 * Math.hypot(x - 48, y - 48))],
    ['a pyramid', (x, y) => Math.max(5, 300 - 30 * Math.max(Math.abs(x - 48), Math.abs(y - 48)))],
    ['a wall one sample thick', (x, y) => (x === y || x === 20 ? 25 : 5)],
    ['a mesa', (x, y) => (Math.abs(x - 48) < 9 && Math.abs(y - 48) < 9 ? 200 : 5)],
  ])('leaves %s', async (_, heightAt) => {
    const ground = groundOf(heightAt);
    expect((await read(ground, { despike: true })).heights).toEqual(ground);
  });
});

describe('deterrace', () => {
  const ridge = (x, y) => 100 + 0.11 * x + 0.04 * y + Math.max(0, 30 - 3 * Math.abs(x - 60));

  test('restores the slopes of whole metres and keeps the crest', async () => {
    const truth = groundOf(ridge);
    const rounded = truth.map(Math.round);
    const { heights, notices } = await read(rounded, { deterrace: true });
    expect(slopeError(heights, truth)).toBeLessThan(0.5 * slopeError(rounded, truth));
    expect(worstOf(heights, rounded)).toBeLessThanOrEqual(0.5);
    const crest = (ground) => ground.filter((_, i) => i % SIDE === 60).reduce((sum, each) => sum + each) / SIDE;
    expect(Math.abs(crest(heights) - crest(truth))).toBeLessThan(0.15);
    expect(notices).toEqual(['Smoothed terraces 1 m high.']);
  });

  test('finds the 8-bit steps in a 16-bit image', async () => {
    const level = (x, y) => 20 + x / 13 + y / 31;
    const file = png({ width: SIDE, height: SIDE, depth: 16 }, (x, y) => 257 * Math.round(level(x, y)));
    const { field } = await readHeightmap(file, 'a.png', { range: { min: 0, max: 1020 }, deterrace: true });
    expect(
      slopeError(
        field.heights,
        groundOf((x, y) => 4 * level(x, y)),
      ),
    ).toBeLessThan(0.15);
  });

  test('keeps a sea level, and leaves heights that were not rounded', async () => {
    const coast = groundOf((x) => Math.max(0, Math.round((x - 40) / 5)));
    expect((await read(coast, { deterrace: true })).heights.map(Math.sign)).toEqual(coast.map(Math.sign));
    const { heights, notices } = await read(groundOf(hills), { deterrace: true });
    expect([heights, notices]).toEqual([groundOf(hills), [expect.stringMatching(/no terraces/)]]);
  });
});
