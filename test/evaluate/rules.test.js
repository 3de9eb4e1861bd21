import { beforeAll, describe, expect, test } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateInSteps, evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { applyToBand, BandPool } from '../../src/evaluate/pool.ts';
import { describeRecipe } from '../../src/recipe/describe.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { indexAt, isSame, rangeOf, valueAt } from '../../src/terrain/heightfield.ts';
import { surveyRoad } from '../layers/road-survey.js';
import { breaches, imagesOf, RULES, tiled, titleOf } from './rules-helpers.js';

const EXTENT = 4096;
const WRAP = { wrap: true };
const EACH_RULE = RULES.map((rules) => [titleOf(rules), rules]);
const ERODED = [{ type: 'noise', height: 700 }, { type: 'erosion' }];
const made = (rules, layers, more) => evaluate({ version: 2, size: 129, ...rules, layers, ...more });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const range = (count) => Array.from({ length: count }, (_, k) => k);
const at = (terrain, values, [x, y]) => valueAt(terrain, values, x, y);

describe('the keys', () => {
  test('are absent unless given', () => {
    expect(Object.keys(parseRecipe({ version: 2 }))).not.toContain('wrap');
    expect(Object.keys(parseRecipe({ version: 1 }))).not.toContain('symmetry');
  });

  test('wrap: false changes no height', () => {
    expect(isSame(made({ wrap: false }, ERODED).heights, made({}, ERODED).heights)).toBe(true);
  });

  test.each([
    [{ wrap: 1 }, /wrap must be true or false/],
    [{ symmetry: 'mirror' }, /symmetry must be one of "mirror-x"/],
    [{ symmetry: 'quarter-turn', size: [65, 33] }, /needs a square map, not one of 65 × 33/],
    [{ wrap: true, size: 4098 }, /wrap needs a size of at most 4097/],
  ])('refuse %j', (keys, message) => {
    expect(() => parseRecipe({ version: 2, ...keys })).toThrow(message);
  });

  test('are described', () => {
    expect(describeRecipe({ version: 2, wrap: true, symmetry: 'mirror-x' })).toMatch(
      /wraps.*\n.*east mirrors the west/,
    );
    expect(describeRecipe({ version: 2 })).not.toMatch(/wraps|symmetry/);
  });
});

describe('a seam or an axis', () => {
  /** How sharply the ground bends across each line from the seam on, against the lines far from it. */
  function bends(rules, layers, size) {
    const sums = range(size >> 1).fill(0);
    for (const seed of [1, 2, 3, 4]) {
      const terrain = made(rules, layers, { seed, size });
      const height = tiled(terrain, terrain.heights);
      const across = rules.symmetry === 'mirror-x' || rules.wrap ? height : (x, y) => height(y, x);
      for (const k of sums.keys()) {
        const x = rules.wrap ? k : (size >> 1) - k + (k > size / 2 - 2);
        for (let y = 0; y < size - 1; y++) sums[k] += Math.abs(across(x - 1, y) - 2 * across(x, y) + across(x + 1, y));
      }
    }
    const usual = mean(sums.slice(size >> 3));
    return sums.slice(0, 12).map((sum) => sum / usual);
  }

  const grounds = { hills: [{ type: 'hills' }], noise: [{ type: 'noise', style: 'ridged' }], erosion: ERODED };
  const cases = [WRAP, { symmetry: 'mirror-x' }, { symmetry: 'half-turn' }].flatMap((rules) =>
    Object.keys(grounds).flatMap((ground) => [129, 128].map((size) => [ground, titleOf(rules), size, rules])),
  );

  test.each(cases)('in %s under %s at %i is neither a crease nor a blur', (ground, _, size, rules) => {
    const ratios = bends(rules, grounds[ground], size);
    expect(Math.max(...ratios)).toBeLessThan(1.6);
    expect(Math.min(...ratios)).toBeGreaterThan(0.6);
  });

  test('of an import or a base is healed, and the middle is kept', () => {
    const base = made({}, [{ type: 'noise' }]);
    const imported = evaluate(
      { version: 2, size: 129, wrap: true, layers: [{ type: 'import', source: 'a' }] },
      { sources: { a: base } },
    );
    for (const terrain of [imported, evaluate({ version: 2, wrap: true }, { base })]) {
      const height = tiled(terrain, terrain.heights);
      const bend = (x) => mean(range(128).map((y) => Math.abs(height(x - 1, y) - 2 * height(x, y) + height(x + 1, y))));
      expect(breaches(terrain, WRAP)).toEqual([]);
      expect(Math.max(bend(-1), bend(0), bend(1))).toBeLessThan(1.4 * mean([40, 50, 60, 70].map(bend)));
      expect(height(64, 64)).toBe(base.heights[64 * 129 + 64]);
    }
  });
});

