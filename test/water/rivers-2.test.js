import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { indexAt } from '../../src/terrain/heightfield.ts';
import { fillDepressions } from '../../src/water/basins.ts';
import { brimFinder } from '../../src/water/rivers/brims.ts';
import { sweep } from '../../src/water/rivers/sweep.ts';
import { fieldOf } from '../terrain/fields.js';
import { anyLand, neighbours } from './plain.js';

const eroded = (min, max) => [{ type: 'noise', scale: 2800 }, { type: 'remap', min, max }, { type: 'erosion' }];
const LANDS = {
  coast: { seed: 1, seaLevel: 0, layers: eroded(-18, 90) },
  mountains: { seed: 7, layers: eroded(500, 1200) },
  lakes: { seed: 4, layers: [{ type: 'noise' }, { type: 'remap', min: 0, max: 200 }, { type: 'lakes', fill: 0.6 }] },
};
const run = ({ layers, ...land }, options, size = 513) =>
  evaluate({ version: 2, size, ...land, layers: options ? [...layers, { type: 'rivers', ...options }] : layers });
const where = (values, holds) => [...values.keys()].filter((i) => holds(values[i], i));
const pointsOf = ({ paths }) => paths.flatMap(({ points }) => points);
const lengthOf = (points) =>
  points.slice(1).reduce((sum, p, i) => sum + Math.hypot(p.x - points[i].x, p.y - points[i].y), 0);

