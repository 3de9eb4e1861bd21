import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { withScratch } from '../../src/kernels/module.ts';
import { cacheNoiseIn, noiseField } from '../../src/kernels/noise.ts';
import { NoiseCache } from '../../src/kernels/noise-cache.ts';
import { filledPlane, valuesOf } from '../../src/kernels/plane.ts';

afterEach(() => cacheNoiseIn(undefined));

/** Two values for each thing that noise depends on. */
const CHOICES = {
  width: [20, 23],
  height: [20, 21],
  spacing: [10, 11],
  seed: [1, 2],
  top: [0, 3],
  end: [20, 17],
  scale: [100, 90],
  octaves: [3, 2],
  style: [undefined, 'ridged'],
  roughness: [undefined, 0.7],
  warp: [undefined, 0.5],
  stretch: [2, 3],
  direction: [undefined, 40],
};

function noiseWith(changed) {
  const values = Object.entries(CHOICES).map(([name, both]) => [name, both[Number(name === changed)]]);
  const { width, height, spacing, seed, top, end, ...options } = Object.fromEntries(values);
  return noiseField({ width, height, spacing }, seed, options, { top, end });
}

test('cached noise equals fresh noise after any other, and stays in the budget', () => {
  const names = ['nothing', ...Object.keys(CHOICES)];
  const fresh = Object.fromEntries(names.map((name) => [name, noiseWith(name)]));
  const cache = new NoiseCache(29_000);
  cacheNoiseIn(cache);
  fc.assert(
    fc.property(fc.constantFrom(...names), (name) => {
      expect(noiseWith(name)).toEqual(fresh[name]);
      expect(cache.bytes).toBeGreaterThan(0);
      expect(cache.bytes).toBeLessThanOrEqual(29_000);
    }),
  );
});

test('a plane is made once, whatever its users do to it', () => {
  const [cache, grid] = [new NoiseCache(1e6), { width: 3, height: 2, spacing: 1 }];
  const make = vi.fn(() => filledPlane(grid, 7));
  for (let use = 0; use < 3; use++) {
    withScratch(() => expect([...valuesOf(cache.plane('key', grid, make))]).toEqual([7, 7, 7, 7, 7, 7]));
    withScratch(() => filledPlane(grid, 0));
  }
  expect(make).toHaveBeenCalledOnce();
});