describe('a placed thing', () => {
  const crater = (x, y) => [{ type: 'meteors', strikes: [{ x, y, power: 10 }] }];

  test('at a corner comes out whole on the other sides', () => {
    const [corner, middle] = [made(WRAP, crater(64, 4064)), made({}, crater(2112, 2016))];
    const height = tiled(corner, corner.heights);
    const errors = middle.heights.map((own, i) => Math.abs(own - height((i % 129) - 64, Math.floor(i / 129) - 64)));
    expect(rangeOf(errors).max).toBeLessThan(0.001);
  });

  test.each(EACH_RULE.slice(1))('stands in full at each image, from whichever side, under %s', (_, rules) => {
    const alone = made({}, crater(3200, 2880));
    const terrain = made(rules, crater(3200, 2880));
    for (const place of imagesOf(rules.symmetry, [3200, 2880], EXTENT)) {
      expect(at(terrain, terrain.heights, place)).toBeCloseTo(at(alone, alone.heights, [3200, 2880]), 3);
    }
  });

  test('on the axis is not doubled', () => {
    const stroke = [{ type: 'sculpt', strokes: [{ path: [2048, 500, 2048, 3000], radius: 300 }] }];
    expect(rangeOf(made({ symmetry: 'mirror-x' }, stroke).heights)).toEqual(rangeOf(made({}, stroke).heights));
  });

  test('water poured into a crater across the seam is one level lake', () => {
    const terrain = made(WRAP, [...crater(60, 2000), { type: 'flood', mode: 'fill', sources: [{ x: 60, y: 2000 }] }]);
    const levels = [160, 4000].map((x) => indexAt(terrain, x, 2000)).map((i) => [terrain.water[i], terrain.heights[i]]);
    expect(levels[1][0]).toBeGreaterThan(5);
    expect(levels[1][0] + levels[1][1]).toBeCloseTo(levels[0][0] + levels[0][1], 2);
  });
});

function townWithRoad(height, maxGrade) {
  const corners = [
    [20, 500],
    [330, 500],
    [330, 800],
    [20, 800],
  ].map(([x, y]) => ({ x, y }));
  const way = [
    [200, 650],
    [2600, 1500],
    [1200, 2300],
    [3000, 3300],
  ].map(([x, y]) => ({ x, y }));
  return [
    { type: 'noise', height: 250 },
    { type: 'pad', height, points: corners },
    { type: 'road', name: 'way', points: way, maxGrade },
  ];
}

test('a road that ends on its own image, too near to fall so far, is offered a grade that holds', () => {
  // The end lies 77 m below the town, and meets the image 769 m from there.
  const build = (maxGrade) => made({ wrap: true, symmetry: 'half-turn' }, townWithRoad(60, maxGrade), { size: 300 });
  expect(() => build(0.1)).toThrow(/too steep for 10%, as the road must be level where it meets itself.* to 0\.11/);
  expect(surveyRoad(build(0.11), 'way').groundGrade).toBeLessThan(0.11);
});

