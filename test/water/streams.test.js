import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate, presets } from '../../src/index.ts';
import { indexAt } from '../../src/terrain/heightfield.ts';
import { Runoff } from '../../src/water/runoff.ts';
import { anyLand, run, withSources } from './plain.js';

const pour = (...sources) => ({ type: 'pour', streams: true, sources });

function slope(eastward, southward) {
  const heights = new Float32Array(129 * 129).map((_, i) => -eastward * (i % 129) - southward * Math.floor(i / 129));
  return { width: 129, height: 129, spacing: 8, heights };
}

/** The wet samples that are joined to `start`, side to side. */
function waterJoinedTo({ width, water }, start) {
  const joined = new Set(water[start] > 0 ? [start] : []);
  for (const i of joined)
    for (const next of [i - 1, i + 1, i - width, i + width]) if (water[next] > 0) joined.add(next);
  return [...joined];
}

test('a pour on any hillside of the opening island runs unbroken to the sea or a lake', () => {
  const base = evaluate({ ...presets['green-isle'], size: 129 });
  const hillsides = [...base.heights.keys()].filter((i) => i % 151 === 0 && base.heights[i] > 30);
  expect(hillsides.length).toBeGreaterThan(20);
  for (const start of hillsides) {
    const source = { x: 32 * (start % 129), y: 32 * Math.floor(start / 129) };
    const terrain = evaluate({ version: 1, seaLevel: 0, layers: [pour(source)] }, { base });
    const joined = waterJoinedTo(terrain, start);
    const stored = joined.reduce((sum, i) => sum + (terrain.water[i] - terrain.running[i]) * 32 * 32, 0);
    expect(joined.some((i) => base.heights[i] < 0) || stored > 490_000).toBe(true);
  }
});

test('a stream follows the fall of the slope, and not the grid', () => {
  const end = new Runoff(slope(5, 2)).courseFrom(10 * 129 + 28).at(-1);
  expect(end % 129).toBe(128);
  expect(Math.abs(Math.floor(end / 129) - 50)).toBeLessThanOrEqual(1);
});

test('a stream ends in a crater that holds it, goes on when that overflows, and follows a later change', () => {
  const base = slope(1, 0);
  const crater = { type: 'meteors', strikes: [{ x: 512, y: 512, power: 3 }] };
  const reachesEdge = (...layers) => {
    const terrain = evaluate({ version: 1, layers }, { base });
    const joined = waterJoinedTo(terrain, indexAt(base, 456, 512));
    expect(joined).toContain(indexAt(base, 512, 512));
    return joined.some((i) => i % 129 === 128);
  };
  const from = (volume) => pour({ x: 456, y: 512, volume });
  expect(reachesEdge(crater, from(5000))).toBe(false);
  expect(reachesEdge(crater, from(5e6))).toBe(true);
  expect(reachesEdge(from(5e6))).toBe(true);
  expect(reachesEdge(from(5e6), crater)).toBe(false);
});

test('streams change neither the heights nor the lakes, and a pour has none unless asked', () => {
  fc.assert(
    fc.property(withSources(anyLand), fc.constantFrom(0.3, 4, 500), ({ land, points }, volume) => {
      const sources = points.map((point) => ({ ...point, volume }));
      const plain = run(land, { type: 'pour', sources });
      const { heights, water, running } = run(land, pour(...sources));
      expect([heights, plain.running]).toEqual([land.heights, undefined]);
      expect(water).toEqual(plain.water.map((depth, i) => depth || running[i]));
    }),
  );
});
