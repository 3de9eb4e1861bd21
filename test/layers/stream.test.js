import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { indexAt } from '../../src/terrain/heightfield.ts';
import { fieldOf } from '../terrain/fields.js';
import { onGround, quantile } from './on-ground.js';

const lineOf = (...points) => points.map(([x, y]) => ({ x, y }));
const BROOK = { type: 'stream', name: 'brook', points: lineOf([200, 1024], [1900, 1024]) };
const slope = (x) => 100 - 0.03 * x;
const bump = (distance, reach) => Math.max(0, 1 - (distance / reach) ** 2) ** 2;
const run = (heightAt, layers, world) =>
  evaluate({ version: 2, layers, ...world }, { base: fieldOf({ width: 257, height: 257, spacing: 8 }, heightAt) });
const pointsOf = (terrain, name = 'brook') => terrain.paths.find((path) => path.name === name).points;
const waterAt = (terrain, { x, y }) => terrain.water[indexAt(terrain, x, y)];
const surfaceAt = (terrain, point) => terrain.heights[indexAt(terrain, point.x, point.y)] + waterAt(terrain, point);

function expectFlowing(terrain, tolerance = 0) {
  const points = pointsOf(terrain);
  expect(points.filter(({ height }, k) => k > 0 && height > points[k - 1].height + tolerance)).toEqual([]);
  expect(points.filter((point) => waterAt(terrain, point) === 0)).toEqual([]);
}

test('it runs along the line from end to end, in a bed, and leaves the rest of the land alone', () => {
  const land = onGround(slope, BROOK);
  const points = pointsOf(land);
  expectFlowing(land);
  expect(land.paths.map(({ type }) => type)).toEqual(['stream']);
  expect([points[0], points.at(-1)]).toMatchObject(BROOK.points);
  for (const point of points) {
    expect(Math.abs(point.y - 1024)).toBeLessThan(50);
    expect(Math.abs(surfaceAt(land, point) - point.height)).toBeLessThan(0.3);
    expect(point.height).toBeLessThan(slope(point.x));
  }
  expect(land.samples.filter(({ y, change }) => Math.abs(y - 1024) > 150 && change !== 0)).toEqual([]);
});

test.each([60, 500])('it crosses a ridge %i m high in a valley with sloping sides', (height) => {
  const land = onGround((x) => slope(x) + height * bump(x - 1000, 500), BROOK);
  expectFlowing(land);
  const sides = land.samples.filter(({ x, change }) => Math.abs(x - 1000) < 100 && change < -5);
  expect(quantile(sides, 'degrees', 0.9)).toBeLessThan(48);
  expect(quantile(sides, 'y', 1) - quantile(sides, 'y', 0)).toBeGreaterThan(2.4 * height);
});

test('a steep mountain above its spring keeps its top', () => {
  const land = onGround((x) => Math.max(slope(x), 900 - 1.2 * x), {
    ...BROOK,
    points: lineOf([600, 1024], [1900, 1024]),
  });
  expect(land.samples.filter(({ x, change }) => x < 400 && change !== 0)).toEqual([]);
});

test('`valley` sinks a broad floor, which comes down to the sea and no lower', () => {
  const land = onGround((x) => Math.min(80, 0.2 * (1800 - x)), { ...BROOK, valley: 600 }, { seaLevel: 0 });
  expectFlowing(land);
  const floor = land.samples.filter(({ x, y }) => x === 1104 && Math.abs(y - 1024) < 100);
  expect(quantile(floor, 'change', 1)).toBeLessThan(-10);
  expect(quantile(floor, 'degrees', 0.5)).toBeLessThan(4);
  expect(pointsOf(land).at(-1).height).toBe(0);
});

test('a line that stops just short of the sea runs into it', () => {
  const land = onGround((x) => 0.05 * (1930 - x), BROOK, { seaLevel: 0 });
  expect(pointsOf(land).at(-1)).toMatchObject({ x: expect.closeTo(1936), height: 0 });
});

