import { describe, expect, test } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { blur } from '../../src/kernels/blur.ts';
import { resample } from '../../src/kernels/resample.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { fillDepressions } from '../../src/water/basins.ts';
import { fieldOf, gridBias, largestDifference, mean } from '../terrain/fields.js';

const MOUNTAINS = [{ type: 'noise', height: 700, scale: 2500 }];
const ISLAND = [
  { type: 'hills', island: true },
  { type: 'noise', height: 400 },
];

const make = (layers, world) => evaluate({ version: 2, size: 257, ...world, layers });
const eroded = (options, world, before = MOUNTAINS) => make([...before, { type: 'erosion', ...options }], world);
const rms = (a, b) => Math.sqrt(mean(a.map((value, i) => (value - b[i]) ** 2)));
const span = ({ heights }) => rangeOf(heights).max - rangeOf(heights).min;
const deepestHollow = (land) => rangeOf(fillDepressions(land).map((level, i) => level - land.heights[i])).max;

function blurred(land, radius) {
  const heights = land.heights.slice();
  blur(land, heights, radius);
  return heights;
}

function largestShoreStep({ width, heights }) {
  const stepTo = (i, j) => (heights[i] < 0 !== heights[j] < 0 ? Math.abs(heights[i] - heights[j]) : 0);
  return rangeOf(
    heights.subarray(0, -width).map((_, i) => Math.max(stepTo(i, i + width), (i + 1) % width && stepTo(i, i + 1))),
  ).max;
}

describe.each([
  ['noise', MOUNTAINS, { seed: 1 }],
  ['faults and hills', [{ type: 'faults' }, { type: 'hills' }], { seed: 2 }],
  ['an island', ISLAND, { seed: 3, seaLevel: 0 }],
])('on %s', (_, before, world) => {
  const [input, land] = [make(before, { ...world, size: 513 }), eroded({}, { ...world, size: 513 }, before)];

  test.each([
    [1025, 0.005],
    [400, 0.01],
    [257, 0.01],
    [129, 0.02],
    [65, 0.02],
  ])('size %d is the same landscape as 513', (size, limit) => {
    const [coarse, fine] = [land, eroded({}, { ...world, size }, before)].sort((a, b) => a.width - b.width);
    expect(rms(resample(fine.heights, fine, coarse), coarse.heights)).toBeLessThan(limit * span(fine));
  });

  test('carves valleys, keeps the large shapes and shows no grid', () => {
    expect(rms(land.heights, input.heights)).toBeGreaterThan(0.02 * span(input));
    expect(rms(blurred(land, 500), blurred(input, 500))).toBeLessThan(0.05 * span(input));
    expect(gridBias(land)).toBeLessThan(0.03);
  });

  test('leaves no hollow when no basin may stay closed', () => {
    expect(deepestHollow(input)).toBeGreaterThan(5);
    expect(deepestHollow(eroded({ basinDepth: 1e6 }, world, before))).toBeLessThan(0.01);
  });

  test('its fields say where water gathers, what has worn away and where sediment lies', () => {
    expect(rangeOf(land.flow).min).toBe(64);
    expect(rangeOf(land.flow).max).toBeGreaterThan(0.03 * 4096 ** 2);
    expect(
      largestDifference(
        land.wear,
        input.heights.map((height, i) => Math.max(0, height - land.heights[i])),
      ),
    ).toBeLessThan(1e-3);
    const [covered, bare] = [true, false].map((side) =>
      mean(land.flow.filter((_, i) => land.sediment[i] > 0.5 === side)),
    );
    expect(covered).toBeGreaterThan(2 * bare);
    expect(rangeOf(land.sediment)).toEqual({ min: 0, max: 1 });
  });
});

test.each([50, 600, 4096, 30_000, 200_000])(
  'summits stay within 5 per cent of the relief on a map %d m across',
  (extent) => {
    for (const seed of [1, 2, 3]) {
      const before = [{ type: 'noise', style: 'ridged', scale: extent / 3, height: Math.min(extent / 4, 2000) }];
      const [input, land] = [make(before, { extent, seed }), eroded({}, { extent, seed }, before)];
      expect(Math.abs(rangeOf(land.heights).max - rangeOf(input.heights).max)).toBeLessThan(0.05 * span(input));
    }
  },
);

test.each([1, 2, 3, 4])('the largest step across the shore at most doubles, seed %d', (seed) => {
  for (const before of [ISLAND, [{ type: 'noise' }], [{ type: 'noise', height: 600 }, { type: 'island' }]]) {
    const world = { seed, seaLevel: 0 };
    expect(largestShoreStep(eroded({}, world, before))).toBeLessThan(2 * largestShoreStep(make(before, world)));
  }
});

test('a deep basin stays closed unless it may be drained', () => {
  const base = fieldOf(
    { width: 257, height: 257, spacing: 16 },
    (x, y) => 400 - 0.4 * Math.abs(Math.hypot(x - 2048, y - 2048) - 900),
  );
  const [closed, open] = [100, 1000].map((basinDepth) =>
    evaluate({ version: 2, layers: [{ type: 'erosion', basinDepth }] }, { base }),
  );
  expect(deepestHollow(closed)).toBeGreaterThan(100);
  expect(deepestHollow(open)).toBeLessThan(0.01);
});

test('each slider does what it says', () => {
  const crests = (land) => mean(blurred(land, 40).map((smooth, i) => Math.max(0, land.heights[i] - smooth) ** 3));
  const slopes = ({ width, heights }) =>
    mean(heights.subarray(width).map((height, i) => Math.abs(height - heights[i])));
  for (const [name, low, high, measure] of [
    ['depth', 0.1, 0.9, ({ wear }) => mean(wear)],
    ['sharpness', 0, 1, crests],
    ['talus', 20, 50, slopes],
    ['sediment', 0.05, 1, ({ sediment }) => mean(sediment)],
  ]) {
    expect(measure(eroded({ [name]: high })), name).toBeGreaterThan(1.15 * measure(eroded({ [name]: low })));
  }
});

test('flat ground stays flat, and a depth of 0 changes nothing', () => {
  expect(rangeOf(eroded({}, {}, []).heights)).toEqual({ min: 0, max: 0 });
  expect(eroded({ depth: 0 })).toEqual(make(MOUNTAINS));
});

test('the valleys that sizes share through the cache change no byte', () => {
  const cache = new LayerCache(1e8);
  for (const size of [129, 200, 129, [200, 90], [129, 58]]) {
    const recipe = parseRecipe({
      version: 2,
      size,
      extent: 4000.1,
      layers: [...MOUNTAINS, { type: 'erosion' }, { type: 'erosion' }],
    });
    expect(largestDifference(evaluateParsed(recipe, { cache }).heights, evaluate(recipe).heights)).toBe(0);
  }
});

test.each([1, 2, 3, 4])('a ridge that meets the edge gets no pit far below its plain, on seed %i', (seed) => {
  const points = [
    { x: 440, y: 2600 },
    { x: 530, y: 1000 },
    { x: 1760, y: 220 },
  ];
  const { heights } = evaluate({
    version: 2,
    seed,
    size: 257,
    layers: [{ type: 'ridge', points }, { type: 'erosion' }],
  });
  // The ridge is 300 m high.
  expect(heights.reduce((lowest, height) => Math.min(lowest, height))).toBeGreaterThan(-25);
});