describe.each(EACH_RULE)('under %s', (_, rules) => {
  let terrain;
  beforeAll(() => {
    terrain = made(rules, townWithRoad(55, 0.1), { size: 300 });
  });

  test('a pad is exactly level in every image', () => {
    const inside = range(100).map((k) => [28 + 22 * (k % 10), 508 + 31 * Math.floor(k / 10)]);
    const places = inside.flatMap((place) => imagesOf(rules.symmetry, place, EXTENT));
    expect(new Set(places.map(([x, y]) => terrain.heights[indexAt(terrain, x, y)]))).toEqual(new Set([55]));
  });

  test('a road keeps its grade on the ground, also where it crosses its images', () => {
    expect(terrain.paths.map(({ name }) => name)).toEqual(imagesOf(rules.symmetry, [0, 0], 0).map(() => 'way'));
    for (const { points } of terrain.paths) {
      const ground = points.map(({ x, y }) => at(terrain, terrain.heights, [x, y]));
      const grades = points
        .slice(1)
        .map(({ x, y }, k) => Math.abs(ground[k + 1] - ground[k]) / Math.hypot(x - points[k].x, y - points[k].y));
      expect(rangeOf(grades).max).toBeLessThan(0.1);
    }
  });

  test('an inverted shape spares every image of itself, across the seam too', () => {
    const mask = { by: 'circle', x: 100, y: 900, radius: 300, invert: true };
    const { heights } = made(rules, [{ type: 'remap', mode: 'clamp', min: 9, max: 9, mask }]);
    const spared = [[100, 900], ...(rules.wrap ? [[4000, 900]] : [])].flatMap((place) =>
      imagesOf(rules.symmetry, place, EXTENT),
    );
    expect(spared.map(([x, y]) => heights[Math.round(y / 32) * 129 + Math.round(x / 32)])).toEqual(spared.map(() => 0));
    expect(heights[64 * 129 + 64]).toBe(9);
  });
});

describe('water on a map that wraps', () => {
  const isOnEdge = ({ x, y }) => [x, y].some((along) => along < 0.01 || along > EXTENT - 0.01);
  const apart = (a, b) =>
    Math.hypot(...['x', 'y'].map((k) => Math.min(Math.abs(a[k] - b[k]), EXTENT - Math.abs(a[k] - b[k]))));
  const later = { type: 'meteors', strikes: [{ x: 10, y: 1500, power: 14 }] };
  const cases = [1, 2].flatMap((version) => [
    [version, 'no sea', {}, []],
    [version, 'a sea', { seaLevel: -150, seed: 2 }, []],
    [version, 'a later crater', { seed: 3 }, [later]],
  ]);

  test.each(cases)('version %i with %s: rivers fall, cross the seam and carry on', (version, _, more, after) => {
    const terrain = made(WRAP, [...ERODED, { type: 'rivers' }, ...after], { version, size: 257, ...more });
    const crossing = terrain.paths.filter(({ points }) => isOnEdge(points.at(-1)));
    expect(crossing.length).toBeGreaterThan(1);
    for (const { points } of crossing) {
      const end = points.at(-1);
      const goesOn = (path) => path.points !== points && apart(path.points[0], end) < 0.01;
      expect(terrain.paths.find(goesOn).points[0].height).toBeCloseTo(end.height, 2);
    }
    const rises = terrain.paths.flatMap(({ points }) =>
      points.slice(1).map(({ height }, k) => height - points[k].height),
    );
    expect(rangeOf(rises).max).toBeLessThan(0.001);
    const wide = terrain.paths.flatMap(({ points }) => points).filter(({ width, depth }) => width > 24 && depth > 1);
    expect(mean(wide.map(({ x, y }) => terrain.water[indexAt(terrain, x, y)] > 0))).toBeGreaterThan(0.98);
  });

  test('without a sea it gathers in the lowest hollow', () => {
    const { heights, water } = made(WRAP, [...ERODED, { type: 'rivers' }]);
    expect(water[heights.indexOf(rangeOf(heights).min)]).toBeGreaterThan(1);
    expect(mean(water.map((depth) => depth > 0))).toBeLessThan(0.2);
  });

  test.each([1, 0.5])('lakes filled to %d are level and held, across the seam too', (fill) => {
    const terrain = made(WRAP, [
      { type: 'noise', scale: 900 },
      { type: 'lakes', fill },
    ]);
    const [height, depth] = [tiled(terrain, terrain.heights), tiled(terrain, terrain.water)];
    let worst = 0;
    for (const i of range(128 * 128)) {
      const [x, y] = [i % 128, i >> 7];
      for (const [u, v] of depth(x, y) > 0
        ? [
            [x - 1, y],
            [x + 1, y],
            [x, y - 1],
            [x, y + 1],
          ]
        : []) {
        worst = Math.max(worst, height(x, y) + depth(x, y) - height(u, v) - depth(u, v));
      }
    }
    expect(range(128).some((y) => depth(0, y) > 0)).toBe(true);
    expect(worst).toBeLessThan(0.01);
  });

  test('erosion leaves no row of puddles along the seam', () => {
    const terrain = made(WRAP, [...ERODED, { type: 'lakes' }], { size: 257, seaLevel: -150 });
    const [height, depth] = [tiled(terrain, terrain.heights), tiled(terrain, terrain.water)];
    const isPuddle = (x, y) =>
      depth(x, y) > 0 && height(x, y) > -150 && [-3, 3].every((d) => !depth(x + d, y) && !depth(x, y + d));
    expect(range(256 * 256).filter((i) => isPuddle(i % 256, i >> 8)).length).toBeLessThan(10);
  });
});

