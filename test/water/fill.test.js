import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { evaluate, presets } from '../../src/index.ts';
import { indexAt } from '../../src/terrain/heightfield.ts';
import { anyLand, landOf, run, withSources } from './plain.js';

const fill = (...sources) => ({ type: 'flood', mode: 'fill', sources });
const strike = (x, y, power) => ({ type: 'meteors', strikes: [{ x, y, power }] });
const on = (base, seaLevel, ...layers) => evaluate({ version: 1, seaLevel, layers }, { base });

/** The samples within `radius` metres of a point. */
function within({ width, spacing, heights }, { x, y }, radius) {
  const distance = (i) => Math.hypot((i % width) * spacing - x, Math.floor(i / width) * spacing - y);
  return [...heights.keys()].filter((i) => distance(i) <= radius);
}

/** 4,096 m wide, with heights by a function of metres. */
function shaped(heightAt) {
  const heights = new Float32Array(129 * 129).map((_, i) => heightAt(32 * (i % 129), 32 * Math.floor(i / 129)));
  return { width: 129, height: 129, spacing: 32, heights };
}

describe('on the opening island', () => {
  let island;
  beforeAll(() => {
    island = evaluate({ ...presets['green-isle'], size: 257 });
  });

  test.each([
    [1500, 1500, 6],
    [2600, 2500, 6],
    [2000, 2900, 3],
    [1100, 2300, 6],
    [2000, 2000, 20],
  ])('the crater at %i, %i of power %i fills to one level, from its floor or any wall', (x, y, power) => {
    const radius = 25 * power;
    const inside = within(island, { x, y }, 0.8 * radius);
    const brimful = on(island, undefined, strike(x, y, power), { type: 'lakes' }).water;
    const clicks = [
      [0, 0],
      [0.8, 0],
      [-0.8, 0],
      [0, 0.8],
      [0, -0.8],
    ];
    const levels = clicks.flatMap(([east, south]) => {
      const source = { x: x + east * radius, y: y + south * radius };
      const { heights, water, running } = on(island, 0, strike(x, y, power), fill(source));
      const wet = inside.filter((i) => water[i] > 0);
      expect(wet).toEqual(inside.filter((i) => brimful[i] > 0));
      expect(wet.length / inside.length).toBeGreaterThan(0.4);
      expect(running).toBeUndefined();
      return wet.map((i) => heights[i] + water[i]);
    });
    expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(0.001);
  });
});

test('a crater in a closed valley fills alone, and a click on the valley fills that', () => {
  const valley = shaped((x, y) => Math.min(150, Math.hypot(x - 2048, y - 2048) / 12));
  const crater = strike(2900, 2048, 6);
  const depthsAfter = (source) => {
    const { water } = on(valley, undefined, crater, fill(source));
    return [water[indexAt(valley, 2900, 2048)] > 20, water[indexAt(valley, 2048, 2048)]];
  };
  expect(depthsAfter({ x: 2980, y: 2048 })).toEqual([true, 0]);
  expect(depthsAfter({ x: 1000, y: 2048 })).toEqual([true, 150]);
});

test('a crater whose floor is below the sea fills to its rim, and stays so after a pour and another meteor', () => {
  const shore = shaped((x) => Math.min(20, x / 20 - 30));
  const layers = [strike(2048, 2048, 8), fill({ x: 2048, y: 2048 })];
  const pour = { type: 'pour', streams: true, sources: [{ x: 3500, y: 500 }] };
  const middle = indexAt(shore, 2048, 2048);
  for (const later of [[], [pour], [strike(3500, 3500, 4)]]) {
    const { heights, water } = on(shore, 0, ...layers, ...later);
    expect(heights[middle]).toBeLessThan(0);
    expect(heights[middle] + water[middle]).toBeGreaterThan(20);
  }
});

test('a source in no hollow sends a stream to the edge, and one in the open sea changes nothing', () => {
  const slope = shaped((x) => x / 10 - 50);
  const { water } = on(slope, undefined, fill({ x: 3200, y: 2048 }));
  expect(water.subarray(64 * 129, 64 * 129 + 101).every((depth) => depth > 0)).toBe(true);
  expect(water.subarray(0, 60 * 129).some((depth) => depth > 0)).toBe(false);
  expect(on(slope, 0, fill({ x: 100, y: 2048 })).water).toEqual(on(slope, 0).water);
});

test('a puddle on the wall or the floor does not count as the hollow', () => {
  const wall = Array(9).fill(99);
  const land = landOf([wall, ...Array(3).fill([99, 60, 61, 30, 0, 1, 0, 50, 40]), wall]);
  for (const x of [1, 6]) {
    expect([...run(land, fill({ x, y: 2 })).water.subarray(9, 18)]).toEqual([0, 0, 0, 20, 50, 49, 50, 0, 0]);
  }
});

test('changes no height, lowers no lake, stands no higher than a full lake, and does nothing a second time', () => {
  fc.assert(
    fc.property(withSources(anyLand), ({ land, points }) => {
      const dry = { ...land, seaLevel: undefined };
      const half = { type: 'lakes', fill: 0.5 };
      const [before, full] = [run(dry, half).water, run(dry, { type: 'lakes' }).water];
      const { heights, water, running } = run(dry, half, fill(...points));
      expect(heights).toEqual(land.heights);
      expect(water.every((depth, i) => depth >= before[i] && depth <= Math.max(full[i], running?.[i] ?? 0))).toBe(true);
      expect(run(dry, half, fill(...points), fill(...points)).water).toEqual(water);
    }),
  );
});
