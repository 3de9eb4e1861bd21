import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { filtersOf } from '../../src/layers/index.ts';
import { maskParam, maskWeights } from '../../src/layers/masks/mask.ts';
import { faultOf } from '../../src/params/outline.ts';
import { describeRecipe } from '../../src/recipe/describe.ts';
import { reshaped } from '../../src/recipe/resize.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { smoothstep } from '../../src/terrain/exact-math.ts';

const GRID = { width: 43, height: 31, spacing: 10 };
const recipeWith = (mask, more) => ({ version: 2, ...more, layers: [{ type: 'hills', mask }] });
const parsed = (mask) => parseRecipe(recipeWith(mask)).layers[0].mask;

function sampled({ width, height, spacing }, valueAt) {
  return Float32Array.from({ length: width * height }, (_, i) =>
    valueAt((i % width) * spacing, Math.floor(i / width) * spacing),
  );
}

function weightsOf(mask, { grid = GRID, heightAt = () => 0, sources } = {}) {
  const land = { ...grid, heights: sampled(grid, heightAt) };
  return maskWeights(land, parsed(mask), { seed: 1, filters: filtersOf(2), sources });
}

const furthest = (a, b) => a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);
const fade = (beyond, feather) => 1 - smoothstep(0, feather, beyond);

function distanceToLine(points, x, y) {
  const distances = points.map((to, index) => {
    const from = points[Math.max(0, index - 1)];
    const [east, south] = [to.x - from.x, to.y - from.y];
    const along = ((x - from.x) * east + (y - from.y) * south) / (east * east + south * south || 1);
    const t = Math.min(1, Math.max(0, along));
    return Math.hypot(x - from.x - t * east, y - from.y - t * south);
  });
  return Math.min(...distances);
}

const point = fc.record({ x: fc.integer({ min: 0, max: 420 }), y: fc.integer({ min: 0, max: 300 }) });
const length = fc.integer({ min: 1, max: 150 });

describe('shapes', () => {
  test('a circle is 1 inside, and falls to 0 over its feather', () => {
    fc.assert(
      fc.property(point, length, length, (centre, radius, feather) => {
        const plain = sampled(GRID, (x, y) => fade(distanceToLine([centre], x, y) - radius, feather));
        expect(furthest(weightsOf({ by: 'circle', ...centre, radius, feather }), plain)).toBeLessThan(1e-3);
      }),
    );
  });

  test('a circle without a position is in the middle, and without a feather is sharp', () => {
    const plain = sampled(GRID, (x, y) => Number(Math.hypot(x - 210, y - 150) <= 50));
    expect(weightsOf({ by: 'circle', radius: 50, feather: 0 })).toEqual(plain);
  });

  test('a polygon is 1 inside, concave or not, and falls to 0 over its feather', () => {
    const polygons = fc.array(point, { minLength: 3, maxLength: 6 }).filter((points) => !faultOf('polygon', points));
    fc.assert(
      fc.property(polygons, length, (points, feather) => {
        const crosses = (a, b, x, y) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
        const isInside = (x, y) => points.filter((a, i) => crosses(a, points.at(i - 1), x, y)).length % 2 === 1;
        const plain = sampled(GRID, (x, y) =>
          isInside(x, y) ? 1 : fade(distanceToLine([...points, points[0]], x, y), feather),
        );
        expect(furthest(weightsOf({ by: 'polygon', points, feather }), plain)).toBeLessThan(0.02);
      }),
    );
  });

  test('a sharp polygon round the whole map takes in every edge', () => {
    const points = [
      { x: 0, y: 0 },
      { x: 420, y: 0 },
      { x: 420, y: 300 },
      { x: 0, y: 300 },
    ];
    expect(new Set(weightsOf({ by: 'polygon', points, feather: 0 }))).toEqual(new Set([1]));
  });

  test('a gradient rises from its first point to its second', () => {
    const weights = weightsOf({
      by: 'gradient',
      points: [
        { x: 50, y: 250 },
        { x: 50, y: 50 },
      ],
    });
    expect(
      furthest(
        weights,
        sampled(GRID, (_, y) => smoothstep(250, 50, y)),
      ),
    ).toBeLessThan(1e-6);
    expect(
      furthest(
        weightsOf({ by: 'gradient' }),
        sampled(GRID, (x) => smoothstep(0, 420, x)),
      ),
    ).toBeLessThan(1e-6);
  });

  test('strokes paint and erase in turn', () => {
    const stroke = fc.record({
      brush: fc.constantFrom('paint', 'erase'),
      radius: length,
      pressure: fc.constantFrom(0.4, 1),
      line: fc.array(point, { minLength: 1, maxLength: 4 }),
    });
    fc.assert(
      fc.property(fc.array(stroke, { maxLength: 3 }), length, (drawn, feather) => {
        const plain = sampled(GRID, (x, y) =>
          drawn.reduce((weight, { brush, radius, pressure, line }) => {
            const share = pressure * fade(distanceToLine(line, x, y) - radius, feather);
            return weight + (Number(brush === 'paint') - weight) * share;
          }, 0),
        );
        const strokes = drawn.map(({ line, ...others }) => ({ ...others, path: line.flatMap(({ x, y }) => [x, y]) }));
        expect(furthest(weightsOf({ by: 'painted', strokes, feather }), plain)).toBeLessThan(1e-3);
      }),
    );
  });

  test('a stroke far off the map paints nothing', () => {
    const strokes = [{ path: [1e300, -1e300, 2e300, -1e300] }, { path: [-5000, 0] }];
    expect(new Set(weightsOf({ by: 'painted', strokes }))).toEqual(new Set([0]));
  });
});

