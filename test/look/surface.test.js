import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lookParams } from '../../src/look/look.ts';
import { tilingNoise } from '../../src/look/noise.ts';
import { palettes } from '../../src/look/palettes.ts';
import { SUN_RADIUS, sunlight } from '../../src/look/shadow.ts';
import { signedDepth } from '../../src/look/shore.ts';
import { prepareSurface } from '../../src/look/surface.ts';
import { buffersOf } from '../../src/terrain/land.ts';
import { hashUnit } from '../../src/terrain/random.ts';
import { LOOK, terrainOf } from './terrains.js';

const texel = (surface, map, x, y) => [...surface[map].subarray(4 * (y * surface.width + x)).subarray(0, 4)];
const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);

describe('sunlight', () => {
  /** Looks from each sample toward a sun that stands along a row or a column. */
  function plainSunlight({ width, height, spacing, heights }, [east, south], elevation) {
    return Array.from(heights, (top, i) => {
      let [umbra, penumbra] = [-Infinity, -Infinity];
      for (let k = 1; ; k++) {
        const [x, y] = [(i % width) + k * east, Math.floor(i / width) + k * south];
        if (x < 0 || y < 0 || x >= width || y >= height) break;
        umbra = Math.max(umbra, heights[y * width + x] - k * spacing * tan(elevation + SUN_RADIUS));
        penumbra = Math.max(penumbra, heights[y * width + x] - k * spacing * tan(elevation - SUN_RADIUS));
      }
      return top >= penumbra ? 255 : Math.max(0, (255 * (top - umbra)) / (penumbra - umbra));
    });
  }

  test('equals a look toward the sun from every sample', () => {
    const side = fc.integer({ min: 2, max: 12 });
    const bearing = fc.constantFrom([0, [0, -1]], [90, [1, 0]], [180, [0, 1]], [270, [-1, 0]]);
    const elevation = fc.integer({ min: 5, max: 80 });
    fc.assert(
      fc.property(side, side, bearing, elevation, fc.nat(), (width, height, [sunAzimuth, step], sunElevation, seed) => {
        const terrain = terrainOf(width, height, (x, y) => 40 * hashUnit(seed, y * width + x));
        const plain = plainSunlight(terrain, step, sunElevation);
        const swept = sunlight(terrain, { sunAzimuth, sunElevation, exaggeration: 1 });
        expect(Math.max(...plain.map((value, i) => Math.abs(value - swept[i])))).toBeLessThan(1.01);
      }),
    );
  });

  test.each([
    [45, -1, 1],
    [135, -1, -1],
    [225, 1, -1],
    [300, 2, 1],
  ])('from %i° throws a tower’s shadow the other way', (sunAzimuth, east, south) => {
    const tower = terrainOf(41, 41, (x, y) => (Math.hypot(x - 20, y - 20) < 4 ? 200 : 0));
    const light = sunlight(tower, { ...LOOK, sunAzimuth });
    expect(light[(20 + 5 * south) * 41 + 20 + 5 * east]).toBe(0);
    expect(light[(20 - 5 * south) * 41 + 20 - 5 * east]).toBe(255);
  });
});

describe('signedDepth', () => {
  test('crosses 0 where the sea meets the slope', () => {
    const depths = signedDepth(terrainOf(6, 3, (x) => 4 * x, 9));
    expect([...depths.subarray(6, 10)]).toEqual([9, 5, 1, -3]);
  });

  test('is the depth where wet and never above 0 where dry, for water at any levels', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const terrain = terrainOf(7, 5, (x, y) => 30 * hashUnit(seed, y * 7 + x));
        terrain.water = terrain.water.map((_, i) => Math.max(0, hashUnit(i, seed) - 0.6));
        expect(signedDepth(terrain).map((depth) => Math.max(depth, 0))).toEqual(terrain.water);
      }),
    );
  });
});

describe('prepareSurface', () => {
  const island = terrainOf(129, 129, (x, y) => 400 - 7 * Math.hypot(x - 64, y - 64), 0);

  test('gives a plane its own normal and even light, out to the edges', () => {
    const surface = prepareSurface(
      terrainOf(9, 5, (x) => 7.5 * x),
      { ...LOOK, sunAzimuth: 270 },
    );
    for (let i = 0; i < 45; i++)
      expect(texel(surface, 'lightMap', i % 9, Math.floor(i / 9))).toEqual([52, 128, 255, 220]);
  });

  test('lets a valley see less sky than a ridge', () => {
    const surface = prepareSurface(
      terrainOf(65, 65, (x) => 5 * Math.abs((x % 32) - 16)),
      LOOK,
    );
    expect(texel(surface, 'lightMap', 16, 32)[3]).toBeLessThan(texel(surface, 'lightMap', 32, 32)[3] - 40);
  });

  test('puts snow on the summit, sand under the sea and rock on a cliff', () => {
    const surface = prepareSurface(island, LOOK);
    expect(texel(surface, 'coverMap', 64, 64)[2]).toBeGreaterThan(128);
    expect(texel(surface, 'coverMap', 110, 64)[2]).toBe(0);
    expect(texel(surface, 'coverMap', 2, 2).slice(1)).toEqual([255, 0, 0]);
    const step = prepareSurface(
      terrainOf(65, 65, (x) => (x > 32 ? 100 : 0)),
      LOOK,
    );
    expect(texel(step, 'coverMap', 32, 32)[0]).toBe(255);
    expect(texel(step, 'coverMap', 5, 32)[0]).toBe(0);
  });

  test('shows no snow and no forest when the look asks for none', () => {
    const { coverMap } = prepareSurface(island, { ...LOOK, snow: 0, forest: 0 });
    expect(coverMap.some((weight, i) => i % 4 >= 2 && weight > 0)).toBe(false);
  });

  test('draws a minimap of the same shape, from black to white', () => {
    const { minimap, minimapWidth, minimapHeight } = prepareSurface(
      terrainOf(512, 128, (x) => x),
      LOOK,
    );
    expect([minimapWidth, minimapHeight]).toEqual([256, 64]);
    expect([...minimap.subarray(0, 4), ...minimap.subarray(-4)]).toEqual([0, 0, 0, 255, 255, 255, 255, 255]);
  });

  test.each([
    [2, 2],
    [2, 700],
    [700, 2],
  ])('lights flat ground of %i × %i evenly and can be transferred', (width, height) => {
    const prepared = prepareSurface(
      terrainOf(width, height, () => 5, 8),
      LOOK,
    );
    const surface = structuredClone(prepared, { transfer: buffersOf(prepared) });
    expect(prepared.lightMap).toHaveLength(0);
    expect(texel(surface, 'lightMap', width - 1, height - 1)).toEqual([128, 128, 255, 220]);
    expect(surface).toMatchObject({ range: { min: 5, max: 5 }, ceiling: 8 });
  });
});

test('every palette has the same colours', () => {
  expect(Object.keys(palettes)).toContain(lookParams.palette.default);
  for (const palette of Object.values(palettes)) expect(Object.keys(palette)).toEqual(Object.keys(palettes.temperate));
});

test('tiling noise varies and repeats', () => {
  const noise = tilingNoise(7);
  expect(noise(6.25 + 7, 2.5 + 14)).toBe(noise(6.25, 2.5));
  expect(noise(5.25, 2.5)).not.toBe(noise(6.25, 2.5));
});
