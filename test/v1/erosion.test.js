import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { indexAt, rangeOf } from '../../src/terrain/heightfield.ts';
import { blur } from '../../src/v1/blur.ts';
import { erode } from '../../src/v1/erosion/erode.ts';
import { planErosion } from '../../src/v1/erosion/plan.ts';
import { slopesOf } from '../../src/v1/erosion/rung.ts';
import { resample } from '../../src/v1/resample.ts';
import { fillDepressions } from '../../src/water/basins.ts';
import { fieldOf, gridBias, largestDifference, mean } from '../terrain/fields.js';

const SLOW = 60_000;
const MOUNTAINS = [{ type: 'noise', height: 900, scale: 2500 }];
const CLASSIC = [{ type: 'faults' }, { type: 'hills' }];
const ISLAND = [
  { type: 'hills', island: true },
  { type: 'noise', height: 400 },
];

const make = (layers, world) => evaluate({ version: 1, seed: 1, size: 257, ...world, layers });
const eroded = (options, world, before = MOUNTAINS) => make([...before, { type: 'erosion', ...options }], world);
const rms = (a, b) => Math.sqrt(mean(a.map((value, i) => (value - b[i]) ** 2)));
const span = ({ heights }) => rangeOf(heights).max - rangeOf(heights).min;
const shareOf = (values, holds) => values.filter(holds).length / values.length;
const hollows = (land) => fillDepressions(land).map((level, i) => level - land.heights[i]);

function blurred(land, radius) {
  const heights = land.heights.slice();
  blur(land, heights, radius);
  return heights;
}

/** The height of the features smaller than `radius`. */
const detail = (land, radius) => rms(land.heights, blurred(land, radius));

describe.each([
  ['noise', MOUNTAINS, { seed: 1 }],
  ['faults and hills', CLASSIC, { seed: 2 }],
  ['an island', ISLAND, { seed: 3, seaLevel: 0 }],
])('on %s', (_, before, world) => {
  const lands = new Map();
  const at = (size) => lands.get(size) ?? lands.set(size, eroded({}, { ...world, size }, before)).get(size);

  test.each([
    [1025, 0.005],
    [400, 0.01],
    [257, 0.01],
    [129, 0.02],
    [65, 0.02],
  ])('size %d is the same landscape as 513', { timeout: SLOW }, (size, limit) => {
    const [fine, coarse] = [at(Math.max(size, 513)), at(Math.min(size, 513))];
    expect(rms(resample(fine.heights, fine, coarse), coarse.heights)).toBeLessThan(limit * span(fine));
  });

  test('1025 has detail that 513 enlarged lacks', { timeout: SLOW }, () => {
    const enlarged = { ...at(1025), heights: resample(at(513).heights, at(513), at(1025)) };
    expect(detail(at(1025), 3)).toBeGreaterThan(1.15 * detail(enlarged, 3));
  });

  test.each([513, 1025])('shows no grid at %d', { timeout: SLOW }, (size) => {
    expect(gridBias(at(size))).toBeLessThan(0.03);
  });

  test('carves valleys and keeps the large shapes', () => {
    const input = make(before, { ...world, size: 257 });
    expect(rms(at(257).heights, input.heights)).toBeGreaterThan(0.02 * span(input));
    expect(rms(blurred(at(257), 500), blurred(input, 500))).toBeLessThan(0.05 * span(input));
  });

  test('leaves no hollow when no basin may stay closed', () => {
    expect(rangeOf(hollows(make(before, world))).max).toBeGreaterThan(5);
    expect(rangeOf(hollows(eroded({ basinDepth: 1e6 }, world, before))).max).toBeLessThan(0.01);
  });
});

describe.each([513, 1025])('at %d, no grid shows', (size) => {
  test.each([1, 2, 3])('on a cone steeper than the talus, seed %d', { timeout: SLOW }, (seed) => {
    const grid = { width: size, height: size, spacing: 4096 / (size - 1) };
    const base = fieldOf(grid, (x, y) => 0.9 * (1900 - Math.hypot(x - 2048, y - 2048)));
    const cone = evaluate({ version: 1, seed, seaLevel: 0, layers: [{ type: 'erosion' }] }, { base });
    expect(gridBias(cone)).toBeLessThan(0.03);
  });
});

test('a draft has the same valleys with any seed', { timeout: SLOW }, () => {
  for (let seed = 10; seed < 22; seed++) {
    const [draft, full] = [129, 257].map((size) => eroded({}, { seed, size }));
    expect(rms(resample(full.heights, full, draft), draft.heights)).toBeLessThan(0.015 * span(full));
  }
});

test('a rectangle eroded twice is the same landscape at two sizes', () => {
  const twice = [...MOUNTAINS, { type: 'erosion', seed: 1 }];
  const coarse = eroded({}, { size: [201, 101] }, twice);
  const fine = eroded({}, { size: [401, 201] }, twice);
  expect(rms(resample(fine.heights, fine, coarse), coarse.heights)).toBeLessThan(0.02 * span(fine));
});

test('the cache changes no byte', () => {
  const cache = new LayerCache(1e8);
  for (const [height, depth, seaLevel] of [
    [900, 0.5],
    [900, 0.7],
    [500, 0.7],
    [500, 0.7, 10],
  ]) {
    const layers = [
      { type: 'noise', height },
      { type: 'erosion', depth },
    ];
    const recipe = parseRecipe({ version: 1, size: 150, seaLevel, layers });
    expect(largestDifference(evaluateParsed(recipe, { cache }).heights, evaluate(recipe).heights)).toBe(0);
  }
});

