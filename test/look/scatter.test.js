import { describe, expect, test } from 'vitest';
import { treeHeight } from '../../src/look/scatter.ts';
import { prepareSurface } from '../../src/look/surface.ts';
import { valueAt } from '../../src/terrain/heightfield.ts';
import { LOOK, terrainOf } from './terrains.js';

const EXTENT = 2560;

function islands(size, extent = EXTENT) {
  const wave = (sample, count) => Math.sin((count * sample) / (size - 1));
  const heightAt = (x, y) => 60 + 150 * wave(x, 9) * wave(y, 7) + 25 * wave(x + y, 23);
  return { ...terrainOf(size, size, heightAt, 0), spacing: extent / (size - 1) };
}

const placesOf = (items) => Array.from({ length: items.length / 4 }, (_, n) => [items[4 * n], items[4 * n + 1]]);

describe('trees and boulders', () => {
  const surface = prepareSurface(islands(257), LOOK);

  test.each(['trees', 'boulders'])('%s never stand in water', (kind) => {
    const places = placesOf(surface[kind]);
    expect(places.length).toBeGreaterThan(100);
    const depths = places.map((place) => valueAt(surface, surface.water, ...place.map((at) => (at / 65536) * EXTENT)));
    expect(depths.filter((depth) => depth > 0)).toEqual([]);
  });

  test('are the same every time, and wherever the sun stands', () => {
    const again = prepareSurface(islands(257), { ...LOOK, sunAzimuth: 10 });
    expect(again.trees).toEqual(surface.trees);
    expect(again.boulders).toEqual(surface.boulders);
  });

  test('nine in ten of a draft’s trees stay in the full result', () => {
    const full = new Set(placesOf(prepareSurface(islands(513), LOOK).trees).map(String));
    const draft = placesOf(surface.trees);
    expect(draft.filter((place) => full.has(String(place))).length / draft.length).toBeGreaterThan(0.9);
  });

  test('the first tenth of the trees is spread like the whole', () => {
    const northWest = (places) => places.filter(([x, y]) => x < 32768 && y < 32768).length / places.length;
    const all = placesOf(surface.trees);
    expect(northWest(all.slice(0, all.length / 10))).toBeCloseTo(northWest(all), 1);
  });

  test('trees follow the look’s forest', () => {
    const count = (forest) => prepareSurface(islands(129), { ...LOOK, forest }).trees.length;
    expect(count(0)).toBe(0);
    expect(count(0.9)).toBeGreaterThan(2 * count(0.3));
  });

  test('the Moon has boulders, and neither trees nor snow', () => {
    const moon = prepareSurface(islands(129), { ...LOOK, palette: 'lunar', forest: 1, snow: 1 });
    expect(moon.trees).toHaveLength(0);
    expect(moon.boulders.length).toBeGreaterThan(0);
    expect(moon.coverMap.some((weight, i) => i % 4 >= 2 && weight > 0)).toBe(false);
  });

  test('a tree keeps its height in metres, and a map of a whole province has none', () => {
    expect(treeHeight(islands(9, 1000)) * 1000).toBeCloseTo(treeHeight(islands(9, 4000)) * 4000);
    expect(prepareSurface(islands(65, 100_000), LOOK).trees).toHaveLength(0);
  });
});