test.each(EACH_RULE.slice(1))('the paths hold their images under %s', (_, rules) => {
  const { paths } = made(rules, [...ERODED, { type: 'rivers' }, { type: 'hills', count: 20 }]);
  const springs = paths.map(({ points }) => points[0]);
  expect(springs.length).toBeGreaterThan(3);
  for (const spring of springs) {
    for (const [x, y] of imagesOf(rules.symmetry, [spring.x, spring.y], EXTENT)) {
      expect(springs.some((other) => Math.hypot(other.x - x, other.y - y) < 0.01)).toBe(true);
    }
  }
});

test.each([WRAP, { symmetry: 'quarter-turn' }])('under %j, size moves the landscape as little as without', (rules) => {
  const places = range(900).map((k) => [136 * (k % 30), 136 * Math.floor(k / 30)]);
  const drift = (keys) => {
    const [one, other] = [257, 200].map((size) => made(keys, ERODED, { size }));
    return mean(places.map((place) => Math.abs(at(one, one.heights, place) - at(other, other.heights, place))));
  };
  expect(drift(rules)).toBeLessThan(1.25 * drift({}));
});

test('a cache tells the rules apart, and changes no byte', () => {
  const cache = new LayerCache(1e8);
  const layers = [...ERODED, { type: 'rivers' }];
  const later = { type: 'sculpt', strokes: [{ path: [0, 0, 900, 900] }] };
  for (const rules of [{}, WRAP, { symmetry: 'half-turn' }]) {
    for (const more of [{ layers }, { layers: [...layers, later] }, { layers, size: 80 }]) {
      const recipe = parseRecipe({ version: 2, size: 65, ...rules, ...more });
      const [cached, fresh] = [evaluateParsed(recipe, { cache }), evaluateParsed(recipe)];
      expect([isSame(cached.heights, fresh.heights), isSame(cached.water, fresh.water)]).toEqual([true, true]);
    }
  }
});

test('a pool changes no byte', async () => {
  let jobs = 0;
  const pool = new BandPool(2, () => ({ run: async (job) => ++jobs && applyToBand(job), stop() {} }));
  const layers = [{ type: 'hills', count: 10 }, { type: 'island' }];
  const recipe = parseRecipe({ version: 2, size: 1230, wrap: true, symmetry: 'mirror-y', layers });
  expect(isSame((await evaluateInSteps(recipe, { pool })).heights, evaluateParsed(recipe).heights)).toBe(true);
  expect(jobs).toBe(64);
});
