import { describe, expect, test } from 'vitest';
import { evaluate, evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { valueAt } from '../../src/terrain/heightfield.ts';
import { standingOn } from '../look/standing.js';
import { fieldOf } from '../terrain/fields.js';

const pointsOf = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const at = (terrain, { x, y }) => valueAt(terrain, terrain.heights, x, y);
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const pathOf = ({ paths }, name = 'road 1') => paths.find((path) => path.name === name).points;
const steepest = (path, heightOf) =>
  Math.max(...path.slice(1).map((point, k) => Math.abs(heightOf(point) - heightOf(path[k])) / gap(point, path[k])));
const samplesOf = ({ width, spacing, heights }) =>
  Array.from(heights, (height, i) => ({ x: (i % width) * spacing, y: Math.floor(i / width) * spacing, height, i }));
const on = (heightAt, layers, world) =>
  evaluate({ version: 2, ...world, layers }, { base: fieldOf({ width: 257, height: 257, spacing: 8 }, heightAt) });

const square = pointsOf([800, 800], [1200, 800], [1200, 1200], [800, 1200]);
const rolling = (x, y) => 50 + 20 * Math.sin(x / 90) + y / 20;

describe('a pad', () => {
  test('is level inside a concave outline, banked at its slope in cut and fill, and leaves the rest', () => {
    const points = pointsOf([800, 800], [1200, 800], [1200, 896], [896, 896], [896, 1200], [800, 1200]);
    const terrain = on((x) => x / 4, [{ type: 'pad', points, height: 250, bank: 45 }]);
    const samples = samplesOf(terrain);
    const inside = samples.filter(
      ({ x, y }) => x >= 800 && y >= 800 && Math.max(x, y) <= 1200 && Math.min(x, y) <= 896,
    );
    expect(new Set(inside.map(({ height, i }) => `${height} ${terrain.paved[i]}`))).toEqual(new Set(['250 1']));
    expect(at(terrain, { x: 776, y: 848 })).toBeCloseTo(226);
    expect(at(terrain, { x: 1224, y: 848 })).toBeCloseTo(274);
    expect(at(terrain, { x: 1120, y: 1120 })).toBe(280);
    expect(samples.filter(({ x, height }) => Math.abs(x - 1000) > 270 && height !== x / 4)).toEqual([]);
  });

  test("takes the ground's mean, the same at every size", () => {
    expect(
      at(
        on((x) => x / 4, [{ type: 'pad', points: square }]),
        square[0],
      ),
    ).toBeCloseTo(250, 0);
    const layers = [{ type: 'noise' }, { type: 'pad', points: square }];
    const levels = [65, 200].map((size) => at(evaluate({ version: 2, size, layers }), { x: 1000, y: 1000 }));
    expect(levels[0]).toBe(levels[1]);
  });

  test('is dry where a river ran', () => {
    const stream = { type: 'stream', points: pointsOf([1000, 2000], [1000, 0]) };
    const wetOn = (layers) => {
      const terrain = on((x, y) => 20 + y / 50 + Math.abs(x - 1000) / 10, layers);
      return samplesOf(terrain).filter(
        ({ x, y, i }) => Math.abs(x - 1000) <= 200 && Math.abs(y - 1000) <= 200 && terrain.water[i] > 0,
      ).length;
    };
    expect(wetOn([stream])).toBeGreaterThan(50);
    expect(wetOn([stream, { type: 'pad', points: square }])).toBe(0);
  });

  test('bears no trees', () => {
    const treesOn = (layers) => {
      const recipe = parseRecipe({ version: 2, size: 129, extent: 2048, look: { forest: 1, snow: 0 }, layers });
      const { trees } = standingOn(evaluate(recipe), recipe);
      return trees.filter(({ x, y }) => [x, y].every((place) => Math.abs(place - 1000) < 200)).length;
    };
    expect([treesOn([]) > 10, treesOn([{ type: 'pad', points: square }])]).toEqual([true, 0]);
  });
});

describe('a drawn road', () => {
  const road = { type: 'road', points: pointsOf([100, 1000], [1900, 1000]), maxGrade: 0.06 };

  test('keeps its grade, is level across, and ends on the ground', () => {
    const terrain = on(rolling, [road]);
    const path = pathOf(terrain);
    expect(steepest(path, ({ height }) => height)).toBeLessThanOrEqual(0.06);
    for (const { x, y, height } of path.slice(1, -1)) {
      for (const side of [-5, 0, 5]) expect(at(terrain, { x, y: y + side })).toBeCloseTo(height, 0.5);
    }
    for (const end of [path[0], path.at(-1)]) expect(end.height).toBeCloseTo(rolling(end.x, end.y), 1);
  });

  test.each([{}, { symmetry: 'mirror-x' }, { wrap: true }])('leaves a pad level with %o', (rules) => {
    const pad = { type: 'pad', height: 115, points: pointsOf([500, 900], [700, 900], [700, 1100], [500, 1100]) };
    const terrain = on(() => 100, [pad, { ...road, points: pointsOf([100, 1000], [1000, 1000]) }], rules);
    const inside = samplesOf(terrain).filter(({ x, y }) => Math.abs(x - 600) < 95 && Math.abs(y - 1000) < 95);
    expect(new Set(inside.map(({ height }) => height))).toEqual(new Set([115]));
  });

  test('meets an earlier road at grade', () => {
    const terrain = on(rolling, [road, { ...road, maxGrade: 0.08, points: pointsOf([700, 200], [700, 1800]) }]);
    for (const [name, grade] of [
      ['road 1', 0.06],
      ['road 2', 0.08],
    ]) {
      const path = pathOf(terrain, name);
      expect(steepest(path, (point) => at(terrain, point))).toBeLessThanOrEqual(grade);
      expect(Math.max(...path.map((point) => Math.abs(point.height - at(terrain, point))))).toBeLessThan(0.3);
    }
  });

  test('leaves a river its channel under a high embankment', () => {
    const valley = (x, y) => 20 + y / 50 + Math.min(Math.abs(x - 1000) / 2, 40);
    const stream = { type: 'stream', points: pointsOf([1000, 2000], [1000, 0]) };
    const [before, after] = [on(valley, [stream]), on(valley, [stream, road])];
    expect(Math.min(...pathOf(after).map(({ height }) => height))).toBeGreaterThan(60);
    expect(after.water).toEqual(before.water);
  });

  test('leaves no gap where a pad has just buried a river', () => {
    const stream = { type: 'stream', points: pointsOf([1000, 2000], [1000, 0]) };
    const across = { ...road, points: pointsOf([900, 1220], [1100, 1220]) };
    const terrain = on((_, y) => 20 + y / 50, [stream, { type: 'pad', height: 100, points: square }, across]);
    expect(pathOf(terrain).filter((point) => Math.abs(point.height - at(terrain, point)) > 0.1)).toEqual([]);
  });

  test('that is too steep names itself, the stretch and a grade that works', () => {
    const build = (maxGrade) => on((x) => x / 5, [{ type: 'group', layers: [{ ...road, name: 'ramp', maxGrade }] }]);
    expect(() => build(0.1)).toThrow(
      /^layers\[0\]\.layers\[0\] \(road\) "ramp": .* point 1 to point 2 .* maxGrade to 0\.22/,
    );
    expect(pathOf(build(0.22), 'ramp').at(-1).height).toBeCloseTo(380);
  });
});

describe('a routed road', () => {
  const range = {
    type: 'ridge',
    width: 1800,
    points: [
      { x: 0, y: 900, height: 500 },
      { x: 4096, y: 900, height: 500 },
    ],
  };
  const road = { type: 'road', route: true, points: pointsOf([1350, 2300], [2200, 100]) };

  test('crosses a range by one course at every size, within its grade and with small earthworks', () => {
    const build = (size, layers) => evaluateParsed(parseRecipe({ version: 2, size, layers }));
    const terrains = [129, 257, 513].map((size) => build(size, [range, road]));
    const courses = terrains.map((terrain) => pathOf(terrain).map(({ x, y }) => [x, y]));
    expect(courses.slice(1)).toEqual(courses.slice(0, 2));
    for (const terrain of terrains) {
      expect(steepest(pathOf(terrain), ({ height }) => height)).toBeLessThanOrEqual(0.1);
      expect(steepest(pathOf(terrain), (point) => at(terrain, point))).toBeLessThanOrEqual(0.1);
    }
    const ground = build(513, [range]);
    const depths = Float64Array.from(pathOf(terrains[2]), (point) => Math.abs(point.height - at(ground, point))).sort();
    expect(depths[depths.length >> 1]).toBeLessThan(5);
  });

  test('climbs a plane by hairpins whose legs keep their heights', () => {
    const terrain = on((_, y) => 0.4 * y, [{ ...road, points: pointsOf([1000, 200], [1000, 1800]) }]);
    const path = pathOf(terrain);
    expect(path.at(-1).height).toBeCloseTo(720);
    expect(Math.max(...path.map((point) => Math.abs(point.height - at(terrain, point))))).toBeLessThan(0.5);
  });

  test('goes round the sea, and says when it cannot', () => {
    const across = { ...road, points: pointsOf([200, 1000], [1800, 1000]) };
    const bay = (x, y) => Math.min(gap({ x, y }, { x: 1000, y: 1000 }) / 50 - 10, 3);
    expect(Math.min(...pathOf(on(bay, [across], { seaLevel: 0 })).map(({ x, y }) => bay(x, y)))).toBeGreaterThan(0);
    expect(() => on((x) => bay(x, 1000), [across], { seaLevel: 0 })).toThrow(/no way round the water/);
  });

  test('offers a grade that finds a way', () => {
    const build = (maxGrade) => on((_, y) => y, [{ ...road, maxGrade, points: pointsOf([1000, 200], [1000, 1800]) }]);
    let offered;
    try {
      build(0.002);
    } catch ({ message }) {
      offered = Number(/point 1 to point 2 has no way .* maxGrade to (\d+(\.\d+)?)/.exec(message)[1]);
    }
    expect(steepest(pathOf(build(offered)), ({ height }) => height)).toBeLessThanOrEqual(offered);
  });
});