test('a large crater stays a basin unless `basinDepth` is deeper', () => {
  const before = [
    { type: 'noise', height: 200 },
    { type: 'meteors', strikes: [{ x: 2000, y: 2000, power: 20, rate: 10 }] },
  ];
  const deepest = (land) => rangeOf(hollows(land)).max;
  const depth = deepest(make(before));
  expect(depth).toBeGreaterThan(80);
  expect(deepest(eroded({}, {}, before))).toBeGreaterThan(0.5 * depth);
  expect(deepest(eroded({ basinDepth: 2 * depth }, {}, before))).toBeLessThan(0.01);
});

test('a caldera stays a basin', () => {
  const volcano = [{ type: 'deposition', peaks: 1, scatter: 0, caldera: 0.3, particles: 300_000 }];
  const [before, after] = [make(volcano), eroded({}, {}, volcano)].map((land) => rangeOf(hollows(land)).max);
  expect(before).toBeGreaterThan(80);
  expect(after).toBeGreaterThan(0.5 * before);
});

test.each([0, 0.1, 120.3])('the sea bed and the coast stay as they were, with the sea at %d m', (seaLevel) => {
  const [before, after] = [make(ISLAND, { seaLevel }), eroded({}, { seaLevel }, ISLAND)];
  expect(shareOf(before.water, (depth) => depth > 0)).toBeGreaterThan(0.03);
  expect(largestDifference(after.water, before.water)).toBe(0);
});

test('flat ground, a drowned land and a depth of 0 change nothing', () => {
  expect(rangeOf(eroded({}, {}, []).heights)).toEqual({ min: 0, max: 0 });
  const { heights } = make(MOUNTAINS);
  expect(largestDifference(eroded({}, { seaLevel: 5000 }).heights, heights)).toBe(0);
  expect(largestDifference(eroded({ depth: 0 }).heights, heights)).toBe(0);
});

test('cuts valleys into an imported plane, which has no roughness to start them', () => {
  const base = fieldOf({ width: 300, height: 170, spacing: 12 }, (x) => x / 6);
  const { heights } = evaluate({ version: 1, layers: [{ type: 'erosion' }] }, { base });
  const across = Float32Array.from({ length: 170 }, (_, y) => heights[indexAt(base, 1800, 12 * y)]);
  expect(span({ heights: across })).toBeGreaterThan(20);
});

test('the same recipe ten times as large gives the same shapes', () => {
  const large = eroded({ valleySize: 7000, basinDepth: 600 }, { extent: 40_960 }, [
    { type: 'noise', height: 9000, scale: 25_000 },
  ]);
  const small = eroded();
  expect(
    rms(
      large.heights.map((height) => height / 10),
      small.heights,
    ),
  ).toBeLessThan(0.02 * span(small));
});

describe('each slider does what it says', () => {
  const { heights: input } = make(MOUNTAINS);
  const steep = (land) => shareOf(slopesOf(land, land.heights), (slope) => slope > 0.7);
  const level = (land) => shareOf(slopesOf(land, land.heights), (slope) => slope < 0.06);
  const breadth = (land) => {
    const change = { ...land, heights: land.heights.map((height, i) => height - input[i]) };
    return detail(change, 400) / detail(change, 50);
  };

  test.each([
    ['depth', 0.2, 0.9, (land) => rms(land.heights, input)],
    ['valleySize', 250, 1500, breadth],
    ['talus', 25, 50, steep],
    ['sediment', 0, 1, level],
  ])('%s', (name, low, high, measure) => {
    expect(measure(eroded({ [name]: high }))).toBeGreaterThan(1.3 * measure(eroded({ [name]: low })));
  });

  test('variety rounds the soft rock and keeps the hard rock sharp', () => {
    const options = { depth: 0.5, valleySize: 700, talus: 38, sediment: 0, variety: 1, basinDepth: 60 };
    const sketch = make(MOUNTAINS, { size: 129 });
    const softness = resample(planErosion(sketch, undefined, options, 5).softness, sketch, make([]));
    const hardOverSoft = (variety) => {
      const land = make(MOUNTAINS);
      erode(land, sketch, { ...options, variety }, 5, () => {});
      const relief = blurred(land, 20).map((height, i) => Math.abs(height - land.heights[i]));
      return mean(relief.filter((_, i) => softness[i] < 0.7)) / mean(relief.filter((_, i) => softness[i] > 1.3));
    };
    expect(hardOverSoft(1)).toBeGreaterThan(1.3 * hardOverSoft(0));
  });
});

test('sediment lies on gentle ground, and adds to what an earlier layer left', () => {
  const land = eroded();
  const slopes = slopesOf(land, land.heights);
  expect(rangeOf(land.sediment)).toEqual({ min: 0, max: 1 });
  expect(mean(slopes.filter((_, i) => land.sediment[i] === 1))).toBeLessThan(0.3 * mean(slopes));
  expect(rangeOf(eroded({ sediment: 0 }).sediment).max).toBe(0);
  const again = eroded({ seed: 1 }, {}, [...MOUNTAINS, { type: 'erosion' }]);
  expect(again.sediment.every((cover, i) => cover >= land.sediment[i])).toBe(true);
});

test('reports rising progress', () => {
  const seen = [];
  const recipe = parseRecipe({ version: 1, size: 400, layers: [...MOUNTAINS, { type: 'erosion' }] });
  evaluateParsed(recipe, { progress: (done, { type }) => type === 'erosion' && seen.push(done) });
  expect(new Set(seen).size).toBeGreaterThan(4);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
});

// Saved recipes and links rely on this. A kernel or a default that changes these bytes needs a new recipe version.
test.each([65, 400, 1025, 1500])('keeps its bytes at size %d', { timeout: SLOW }, (size) => {
  const { heights, sediment } = eroded({}, { size, seaLevel: 0 }, CLASSIC);
  expect(createHash('sha256').update(heights).update(sediment).digest('hex').slice(0, 16)).toMatchSnapshot();
});
