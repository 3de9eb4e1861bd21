import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findWay } from '../../src/earthworks/route.ts';
import { allocate, kernels, place, withScratch } from '../../src/kernels/module.ts';
import { fieldOf, roughField } from '../terrain/fields.js';

const countryOn = (field, tolls = field.heights.map(() => 0)) => ({
  ...field,
  tolls,
  marks: new Uint8Array(tolls.length),
});
const LIMITS = {
  grade: 0.08,
  haste: 3,
  earthwork: 200,
  deepest: 0.3,
  deepestHairpin: 0.8,
  radius: 20,
  clearance: 35,
  leeway: 0,
  images: [],
};

/** Bellman and Ford's method, in samples of road. */
function plainRemaining({ width, height, spacing, heights, tolls }, grade) {
  const left = Array.from(heights, (_, i) => (i === 0 ? 0 : Infinity));
  for (let round = 0; round < left.length; round++) {
    for (const i of left.keys()) {
      for (let move = 0; move < 25; move++) {
        const [east, south] = [(move % 5) - 2, Math.floor(move / 5) - 2];
        const [x, y] = [(i % width) + east, Math.floor(i / width) + south];
        if (x < 0 || y < 0 || x >= width || y >= height || (east % 2 === 0 && south % 2 === 0)) continue;
        const j = y * width + x;
        const run = Math.max(Math.hypot(east, south), Math.abs(heights[j] - heights[i]) / grade / spacing);
        left[j] = Math.min(left[j], left[i] + run * (1 + (tolls[i] + tolls[j]) / 2));
      }
    }
  }
  return left;
}

test('the estimate of what is left is the cheapest way by zigzags', () => {
  const side = fc.integer({ min: 2, max: 9 });
  const holds = (width, height, seed) => {
    const grid = { width, height, spacing: 200 };
    const country = countryOn(
      roughField(grid, seed),
      roughField(grid, seed + 1).heights.map((toll) => toll / 50),
    );
    const nodes = withScratch(() => {
      const { setCountry, mapRemaining, memory } = kernels();
      setCountry(place(country.heights), place(country.tolls), place(country.marks), width, height, 200, 3, 0.1, 200);
      const at = allocate(16 * width * height);
      mapRemaining(at, allocate(128 * width * height), width, height, 1, 0, 0);
      return new Float32Array(memory.buffer, at, 4 * width * height).slice();
    });
    for (const [i, left] of plainRemaining(country, 0.1).entries()) expect(nodes[4 * i]).toBeCloseTo(left, 2);
  };
  fc.assert(fc.property(side, side, fc.nat(), holds), { numRuns: 20 });
});

const GRID = { width: 129, height: 129, spacing: 16 };

test('a way over level ground is all but straight', () => {
  const [start, goal] = [
    { x: 100, y: 300, height: 0 },
    { x: 1900, y: 1250, height: 0 },
  ];
  const way = findWay(countryOn(fieldOf(GRID, () => 0)), [start], goal, LIMITS);
  const length = way.slice(1).reduce((sum, { x, y }, k) => sum + Math.hypot(x - way[k].x, y - way[k].y), 0);
  expect([way[0], way.at(-1)]).toEqual([start, goal]);
  expect(length / Math.hypot(1800, 950)).toBeLessThan(1.02);
});

test.each([Number.NaN, Infinity, 3e38])('a search ends where the ground holds %d', (value) => {
  const wall = fieldOf(GRID, (x) => (Math.abs(x - 1000) < 100 ? value : 0));
  expect(
    findWay(countryOn(wall), [{ x: 100, y: 100, height: 0 }], { x: 1900, y: 100, height: 0 }, LIMITS),
  ).toBeUndefined();
});