describe('an image', () => {
  const across = (...values) => {
    const picture = { width: 2, height: 2, spacing: 1, heights: Float32Array.from([...values, ...values]) };
    const weights = weightsOf({ by: 'image', source: 'picture' }, { sources: { picture } });
    return [0, 21, 42].map((column) => Number(weights[column].toFixed(3)));
  };

  test('is stretched over the map, from dark to light', () => {
    expect(across(0.2, 0.6)).toEqual([0.2, 0.4, 0.6]);
    expect(across(255, 0)).toEqual([1, 0.5, 0]);
    expect(across(255, 255)).toEqual([1, 1, 1]);
  });

  test('that is missing is named', () => {
    expect(() => evaluate(recipeWith({ by: 'image', source: 'a', file: 'woods.png' }, { size: 9 }))).toThrow(
      /"woods.png"/,
    );
  });
});

describe('the lie of the land', () => {
  const gridOf = (size) => ({ width: size, height: size, spacing: 4096 / (size - 1) });
  const at = (weights, x, y) => weights[(y / 32) * 129 + x / 32];

  test('aspect chooses the side that faces its bearing, and no level ground', () => {
    const cone = (x, y) => Math.max(0, 500 - Math.hypot(x - 2048, y - 2048) / 3);
    const sides = (facing) => {
      const weights = weightsOf({ by: 'aspect', facing }, { grid: gridOf(129), heightAt: cone });
      return [
        [2048, 1024],
        [3072, 2048],
        [2048, 3072],
        [1024, 2048],
        [0, 0],
      ].map((place) => at(weights, ...place));
    };
    expect(sides(0)).toEqual([1, 0, 0, 0, 0]);
    expect(sides(90)).toEqual([0, 1, 0, 0, 0]);
    expect(sides(225)[2]).toBeGreaterThan(0.9);
  });

  test('curvature tells ridges from hollows, and finds none on an even slope', () => {
    const grid = gridOf(129);
    const waves = (x) => 100 * Math.cos((2 * Math.PI * x) / 1024);
    const ridges = weightsOf({ by: 'curvature', min: 5 }, { grid, heightAt: waves });
    const hollows = weightsOf({ by: 'curvature', max: -5 }, { grid, heightAt: waves });
    expect([ridges, hollows].map((weights) => [at(weights, 1024, 0), at(weights, 1536, 0)])).toEqual([
      [1, 0],
      [0, 1],
    ]);
    const even = weightsOf({ by: 'curvature', min: -2, max: 2 }, { grid, heightAt: (x, y) => x / 2 + y / 3 });
    expect(new Set(even)).toEqual(new Set([1]));
  });

  test.each([
    { by: 'aspect', facing: 120 },
    { by: 'curvature', min: 0 },
  ])('$by chooses the same at every size', (mask) => {
    const [coarse, fine] = [129, 513].map((size) => {
      const land = evaluate({ version: 2, size, layers: [{ type: 'noise', height: 400 }] });
      return maskWeights(land, parsed(mask), { filters: filtersOf(2) });
    });
    const moved = coarse.filter(
      (weight, i) => Math.abs(weight - fine[4 * (Math.floor(i / 129) * 513 + (i % 129))]) > 0.5,
    );
    expect(moved.length / coarse.length).toBeLessThan(0.02);
    expect(coarse.filter((weight) => weight > 0.5).length / coarse.length).toBeGreaterThan(0.2);
  });
});

