import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { largestDifference } from '../terrain/fields.js';
import { meanGap, onGround, quantile } from './on-ground.js';

const KINDS = ['mountain', 'hill', 'volcano', 'mesa', 'basin'];
const FORM = { type: 'landform', x: 1024, y: 1024, radius: 500, height: 300 };
const ring = ({ samples }, from, to) =>
  samples.filter(({ x, y }) => Math.hypot(x - 1024, y - 1024) >= from && Math.hypot(x - 1024, y - 1024) < to);
const spread = (samples) => quantile(samples, 'height', 1) - quantile(samples, 'height', 0);

test.each(KINDS)('a %s has its height, is no plain cone, and changes nothing far away', (kind) => {
  for (const seed of [0, 1, 2]) {
    const land = onGround(() => 70, { ...FORM, kind, seed });
    const reached = kind === 'basin' ? -quantile(land.samples, 'change', 0) : quantile(land.samples, 'change', 1);
    expect(Math.abs(reached / 300 - 1)).toBeLessThan(0.1);
    expect(spread(ring(land, 296, 304))).toBeGreaterThan(15);
    expect(ring(land, 650, Infinity).filter(({ change }) => change !== 0)).toEqual([]);
  }
});

test.each(KINDS)('a %s is the same at every size, and in the middle unless it is placed', (kind) => {
  const [coarse, fine] = [129, 257].map((size) => onGround(() => 0, { ...FORM, kind }, { size }));
  expect(meanGap(coarse, fine)).toBeLessThan(0.3);
  expect(
    largestDifference(onGround(() => 0, { ...FORM, kind, x: undefined, y: undefined }).heights, fine.heights),
  ).toBe(0);
});

test.each(['mountain', 'mesa'])('a %s turns clockwise', (kind) => {
  const [plain, turned] = [0, 90].map((turn) => onGround(() => 0, { ...FORM, kind, turn }));
  const gapAfter = (move) =>
    Math.max(...plain.samples.map(({ x, y, height }) => Math.abs(turned.at(...move(x, y)) - height)));
  expect(gapAfter((x, y) => [2048 - y, x])).toBeLessThan(0.6 * gapAfter((x, y) => [y, 2048 - x]));
});

test("a crater's floor and a mesa's top are level on a slope", () => {
  const slope = (x) => 0.2 * x;
  const volcano = onGround(slope, { ...FORM, kind: 'volcano', crater: 0.3 });
  expect(spread(ring(volcano, 0, 55))).toBeLessThan(0.01);
  expect(quantile(ring(volcano, 100, 130), 'degrees', 0.5)).toBeGreaterThan(45);
  expect(spread(ring(onGround(slope, { ...FORM, kind: 'mesa' }), 0, 150))).toBeLessThan(6);
});

test('a volcano without a crater has its summit in the middle', () => {
  expect(onGround(() => 0, { ...FORM, kind: 'volcano', crater: 0 }).at(1024, 1024)).toBeGreaterThan(280);
});

test.each([0, 1, 2])('a crater is still closed all round after erosion (seed %i)', (seed) => {
  const layers = [{ ...FORM, kind: 'volcano' }, { type: 'erosion' }];
  const terrain = evaluate({ version: 2, seed, size: 257, extent: 2048, layers }, { fields: [] });
  const at = (turns, metres) =>
    terrain.heights[
      Math.round(128 + (metres / 8) * Math.sin(2 * Math.PI * turns)) * 257 +
        Math.round(128 + (metres / 8) * Math.cos(2 * Math.PI * turns))
    ];
  for (let turns = 0; turns < 1; turns += 1 / 24) {
    const rim = Math.max(...Array.from({ length: 25 }, (_, k) => at(turns, 8 * k)));
    expect(rim - at(0, 0)).toBeGreaterThan(35);
  }
  expect(terrain).not.toHaveProperty('resistance');
});
