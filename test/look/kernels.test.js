import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kernelBytes } from '../../src/kernels/module.ts';
import { sunlight } from '../../src/look/shadow.ts';
import { prepareSurface } from '../../src/look/surface.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { hashUnit } from '../../src/terrain/random.ts';
import { plainGroundMaps, plainSignedDepth, plainSunlight } from './plain-maps.js';
import { LOOK, terrainOf } from './terrains.js';

const FIELDS = { sediment: 1, flow: 3000, rock: 1, scree: 1, sand: 1, bare: 0.4 };

/** Hills with a sea, puddles at all levels, and the named fields. */
function roughGround(width, height, seed, fields = []) {
  const random = (i, stream) => hashUnit(seed + stream, i);
  const heightAt = (x, y) => 60 + 80 * Math.sin(x / 9 + (seed % 7)) * Math.cos(y / 13) + 9 * random(y * width + x, 0);
  const terrain = terrainOf(width, height, heightAt, 20);
  terrain.water = terrain.water.map((sea, i) => sea || Math.max(0, 40 * (random(i, 1) - 0.95)));
  for (const [n, name] of fields.entries()) {
    terrain[name] = terrain.heights.map((_, i) => FIELDS[name] * Math.max(0, 2 * random(i, 2 + n) - 1));
  }
  return terrain;
}

const largestGap = (a, b) => b.reduce((gap, value, i) => Math.max(gap, Math.abs(value - a[i])), 0);

function expectPlainMaps(terrain, look) {
  const surface = prepareSurface(terrain, look);
  for (const [name, map] of Object.entries(plainGroundMaps(terrain, look))) {
    expect(largestGap(surface[name], map), name).toBeLessThanOrEqual(1);
  }
  expect(largestGap(surface.depthMap, plainSignedDepth(terrain))).toBeLessThan(1e-4);
  expect(surface.range).toEqual(rangeOf(terrain.heights));
  expect(surface.ceiling).toBe(rangeOf(terrain.heights.map((ground, i) => ground + terrain.water[i])).max);
}

test('the maps equal their plain definitions, with any fields and any look', () => {
  const side = fc.integer({ min: 2, max: 30 });
  const looks = fc.record({
    palette: fc.constantFrom('temperate', 'alpine', 'desert'),
    sunAzimuth: fc.integer({ min: 0, max: 360 }),
    sunElevation: fc.integer({ min: 5, max: 80 }),
    exaggeration: fc.constantFrom(1, 2.5),
    snow: fc.constantFrom(0, 0.5),
  });
  fc.assert(
    fc.property(side, side, fc.nat(1e6), fc.subarray(Object.keys(FIELDS)), looks, (width, height, seed, fields, look) =>
      expectPlainMaps(roughGround(width, height, seed, fields), { ...LOOK, ...look }),
    ),
    { seed: 11, numRuns: 50 },
  );
});

test('the maps have no seams between bands, on a grid that is finer than the survey', () => {
  expectPlainMaps(roughGround(701, 63, 5, Object.keys(FIELDS)), LOOK);
});

const large = roughGround(803, 790, 3);

test.each([20, 110, 200, 290])('shadows from %i° carry on from one strip to the next', (sunAzimuth) => {
  const look = { ...LOOK, sunAzimuth, sunElevation: 8 };
  expect(largestGap(sunlight(large, look), plainSunlight(large, look))).toBeLessThanOrEqual(1);
});

test('the kernels hold only bands of a large terrain', () => {
  const heights = new Float32Array(3000 * 3000);
  prepareSurface({ width: 3000, height: 3000, spacing: 1, heights, water: heights }, LOOK);
  expect(kernelBytes()).toBeGreaterThan(0);
  expect(kernelBytes()).toBeLessThan(heights.byteLength);
});
