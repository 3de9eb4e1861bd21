import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { albedoOf } from '../../src/look/albedo.ts';
import { drainageArea } from '../../src/look/drainage.ts';
import { palettes } from '../../src/look/palettes.ts';
import { prepareSurface } from '../../src/look/surface.ts';
import { contourInterval } from '../../src/look/views.ts';
import { hashUnit } from '../../src/terrain/random.ts';
import { LOOK, terrainOf } from './terrains.js';

test.each([
  [0, 1],
  [0.04, 0.001],
  [90, 2],
  [500, 10],
  [501, 20],
  [1800, 50],
  [8848, 200],
])('a relief of %d m has contours every %d m', (relief, interval) => {
  expect(contourInterval({ min: -7, max: relief - 7 })).toBe(interval);
});

describe('drainage', () => {
  const valley = terrainOf(9, 21, (x, y) => 50 * Math.abs(x - 4) + y);

  test('grows down a valley', () => {
    const area = drainageArea(valley);
    expect(area[10 * 9 + 1]).toBe(100);
    expect(area[4]).toBeGreaterThan(area[10 * 9 + 4]);
    expect(area[10 * 9 + 4]).toBeGreaterThan(50 * 100);
  });

  test('brings all the ground to the edge, through pits and over flats', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 2, max: 14 }), (seed, width) => {
        const area = drainageArea(terrainOf(width, 9, (x, y) => Math.floor(4 * hashUnit(seed, y * width + x))));
        const onEdge = area.filter((_, i) => i < width || i >= 8 * width || (i + 1) % width < 2);
        expect(onEdge.reduce((sum, value) => sum + value)).toBe(width * 9 * 100);
      }),
    );
  });

  test('is mapped only when asked for', () => {
    expect(prepareSurface(valley, LOOK).drainageMap).toBeUndefined();
    const { drainageMap } = prepareSurface(valley, LOOK, { drainage: true });
    expect(drainageMap[9 + 4]).toBeGreaterThan(drainageMap[9 + 1] + 80);
  });
});

test('a highlight becomes bytes', () => {
  const flat = terrainOf(2, 2, () => 0);
  const { highlightMap } = prepareSurface(flat, LOOK, { highlight: Float32Array.of(0, 0.5, 1, 1.2) });
  expect([...highlightMap]).toEqual([0, 128, 255, 255]);
});

describe('albedoOf', () => {
  const island = terrainOf(129, 129, (x, y) => 400 - 7 * Math.hypot(x - 64, y - 64), 0);
  const colourAt = (surface, x, y) => [
    ...albedoOf(surface)
      .subarray(3 * (y * surface.width + x))
      .subarray(0, 3),
  ];

  test('is white on the summit, green below and the palette’s blue in deep water', () => {
    const surface = prepareSurface(island, LOOK);
    expect(albedoOf(surface)).toHaveLength(3 * 129 * 129);
    expect(Math.min(...colourAt(surface, 68, 64))).toBeGreaterThan(200);
    const [red, green, blue] = colourAt(surface, 112, 64);
    expect(green).toBeGreaterThan(Math.max(red, blue));
    const deeps = [16, 8, 0].map((shift) => (palettes.temperate.deeps >> shift) & 255);
    for (const [c, value] of colourAt(surface, 0, 0).entries()) expect(Math.abs(value - deeps[c])).toBeLessThan(4);
  });

  test('does not depend on the sun', () => {
    const dusk = prepareSurface(island, { ...LOOK, sunAzimuth: 40, sunElevation: 4 });
    expect(albedoOf(dusk)).toEqual(albedoOf(prepareSurface(island, LOOK)));
  });

  test('shows a lake darker than a sea of the same depth', () => {
    const sea = terrainOf(33, 33, (x) => (x < 16 ? -3 : 20 * (x - 16)), 0);
    const green = (terrain) => colourAt(prepareSurface(terrain, LOOK), 4, 16)[1];
    expect(green({ ...sea, seaLevel: undefined })).toBeLessThan(green(sea) - 30);
  });

  test('shows sediment', () => {
    const plain = terrainOf(33, 33, (x) => x);
    const look = { ...LOOK, palette: 'desert', forest: 0 };
    const silted = { ...plain, sediment: plain.heights.map(() => 1) };
    const red = (terrain) => colourAt(prepareSurface(terrain, look), 4, 16)[0];
    expect(red(silted)).toBeGreaterThan(red(plain) + 5);
  });
});
