import { expect, test } from 'vitest';
import { evaluate } from '../../src/index.ts';
import { largestDifference } from '../terrain/fields.js';
import { meanGap, onGround, quantile, shareOf } from './on-ground.js';

const flat = () => 0;
const mesa = (x, y) => Math.min(Math.max(4 * (400 - Math.hypot(x - 1024, y - 1024)), 0), 160);
const dunes = (ground, options, world) => onGround(ground, { type: 'dunes', ...options }, world);

test.each([1, 2])('windward slopes are gentle and slip faces lie at the angle of repose, seed %d', (seed) => {
  const { samples } = dunes(flat, { cover: 1 }, { size: 513, seed });
  const windward = samples.filter(({ east }) => east > 0);
  const slipFaces = samples.filter(({ east, degrees }) => east < 0 && degrees > 26);
  expect(quantile(windward, 'degrees', 0.5)).toBeGreaterThan(10);
  expect(quantile(windward, 'degrees', 0.5)).toBeLessThan(15);
  expect(slipFaces.length / samples.length).toBeGreaterThan(0.1);
  expect(quantile(slipFaces, 'degrees', 0.5)).toBeGreaterThan(32);
  expect(quantile(slipFaces, 'degrees', 0.5)).toBeLessThan(34);
  expect(quantile(samples, 'degrees', 0.99)).toBeLessThan(39);
});

test.each(
  [0, 90, 215, 270].flatMap((wind) => [
    [wind, 0.2],
    [wind, 1],
  ]),
)('slip faces look away from a wind from %d°, at a cover of %d', (wind, cover) => {
  const steep = dunes(flat, { wind, cover }).samples.filter(({ degrees }) => degrees > 25);
  const [east, south] = ['east', 'south'].map((key) => steep.reduce((sum, sample) => sum + sample[key], 0));
  const uphill = (Math.atan2(east, -south) * 180) / Math.PI;
  expect(Math.abs(((uphill - wind + 540) % 360) - 180)).toBeLessThan(20);
});

test('little sand leaves most ground bare, much covers it, and none is ever taken away', () => {
  const [none, little, much] = [0, 0.2, 1].map((cover) => dunes(flat, { cover }).samples);
  expect(shareOf(none, ({ change }) => change === 0)).toBe(1);
  expect(shareOf(little, ({ sand }) => sand > 0.5)).toBeGreaterThan(0.02);
  expect(shareOf(little, ({ change, sand }) => change === 0 && sand === 0)).toBeGreaterThan(0.7);
  expect(shareOf(much, ({ sand }) => sand === 1)).toBe(1);
  expect(quantile(dunes(mesa).samples, 'change', 0)).toBe(0);
});

test('a mesa keeps a bare top, and sand banks higher against its windward side', () => {
  const { samples, at } = dunes(mesa, { cover: 0 });
  expect(at(1024 - 408, 1024)).toBeGreaterThan(10);
  expect(at(1024 - 408, 1024)).toBeGreaterThan(1.3 * at(1024 + 408, 1024));
  expect(dunes(mesa, { cover: 0, banking: 0 }).at(1024 - 408, 1024)).toBe(0);
  for (const ground of [samples, dunes(mesa, { cover: 1 }).samples]) {
    expect(
      quantile(
        ground.filter(({ x, y }) => mesa(x, y) === 160),
        'change',
        1,
      ),
    ).toBeLessThan(0.1);
  }
});

test('the sea gets no dunes', () => {
  const { samples } = dunes((x) => 0.03 * (x - 1024), { cover: 1 }, { seaLevel: 0 });
  expect(
    quantile(
      samples.filter(({ x }) => x <= 1024),
      'change',
      1,
    ),
  ).toBe(0);
  expect(quantile(samples, 'change', 1)).toBeGreaterThan(10);
});

test.each([0.25, 0.8])(
  'the same dunes stand at every size, and across the joints of bands, at a cover of %d',
  (cover) => {
    expect(meanGap(dunes(mesa, { cover }), dunes(mesa, { cover }, { size: 1025 }))).toBeLessThan(0.3);
  },
);

test('dunes too small for the grid fade out', () => {
  expect(quantile(dunes(flat, { spacing: 12, cover: 1 }).samples, 'degrees', 1)).toBeLessThan(0.1);
});

test('both versions have the same layer', () => {
  const [first, second] = [1, 2].map((version) => dunes(mesa, {}, { version, size: 65 }).heights);
  expect(largestDifference(first, second)).toBe(0);
});

test.each([
  ['max', 0, {}],
  ['add', 80, {}],
  ['max', 0, { symmetry: 'mirror-x' }],
  ['max', 0, { wrap: true }],
])('dunes in a group that starts flat take no notice of the sea: %s, sea at %d m, %j', (blend, seaLevel, rules) => {
  const recipe = { version: 2, size: 129, ...rules, layers: [{ type: 'group', blend, layers: [{ type: 'dunes' }] }] };
  const { heights } = evaluate({ ...recipe, seaLevel });
  expect(Math.max(...heights)).toBeGreaterThan(15);
  expect(heights).toEqual(evaluate(recipe).heights);
});