describe('lists', () => {
  const [west, east] = [150, 250].map((x) => ({ by: 'circle', x, y: 150, radius: 60, feather: 40 }));
  const ramp = { by: 'gradient' };

  test('terms multiply or add in turn, each inverted by itself', () => {
    const [a, b, c] = [west, east, ramp].map((term) => weightsOf(term));
    const plain = a.map((_, i) => Math.min(1, a[i] + b[i]) * (1 - c[i]));
    expect(furthest(weightsOf([west, { ...east, combine: 'add' }, { ...ramp, invert: true }]), plain)).toBeLessThan(
      1e-6,
    );
    expect(weightsOf([{ ...west, combine: 'add' }])).toEqual(a);
    expect(new Set(weightsOf([]))).toEqual(new Set([1]));
  });

  test('two noises have different patches', () => {
    const noise = { by: 'noise', min: 0.5, softness: 0, scale: 100 };
    expect(weightsOf([noise, { ...noise, invert: true }])).toContain(1);
  });

  test.each([1, 2])('in version %i a list of one term gives the heights of that term', (version) => {
    for (const mask of [
      { min: 30, invert: true },
      { by: 'slope', min: 4 },
      { by: 'noise', min: 0.5 },
    ]) {
      const [alone, listed] = [mask, [mask]].map(
        (each) => evaluate({ version, size: 33, layers: [{ type: 'noise' }, { type: 'hills', mask: each }] }).heights,
      );
      expect(listed).toEqual(alone);
    }
  });
});

describe('in a recipe', () => {
  test('a term keeps its shape, and is filled with the keys of its kind alone', () => {
    expect(JSON.stringify(parsed({ min: 3 }))).toBe(
      '{"by":"height","min":3,"softness":0.2,"scale":1000,"invert":false}',
    );
    expect(parsed([{ by: 'circle' }])).toEqual([{ by: 'circle', radius: 600, feather: 200, invert: false }]);
  });

  test.each(Object.keys(maskParam.variants))('a term by %s needs nothing else, in either version', (by) => {
    for (const version of [1, 2]) {
      const layers = [{ type: 'noise' }, { type: 'remap', mode: 'clamp', min: 5000, max: 5000, mask: { by } }];
      const { heights } = evaluate({ version, size: [17, 2], seaLevel: 0, layers });
      expect(heights.every((height) => height <= 5000)).toBe(true);
    }
  });

  const bowTie = [
    { x: 0, y: 0 },
    { x: 9, y: 9 },
    { x: 9, y: 0 },
    { x: 0, y: 9 },
  ];
  test.each([
    [{ by: 'circel' }, 'layers[0].mask.by must be one of "height"'],
    [{ by: 'circle', min: 1 }, 'layers[0].mask.min is not a known key'],
    [[{}, { by: 'slope', min: 9, max: 2 }], 'layers[0].mask[1].min must be at most max (2), not 9'],
    [[{}, { by: 'circle', x: 5000 }], 'layers[0].mask[1].x is off the map'],
    [{ by: 'polygon', points: bowTie }, 'layers[0].mask.points crosses itself'],
    [{ by: 'gradient', points: bowTie.slice(0, 1) }, 'layers[0].mask.points has only one point'],
    [{ combine: 'max' }, 'layers[0].mask.combine must be one of "multiply", "add"'],
    [[[]], 'layers[0].mask[0] must be an object'],
    [null, 'layers[0].mask must be an object'],
    [Array(33).fill({}), 'layers[0].mask must be one term, or a list of at most 32'],
  ])('fault %# is refused', (mask, message) => {
    expect(() => parsed(mask)).toThrow(message);
  });

  test('positions follow the extent', () => {
    const mask = [
      { by: 'circle', x: 1000, y: 4000 },
      { by: 'painted', strokes: [{ path: [100, 200] }] },
    ];
    const halved = reshaped(parseRecipe(recipeWith(mask)), { extent: 2048 });
    expect(halved.layers[0].mask).toMatchObject([{ x: 500, y: 2000 }, { strokes: [{ path: [50, 100] }] }]);
  });

  test('a list is described term by term', () => {
    expect(describeRecipe(recipeWith([{ by: 'circle' }, { by: 'slope', max: 10, combine: 'add' }]))).toContain(
      'mask (by circle, radius 600 m, feather 200 m, invert off) (by slope, max 10°, softness 0.2, invert off, combine add)',
    );
  });
});
