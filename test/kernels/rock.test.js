import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kernels, withScratch } from '../../src/kernels/module.ts';
import { filledPlane, newPlane, planeOf, valuesOf, withEdgesRepeated, withMargins } from '../../src/kernels/plane.ts';
import { clamp, lerp } from '../../src/terrain/exact-math.ts';
import { anyField, between, fieldOf, largestDifference } from '../terrain/fields.js';

const GRID = { width: 37, height: 21, spacing: 1 };
const scramble = (key) => Math.imul(key ^ (key >>> 15), 0x735a2d97);
const signed = (bits, skipped = 0) => (bits << skipped) / 2 ** 31;
const rowKey = (row, seed) => Math.imul(row + seed, 0x2c1b3c6d);
const blockKey = (key, block) => (key + Math.imul(block, 0x3c6ef373)) | 0;

function facets(u, v, seed) {
  const [row, block] = [Math.floor(u + v / 2), Math.floor(v)];
  const [s, t] = [u + v / 2 - row, v - block];
  const corner = (a, b) => signed(scramble(blockKey(rowKey(row + a, seed), block + b)));
  if (s > t) return (1 - s) * corner(0, 0) + (s - t) * corner(1, 0) + t * corner(1, 1);
  return (1 - t) * corner(0, 0) + (t - s) * corner(0, 1) + s * corner(1, 1);
}

function blocks(u, v, sharpness, clefts, seed) {
  const across = (at, topOf) =>
    lerp(topOf(Math.floor(at)), topOf(Math.floor(at) + 1), clamp(0.5 + sharpness * (at - Math.floor(at) - 0.5), 0, 1));
  const top = across(u, (row) => {
    const rowBits = scramble(rowKey(row, seed));
    const along = v * (0.8 + 0.3 * signed(rowBits, 10)) + signed(rowBits);
    return across(along, (block) => {
      const bits = scramble(blockKey(rowBits, block));
      return signed(bits) + signed(bits, 8) * (u - row) + signed(bits, 16) * (along - block);
    });
  });
  const opened = Math.max(0, signed(scramble(rowKey(Math.floor(u), seed)), 20));
  return top - clefts * opened * Math.max(0, 1 - 2.5 * Math.abs(u - Math.floor(u) - 0.5));
}

test('joints part tilted blocks, in rows that facets bend', () => {
  fc.assert(
    fc.property(between(-0.3, 0.3), between(-0.3, 0.3), fc.integer(), (cos, sin, seed) => {
      const ground = fieldOf(GRID, (x, y) => x - 2 * y);
      const fast = withScratch(() => {
        const [tops, bends, ones] = [newPlane(GRID), newPlane(GRID), filledPlane(GRID, 1).at];
        const heights = planeOf(GRID, ground.heights).at;
        kernels().jointRock(tops.at, bends.at, heights, ones, ones, 37, 21, 0, cos, sin, 0.01, 3, seed);
        return valuesOf(tops);
      });
      const plain = fieldOf(GRID, (x, y) => {
        const [u, v] = [x * cos + y * sin, y * cos - x * sin];
        const bend = facets(0.4 * u + 0.3 * v, 0.3 * u - 0.4 * v, seed + 0x1234567);
        const clefts = Math.max(0, 1 + 1.6 * bend);
        return blocks(u + 0.01 * (x - 2 * y) + 0.35 * bend, 0.8 * v - 0.35 * bend, 3, clefts, seed);
      });
      expect(largestDifference(fast, plain.heights)).toBeLessThan(1e-3);
    }),
    { numRuns: 20 },
  );
});

