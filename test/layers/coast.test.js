import { describe, expect, test } from 'vitest';
import { largestDifference } from '../terrain/fields.js';
import { meanGap, onGround, quantile, shareOf } from './on-ground.js';

/** Land in the south, with a headland at x = 512 and a bay at x = 1536. */
const bays = (x, y) => Math.min(Math.max(0.25 * (y - 1024 + 330 * Math.sin((2 * Math.PI * x) / 2048)), -50), 90);
const coast = (ground, options, world) => onGround(ground, { type: 'coast', ...options }, { seaLevel: 0, ...world });
const near = (samples, middle) => samples.filter(({ x }) => Math.abs(x - middle) < 150);
const atWaterline = (samples) => samples.filter(({ height }) => Math.abs(height) < 0.6);

test('without a sea, or far from it, nothing changes', () => {
  const dry = coast(bays, {}, { seaLevel: undefined });
  expect(shareOf(dry.samples, ({ change }) => change === 0)).toBe(1);
  expect(dry.sand).toBeUndefined();
  expect(shareOf(coast(bays, {}, { seaLevel: -100 }).samples, ({ change }) => change === 0)).toBe(1);
});

describe.each([1, 2, 3])('seed %d', (seed) => {
  const { samples } = coast(bays, {}, { seed, size: 513 });

  test('the headland is cut back to a cliff of bare rock', () => {
    const cliff = near(samples, 512).filter(({ degrees }) => degrees > 50);
    expect(cliff.length).toBeGreaterThan(75);
    expect(quantile(cliff, 'rock', 0.5)).toBeGreaterThan(0.9);
    expect(quantile(near(samples, 512), 'change', 0)).toBeLessThan(-12);
  });

  test('the bay has a beach that runs through sea level at one gentle slope', () => {
    const shore = atWaterline(near(samples, 1536));
    expect(quantile(shore, 'sand', 0.1)).toBeGreaterThan(0.9);
    expect(quantile(shore, 'degrees', 0.1)).toBeGreaterThan(2);
    expect(quantile(shore, 'degrees', 0.95)).toBeLessThan(6);
  });

  test('no land is raised enough to dam a valley', () => {
    expect(
      quantile(
        samples.filter(({ change }) => change > 0.001),
        'height',
        1,
      ),
    ).toBeLessThan(1.8);
  });
});

test('a fjord keeps its depth, and stays open to the sea', () => {
  const fjord = (x, y) => Math.max(Math.min(0.4 * (y - 500), 0.012 * (x - 1024) ** 2 - 60, 200), -60);
  const axis = coast(fjord).samples.filter(({ x }) => x === 1024);
  expect(
    quantile(
      axis.filter(({ y }) => y > 1100),
      'height',
      1,
    ),
  ).toBeLessThan(-55);
  expect(quantile(axis, 'height', 1)).toBeLessThan(-3);
});

test('a pond behind the shore gets no cliffs', () => {
  const pond = (x, y) => Math.min(Math.max(0.3 * (y - 700), -40), 0.5 * Math.hypot(x - 1024, y - 1150) - 20, 60);
  const rim = coast(pond, { retreat: 60 }).samples.filter(({ x, y }) => Math.hypot(x - 1024, y - 1150) < 120);
  expect(quantile(rim, 'change', 0)).toBe(0);
});

test('each parameter does what it says', () => {
  const [low, high] = [0, 1].map((end) => ({
    land: shareOf(coast(bays, { retreat: 250 * end }).samples, ({ height }) => height > 3),
    beach: shareOf(atWaterline(coast(bays, { beaches: end }).samples), ({ sand }) => sand > 0.5),
    shallows: shareOf(coast(bays, { shelf: 800 * end }).samples, ({ height }) => height < 0 && height > -30),
    reef: shareOf(
      coast(bays, { reefs: end }).samples.filter(({ height }) => height < -15),
      ({ rock }) => rock > 0.5,
    ),
  }));
  expect(low.land - high.land).toBeGreaterThan(0.05);
  expect(low.beach).toBeLessThan(0.35);
  expect(high.beach).toBeGreaterThan(0.9);
  expect(high.shallows - low.shallows).toBeGreaterThan(0.15);
  expect(low.reef).toBeLessThan(0.05);
  expect(high.reef).toBeGreaterThan(0.9);
});

test('it is the same coast at every size, at any sea level and in both versions', () => {
  const usual = coast(bays);
  expect(meanGap(usual, coast(bays, {}, { size: 1025 }))).toBeLessThan(0.25);
  const raised = coast((x, y) => bays(x, y) + 500, {}, { seaLevel: 500 }).heights.map((height) => height - 500);
  expect(largestDifference(raised, usual.heights)).toBeLessThan(0.5);
  expect(coast(bays, {}, { version: 1 }).heights).toEqual(usual.heights);
});

test("the bytes do not depend on what the kernels' memory held", () => {
  const first = coast(bays);
  onGround((x, y) => 1e6 * Math.sin(x * y), { type: 'dunes' }, { size: 300 });
  const second = coast(bays);
  for (const name of ['heights', 'sand', 'rock']) expect(largestDifference(first[name], second[name])).toBe(0);
});
