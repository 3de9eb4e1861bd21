import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { meanGap, onGround, quantile } from './on-ground.js';

const lineOf = (...points) => points.map(([x, y, height]) => ({ x, y, height }));
const ridge = (points, rest, world) => onGround(() => 50, { type: 'ridge', points, width: 600, ...rest }, world);
const near = ({ samples }, { x, y }, reach) => samples.filter((at) => Math.hypot(at.x - x, at.y - y) < reach);
const STRAIGHT = lineOf([400, 1024, 200], [1650, 1024, 200]);

test.each([0, 1, 2])('the crest reaches each height above the ground, of either sign (seed %i)', (seed) => {
  const points = lineOf([300, 400, 300], [1000, 700, 120], [1200, 1300, 220], [1700, 1700, -150]);
  const land = ridge(points, { seed });
  for (const point of points) {
    const reached = quantile(near(land, point, 30), 'change', point.height > 0 ? 1 : 0);
    expect(Math.abs(reached / point.height - 1)).toBeLessThan(0.12);
  }
});

test('the crest has saddles and the sides have spurs', () => {
  const { samples } = ridge(STRAIGHT);
  const middle = samples.filter(({ x }) => x > 400 && x < 1650);
  const crest = new Map();
  for (const { x, change } of middle) crest.set(x, Math.max(crest.get(x) ?? 0, change));
  expect(Math.min(...crest.values())).toBeLessThan(185);
  expect(Math.min(...crest.values())).toBeGreaterThan(140);
  const side = middle.filter(({ y }) => y === 1024 + 136);
  expect(quantile(side, 'change', 0.9) - quantile(side, 'change', 0.1)).toBeGreaterThan(30);
});

test('nothing changes beyond 0.65 widths from the line', () => {
  const far = ridge(STRAIGHT).samples.filter(({ x, y }) => Math.hypot(Math.max(400 - x, x - 1650, 0), y - 1024) > 390);
  expect(far.filter(({ change }) => change !== 0)).toEqual([]);
});

test('a sharp bend between a high arm and a low one leaves no step', () => {
  const hairpin = lineOf([300, 900, 300], [1700, 1000, 200], [300, 1200, 30]);
  const [coarse, fine] = [257, 513].map((size) => quantile(ridge(hairpin, {}, { size }).samples, 'degrees', 1));
  // A step would grow steeper as the grid grows finer.
  expect(fine - coarse).toBeLessThan(4);
});

test('it is the same ridge at every size', () => {
  expect(meanGap(ridge(STRAIGHT, {}, { size: 129 }), ridge(STRAIGHT))).toBeLessThan(0.3);
});

test('repeated points, extreme widths and an empty list are harmless', () => {
  const heightsOf = (layer) => evaluate({ version: 2, size: 33, layers: [{ type: 'ridge', ...layer }] }).heights;
  expect(
    Math.max(...heightsOf({ points: lineOf([1024, 1024, 100], [1024, 1024, 100], [1500, 1024, 50]) })),
  ).toBeGreaterThan(80);
  for (const width of [0.001, 1e7])
    expect(heightsOf({ points: STRAIGHT, width }).every((h) => h >= 0 && h < 230)).toBe(true);
  expect(heightsOf({}).some(Boolean)).toBe(false);
});