test('it enters and leaves a lake at its level, and the lake stays', () => {
  const ground = (x, y) => slope(x) - 40 * bump(Math.hypot(x - 1000, y - 1024), 300);
  const middle = { x: 1000, y: 1024 };
  const [before, after] = [[], [BROOK]].map((more) => run(ground, [{ type: 'lakes' }, ...more]));
  expectFlowing(after);
  expect(Math.abs(surfaceAt(after, middle) - surfaceAt(before, middle))).toBeLessThan(0.5);
  for (const { height } of pointsOf(after).filter(({ x }) => Math.abs(x - 1000) < 150)) {
    expect(Math.abs(height - surfaceAt(after, middle))).toBeLessThan(0.5);
  }
});

test('a lake high on its way drains into it', () => {
  const ground = (x, y) => slope(x) + 90 * bump(x - 1000, 600) - 60 * bump(Math.hypot(x - 1000, y - 1024), 200);
  const [before, after] = [[], [BROOK]].map((more) => run(ground, [{ type: 'lakes' }, ...more]));
  const shore = { x: 1000, y: 1120 };
  expect(waterAt(before, shore)).toBeGreaterThan(1);
  expect(waterAt(after, shore)).toBe(0);
  expectFlowing(after);
});

test('it joins another stream at its level, and that one runs on', () => {
  const trunk = { type: 'stream', points: BROOK.points };
  const terrain = run(
    (x, y) => slope(x) + 0.05 * Math.abs(y - 1024),
    [trunk, { ...BROOK, points: lineOf([700, 200], [1100, 1024]) }],
  );
  expectFlowing(terrain);
  const mouth = pointsOf(terrain).at(-1);
  const main = pointsOf(terrain, 'stream 1');
  const gapOf = ({ x, y }) => Math.hypot(x - mouth.x, y - mouth.y);
  const nearest = main.reduce((best, point) => (gapOf(point) < gapOf(best) ? point : best));
  expect(gapOf(nearest)).toBeLessThan(30);
  expect(Math.abs(nearest.height - mouth.height)).toBeLessThan(1);
  expect(main.at(-1).x).toBeGreaterThan(1880);
  expect(main.filter((point) => waterAt(terrain, point) === 0)).toEqual([]);
});

test.each([
  [2, ['erosion', 'rivers', 'stream']],
  [2, ['erosion', 'stream', 'rivers']],
  [2, ['stream', 'erosion', 'rivers']],
  [1, ['stream', 'smooth', 'rivers']],
])('in version %i it reaches the sea with the layers %j', (version, types) => {
  const layers = types.map((type) => (type === 'stream' ? BROOK : { type }));
  const ground = (x, y) => 0.06 * (1750 - x) + 0.15 * Math.abs(y - 1024);
  const terrain = run(ground, [{ type: 'noise', height: 20 }, ...layers], { version, seaLevel: 0 });
  expectFlowing(terrain, types[0] === 'stream' ? 1 : 0);
  expect(pointsOf(terrain).at(-1).x).toBeGreaterThan(1400);
});

test('its course is the same at every size', () => {
  const [coarse, fine] = [65, 257].map((size) => pointsOf(onGround(slope, BROOK, { size })).map(({ x, y }) => [x, y]));
  expect(coarse).toEqual(fine);
});

test('an empty line does nothing, and extreme sizes are harmless', () => {
  const small = (layer) => evaluate({ version: 2, size: 33, layers: [{ type: 'noise' }, { ...BROOK, ...layer }] });
  expect(small({ points: [] }).paths ?? []).toEqual([]);
  for (const sizes of [{ width: 0.001 }, { width: 1e7 }, { depth: 0.001 }, { valley: 1e7 }]) {
    expect(small(sizes).water.every(Number.isFinite)).toBe(true);
  }
});
