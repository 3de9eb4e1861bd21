import { expect, test } from 'vitest';
import { Random, streamSeed } from '../../src/terrain/random.ts';
import { mean } from './fields.js';

function draw(seed, count, take = (random) => random.next()) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => take(random));
}

test('whole numbers are evenly spread and include both ends', () => {
  const rolls = draw(1, 60_000, (random) => random.integer(1, 6));
  expect([...new Set(rolls)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  for (let face = 1; face <= 6; face++) expect(mean(rolls.map((roll) => roll === face))).toBeCloseTo(1 / 6, 2);
});

test('neighbouring seeds and neighbouring draws are uncorrelated', () => {
  const [a, b] = [1, 2].map((seed) => draw(streamSeed(seed, 'hills', 0), 50_000));
  const correlation = (x, y) => 12 * mean(x.map((value, i) => (value - 0.5) * (y[i] - 0.5)));
  expect(Math.abs(correlation(a, b))).toBeLessThan(0.02);
  expect(Math.abs(correlation(a.slice(1), a))).toBeLessThan(0.02);
});

test('every part of a name, and all the digits of a large seed, choose the stream', () => {
  const names = [
    [1, 23],
    [12, 3],
    [23, 1],
    [-1, 23],
    [2 ** 32 + 1, 23],
  ];
  expect(new Set(names.map((parts) => streamSeed(...parts))).size).toBe(names.length);
});