function distanceTo(paths, { x, y }) {
  let nearest = Infinity;
  for (const { points } of paths) {
    for (let i = 1; i < points.length; i++) {
      const [a, b] = [points[i - 1], points[i]];
      if (Math.abs(a.x - x) > 200) continue;
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const t = Math.min(Math.max(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
      nearest = Math.min(nearest, Math.hypot(a.x + t * dx - x, a.y + t * dy - y));
    }
  }
  return nearest;
}

/** A valley that falls 1 in 200 to the east, and meets the sea, if there is one, at x = 3000. */
function valley(options, { seaBed = 0.005, seaLevel, size = 513 } = {}) {
  const spacing = 4096 / (size - 1);
  const base = fieldOf({ width: size, height: size, spacing }, () => 0);
  base.heights = base.heights.map((_, i) => {
    const [x, y] = [(i % size) * spacing, Math.floor(i / size) * spacing];
    return x > 3000 ? seaBed * (3000 - x) : (3000 - x) * (0.005 + 0.00002 * Math.abs(y - 2048));
  });
  const layers = [{ type: 'rivers', minArea: 400_000, width: 14, ...options }];
  return { base, ...evaluate({ version: 2, size, seaLevel, layers }, { base }) };
}

describe.each(Object.entries(LANDS))('on %s', (_, land) => {
  const terrain = run(land, {});
  const { paths, heights, water, running } = terrain;

  test('no river runs uphill or has a gap', () => {
    expect(paths.length).toBeGreaterThan(5);
    for (const { points } of paths)
      expect(points.filter((p, i) => i > 0 && p.height > points[i - 1].height + 1e-3)).toEqual([]);
    expect(pointsOf(terrain).filter(({ x, y }) => water[indexAt(terrain, x, y)] === 0)).toEqual([]);
  });

  test('every river ends at the edge, in the sea or on another, and some join', () => {
    const inland = paths.filter(({ points }) => {
      const { x, y, height } = points.at(-1);
      return Math.min(x, y, 4096 - x, 4096 - y) > 1 && height !== land.seaLevel;
    });
    expect(inland.length).toBeGreaterThan(1);
    for (const path of inland) {
      const others = paths.filter((other) => other !== path);
      expect(distanceTo(others, path.points.at(-1))).toBeLessThan(0.01);
    }
  });

  test('the banks hold the water', () => {
    // A steep river falls past each bank, so a bank is held against the lowest water beside it.
    const isUnderWater = (height, i) => {
      const beside = neighbours(terrain, i).flatMap((j) => [j, ...neighbours(terrain, j)]);
      return beside.every((j) => water[j] === 0 || heights[j] + water[j] > height + 0.1);
    };
    const banks = where(water, (depth, i) => depth === 0 && neighbours(terrain, i).some((j) => running[j] > 0));
    expect(banks.filter((i) => isUnderWater(heights[i], i)).length / banks.length).toBeLessThan(0.002);
  });

  test('no lake stands above its rim', () => {
    const brims = fillDepressions(terrain);
    const isLake = (i) => water[i] > running[i] && !(heights[i] < land.seaLevel);
    expect(where(water, (depth, i) => isLake(i) && heights[i] + depth > brims[i] + 0.01)).toEqual([]);
  });

  test('at most 1% of the course moves by 20 m between 513 and 2049', { timeout: 60_000 }, () => {
    const fine = run(land, {}, 2049);
    const points = pointsOf(terrain);
    expect(points.filter((point) => distanceTo(fine.paths, point) > 20).length / points.length).toBeLessThan(0.01);
  });
});

test('a river rises narrow and shallow, and grows', () => {
  const { points } = valley().paths[0];
  expect(points[0].width).toBeLessThan(0.15 * points.at(-1).width);
  expect(points[0].depth).toBeLessThan(0.5 * points.at(-1).depth);
});

test('the water is level from bank to bank', () => {
  const terrain = valley({ meander: 0, minArea: 2e6 });
  const column = where(terrain.running, (depth, i) => depth > 0 && i % 513 === 340);
  const surface = column.map((i) => terrain.heights[i] + terrain.running[i]);
  expect(column.length).toBeGreaterThan(2);
  expect(Math.max(...surface) - Math.min(...surface)).toBeLessThan(0.02);
});

test('meander lengthens the course, and floodPlain widens the cut', () => {
  const [straight, winding] = [0, 1].map((meander) => lengthOf(valley({ meander }).paths[0].points));
  expect(winding).toBeGreaterThan(1.25 * straight);
  const [narrow, broad] = [0, 12].map((floodPlain) => {
    const { heights, base } = valley({ floodPlain });
    return where(heights, (height, i) => height < base.heights[i] - 0.2).length;
  });
  expect(broad).toBeGreaterThan(2 * narrow);
});

test('a shallow sea gets a delta, and a deep one an estuary', () => {
  const [shallow, deep] = [0.005, 0.3].map((seaBed) => valley({}, { seaBed, seaLevel: 0 }));
  const newLand = ({ heights, base }) => where(heights, (height, i) => height > 0 && base.heights[i] < 0).length;
  const arms = ({ paths }) => paths.filter(({ points }) => points[0].height === 0 && points[0].x > 2950).length;
  expect(newLand(shallow)).toBeGreaterThan(200);
  expect(arms(shallow)).toBeGreaterThan(2);
  expect([newLand(deep), arms(deep)]).toEqual([0, 0]);
  const { points } = deep.paths[0];
  const widest = (stretch) => Math.max(...stretch.map(({ width }) => width));
  expect(widest(points.slice(-10))).toBeGreaterThan(1.3 * widest(points.slice(0, -30)));
});

test('dry rivers have the same beds, with sediment and no water', () => {
  const [wet, dry] = [valley(), valley({ dry: true })];
  expect(where(dry.heights, (height, i) => height !== wet.heights[i])).toEqual([]);
  expect(dry.water.some(Boolean)).toBe(false);
  expect(pointsOf(dry).every(({ depth }) => depth === 0)).toBe(true);
  const { x, y } = dry.paths[0].points.at(-20);
  expect(dry.sediment[indexAt(dry, x, y)]).toBe(1);
});

test('maxCut drains hollows that are otherwise lakes', () => {
  const land = { seed: 4, layers: LANDS.lakes.layers.slice(0, 2) };
  const [kept, cut] = [0, 1000].map((maxCut) => run(land, { maxCut }, 257));
  const lakes = ({ water, running }) => where(water, (depth, i) => depth > running[i]).length;
  expect(lakes(kept)).toBeGreaterThan(1000);
  expect(lakes(cut)).toBe(0);
});

test('any land and any values give finite heights and water', () => {
  const size = fc.constantFrom(0.001, 5, 80, 5000);
  const share = fc.constantFrom(0, 0.6, 1);
  const options = {
    minArea: size,
    width: size,
    depth: size,
    maxCut: size,
    meander: share,
    floodPlain: fc.constantFrom(0, 7, 30),
  };
  fc.assert(
    fc.property(anyLand, fc.record(options), ({ seaLevel, ...base }, values) => {
      const terrain = evaluate({ version: 2, seaLevel, layers: [{ type: 'rivers', ...values }] }, { base });
      const numbers = pointsOf({ paths: [], ...terrain }).flatMap(Object.values);
      return terrain.water.every((depth) => depth >= 0 && depth < Infinity) && numbers.every(Number.isFinite);
    }),
    { numRuns: 25, seed: 1 },
  );
});

test('brims equal the filled ground, in any order of asking', () => {
  fc.assert(
    fc.property(anyLand, (land) => {
      const [brimAt, filled] = [brimFinder(land), fillDepressions(land)];
      const samples = [...filled.keys()].filter((i) => !(filled[i] < land.seaLevel));
      expect(samples.map((i) => brimAt(i))).toEqual(samples.map((i) => filled[i]));
    }),
    { seed: 1 },
  );
});

test('a sweep round a bend misses no sample, and measures along it without ribs', () => {
  const grid = { width: 201, height: 201, spacing: 1 };
  const angles = Array.from({ length: 21 }, (_, k) => 0.075 * k);
  const arc = { x: angles.map((angle) => 150 * Math.cos(angle)), y: angles.map((angle) => 150 * Math.sin(angle)) };
  const reach = angles.map(() => 40);
  const found = new Map();
  sweep(grid, arc, reach, reach, (sample, i, { t, offset }) => found.set(sample, { angle: 0.075 * (i + t), offset }));
  for (let sample = 0; sample < 201 * 201; sample++) {
    const [x, y] = [sample % 201, Math.floor(sample / 201)];
    const [angle, offset] = [Math.atan2(y, x), 150 - Math.hypot(x, y)];
    if (Math.abs(offset) > 39 || angle < 0.1 || angle > 1.4) continue;
    expect(found.get(sample).angle).toBeCloseTo(angle, 3);
    expect(found.get(sample).offset).toBeCloseTo(offset, 0);
  }
});