test('a hard bed becomes a footslope, a cliff and a bench', () => {
  fc.assert(
    fc.property(between(0.3, 0.9), fc.integer(), (slope, seed) => {
      const ground = fieldOf(GRID, (x, y) => slope * (0.6 * x + 0.8 * y));
      const fast = withScratch(() => {
        const [result, none, ones] = [filledPlane(GRID, 0), withMargins(filledPlane(GRID, 0)), filledPlane(GRID, 1).at];
        const heights = withMargins(planeOf(GRID, ground.heights));
        kernels().weatherBeds(result.at, none, heights, none, ones, ones, 37, 21, 12, 1, 1, 0, 0, seed, 1);
        return valuesOf(result);
      });
      const boundaries = [-1, 0, 1, 2, 3, 4].map((bed) => bed + 0.36 * signed(scramble(rowKey(bed, seed))));
      const plain = ground.heights.map((height) => {
        const above = boundaries.findIndex((boundary) => boundary >= height / 12);
        const [base, top] = [12 * boundaries[above - 1], 12 * boundaries[above]];
        const [up, perSample] = [(height - base) / (top - base), slope / (top - base)];
        const wave = (7.31 * base) / 12;
        const cliff = Math.max(0.1, 1.3 * perSample);
        const foot = (1 - cliff) * (0.7 - 0.4 * Math.abs(wave - Math.round(wave)));
        const profile = lerp(clamp((up - foot) / cliff, 0, 1), Math.min(1, up / (foot + 0.01)) ** 2, 0.9 * foot);
        return lerp(base, top, profile);
      });
      expect(largestDifference(fast, plain)).toBeLessThan(0.01);
    }),
    { numRuns: 20 },
  );
});

function afterRounds(field, rounds, round) {
  return withScratch(() => {
    let [tops, spare] = [planeOf(field, field.heights), newPlane(field)];
    for (let k = 0; k < rounds; k++, [tops, spare] = [spare, tops]) round(spare.at, withEdgesRepeated(tops));
    return valuesOf(tops);
  });
}

test('a heap runs out into a round cone, and a pit is trimmed into a round funnel', () => {
  const grid = { width: 41, height: 41, spacing: 1 };
  const radiusAt = (x, y) => Math.hypot(x - 20, y - 20);
  const cone = fieldOf(grid, (x, y) => Math.max(0, 15 - radiusAt(x, y))).heights;
  const heap = { ...grid, heights: cone.map((height) => (height > 11 ? height : 0)) };
  const spread = afterRounds(heap, 30, (to, from) =>
    kernels().spreadScree(to, from, filledPlane(grid, 99).at, 41, 41, 1),
  );
  expect(largestDifference(spread, cone)).toBeLessThan(0.8);
  const pit = { ...grid, heights: heap.heights.map((height) => -height) };
  const trimmed = afterRounds(pit, 30, (to, from) => kernels().trimScree(to, from, 41, 41, 1));
  expect(largestDifference(trimmed.map(Math.abs), spread)).toBe(0);
});

test('a trough is a U about its line, whose floor rises on upstream', () => {
  const anyReach = fc.tuple(...[between(-5, 30), between(-5, 30), between(1, 9), between(-9, 9), between(3, 12)]);
  fc.assert(
    fc.property(anyField, anyReach, (field, [x0, y0, east, south, radius]) => {
      const { width, height, heights } = field;
      const fast = withScratch(() => {
        const [cut, ground] = [planeOf(field, heights), planeOf(field, heights)];
        const [across, walls] = [filledPlane(field, 1).at, filledPlane(field, 1).at];
        kernels().cutTrough(cut.at, across, ground.at, walls, width, height, x0, y0, east, south, -20, 3, radius, 2);
        return valuesOf(cut);
      });
      const plain = heights.map((ground, i) => {
        const [x, y] = [(i % width) - x0, Math.floor(i / width) - y0];
        const along = (x * east + y * south) / (east ** 2 + south ** 2);
        const nearest = clamp(along, 0, 1);
        const out = Math.min(1, Math.hypot(x - nearest * east, y - nearest * south) / (radius + 2 * nearest));
        const wall = 0.8 * out ** 2 + 0.8 * out ** 4 - 0.6 * out ** 6;
        return Math.min(ground, lerp(-20 - 3 * Math.min(along, 1), ground, wall));
      });
      expect(largestDifference(fast, plain)).toBeLessThan(0.01);
    }),
  );
});
