import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noiseField } from '../../src/kernels/noise.ts';
import { octavesOf } from '../../src/terrain/octaves.ts';
import { hash } from '../../src/terrain/random.ts';
import { noiseField as firstNoise } from '../../src/v1/noise.ts';
import { anyGrid, between, fieldOf, largestDifference } from '../terrain/fields.js';

/** Each knot of the lattice carries a tilted plane, and the four round a point are blended along S-curves. */
function plainOctave({ ux, uy, u0, vx, vy, v0 }, x, y) {
  const [u, v] = [ux * x + uy * y + u0, vx * x + vy * y + v0].map((at) => at / 2 ** 24);
  const ease = (t) => t * t * (3 - 2 * t);
  let sum = 0;
  for (const column of [Math.floor(u), Math.floor(u) + 1]) {
    for (const row of [Math.floor(v), Math.floor(v) + 1]) {
      const bits = hash(column & 255, row & 255);
      const bearing = (2 * Math.PI * (bits & 63)) / 64;
      const plane = (0.6 * bits) / 2 ** 31 + 1.25 * (Math.cos(bearing) * (u - column) + Math.sin(bearing) * (v - row));
      sum += plane * ease(1 - Math.abs(u - column)) * ease(1 - Math.abs(v - row));
    }
  }
  return sum;
}

function plainNoise(seed, options, spacing, x, y) {
  const { style, warp = 0, scale } = options;
  const bend = (k) =>
    warp && 0.55 * warp * scale * plainNoise(hash(seed, k), { scale, octaves: 3, roughness: 0.45 }, spacing, x, y);
  let [sum, weight] = [0, 1];
  for (const { place, amplitude, leads } of octavesOf(seed, options, spacing)) {
    const noise = leads ? plainOctave(place, x + bend(-1), y + bend(-2)) : plainOctave(place, x, y);
    const crest = (1 - 0.85 * Math.abs(noise)) ** 2;
    sum +=
      amplitude * ({ ridged: 1.7 * weight * (crest - 0.585), billowed: 1.7 * (Math.abs(noise) - 0.3) }[style] ?? noise);
    weight = (0.3 + 0.7 * weight) * (0.25 + crest);
  }
  return sum;
}

const anyOptions = fc.record({
  style: fc.constantFrom('fractal', 'ridged', 'billowed'),
  scale: between(50, 6000),
  octaves: fc.integer({ min: 1, max: 8 }),
  warp: fc.constantFrom(0, 0.6),
  stretch: between(1, 4),
  direction: between(0, 360),
});

test('equals the plain definition, to the 11 bits of a knot', () => {
  fc.assert(
    fc.property(anyGrid, anyOptions, fc.integer(), (grid, options, seed) => {
      const plain = fieldOf(grid, (x, y) => plainNoise(seed, options, grid.spacing, x, y));
      expect(largestDifference(noiseField(grid, seed, options), plain.heights)).toBeLessThan(0.025);
    }),
    { numRuns: 40 },
  );
});

test('broad octaves that are summed on a coarser grid leave no trace of it', () => {
  const [grid, options] = [
    { width: 200, height: 131, spacing: 10 },
    { scale: 900, octaves: 6, warp: 0.3 },
  ];
  const plain = fieldOf(grid, (x, y) => plainNoise(3, options, grid.spacing, x, y));
  expect(largestDifference(noiseField(grid, 3, options), plain.heights)).toBeLessThan(0.02);
});

test("the broad shapes are version 1's, so an upgrade keeps the mountains", () => {
  fc.assert(
    fc.property(anyGrid, anyOptions, fc.integer(), (grid, given, seed) => {
      const options = { ...given, octaves: 3 };
      expect(largestDifference(noiseField(grid, seed, options), firstNoise(grid, seed, options))).toBeLessThan(0.025);
    }),
  );
});
