// Roads where the ground is hard, and where they meet themselves, pads, other roads and water.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chainageOf } from '../../src/earthworks/polyline.ts';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { heightAt } from '../../src/terrain/ground-at.ts';
import { fieldOf } from '../terrain/fields.js';
import { surveyRoad } from './road-survey.js';

const pointsOf = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const roadThrough = (pairs, more) => ({ type: 'road', name: 'way', points: pointsOf(...pairs), ...more });
const on = (heightAt, layers, world) =>
  evaluate({ version: 2, ...world, layers }, { base: fieldOf({ width: 513, height: 513, spacing: 4 }, heightAt) });

function expectSound(road, maxGrade = 0.1) {
  expect(road.bridged).toBeLessThan(0.1);
  expect(Math.max(road.pathGrade, road.groundGrade)).toBeLessThanOrEqual(maxGrade);
  expect(road.offPath).toBeLessThan(0.5);
  expect(road.crossfall).toBeLessThan(0.4 * maxGrade);
}

describe('a routed road from a raised town over a glaciated range', () => {
  const layers = [
    { type: 'ridge', width: 1800, points: [0, 4096].map((x) => ({ x, y: 500, height: 800 - x / 20 })) },
    ...['erosion', 'glacier', 'rock', 'rivers'].map((type) => ({ type })),
    { type: 'pad', height: 60, points: pointsOf([1200, 2300], [1500, 2300], [1500, 2600], [1200, 2600]) },
  ];
  const road = roadThrough(
    [
      [1350, 2300],
      [2200, 100],
    ],
    { route: true },
  );
  const survey = (world) => {
    const [before, after] = [layers, [...layers, road]].map((layers) => evaluate({ version: 2, ...world, layers }));
    return surveyRoad(after, 'way', before);
  };

  test.each([
    ...[1, 2, 3, 4, 5, 6].map((seed) => ({ seed, size: 513 })),
    { seed: 7, size: 1009 },
    { seed: 1, size: 513, symmetry: 'half-turn' },
    { seed: 2, size: 513, symmetry: 'mirror-x' },
  ])('keeps its grade on the ground, level across and with small earthworks: %o', (world) => {
    const found = survey(world);
    expectSound(found);
    expect(found.medianEarthworks).toBeLessThan(5);
    expect(found.points[0]).toMatchObject({ x: 1350, y: 2300, height: 60 });
    expect(found.points.at(-1)).toMatchObject({ x: 2200, y: 100 });
  });

  test.each([129, 257])('keeps its grade on a grid of %d, and its course', (size) => {
    const [coarse, fine] = [size, 400].map((size) => survey({ size }));
    expect(coarse.groundGrade).toBeLessThanOrEqual(0.1);
    expect(coarse.points.map(({ x, y }) => [x, y])).toEqual(fine.points.map(({ x, y }) => [x, y]));
  });
});

test('a routed road climbs out of a crater or into it, and its legs stay apart', () => {
  const crater = (x, y) => Math.min(0.8 * Math.max(Math.hypot(x - 1024, y - 1024) - 80, 0), 300);
  const ends = [
    [1024, 1024],
    [100, 100],
  ];
  for (const pairs of [ends, ends.toReversed()]) {
    const road = surveyRoad(on(crater, [roadThrough(pairs, { route: true })]), 'way');
    expectSound(road);
    const { points } = road;
    const gaps = points.map((a, k) => Math.min(...points.slice(k + 15).map((b) => Math.hypot(a.x - b.x, a.y - b.y))));
    expect(Math.min(...gaps)).toBeGreaterThan(16);
  }
});

test.each([
  [
    'near points',
    [
      [1000, 1000],
      [2000, 1000],
      [2020, 1000],
      [3000, 1000],
    ],
    513,
  ],
  [
    'a repeated point',
    [
      [1000, 1000],
      [2000, 1000],
      [2000, 1000],
      [3000, 1000],
    ],
    513,
  ],
  ['a hundred points', Array.from({ length: 100 }, (_, k) => [500 + 20 * k, 1000]), 129],
  [
    'the corners of the map',
    [
      [0, 0],
      [4096, 0],
      [4096, 4096],
    ],
    129,
  ],
  [
    'a turn at the edge',
    [
      [2000, 2000],
      [4096, 2000],
      [2000, 2900],
    ],
    129,
  ],
  [
    'a thin map',
    [
      [100, 16],
      [4000, 16],
    ],
    [1025, 9],
  ],
])('a routed road on level ground goes straight by %s', (_, pairs, size) => {
  const lengthOf = (line) => chainageOf(line).at(-1);
  const { paths } = evaluate({ version: 2, size, layers: [roadThrough(pairs, { route: true })] });
  expect(lengthOf(paths[0].points) / lengthOf(pointsOf(...pairs))).toBeCloseTo(1, 2);
});

test('a routed road between near points on a slope takes a loop', () => {
  const road = surveyRoad(
    on(
      (x) => 0.3 * x,
      [
        roadThrough(
          [
            [1000, 1000],
            [1022, 1000],
          ],
          { route: true },
        ),
      ],
    ),
    'way',
  );
  expect(road.groundGrade).toBeLessThanOrEqual(0.1);
  expect(road.points.at(-1).height).toBeCloseTo(306.6, 1);
});

test('a road may end beside its start on a slope', () => {
  const ring = [
    [1000, 1000],
    [1400, 1000],
    [1400, 1400],
    [1000, 1400],
    [1003, 1004],
  ];
  expect(
    surveyRoad(
      on((x, y) => 0.3 * (x + y), [roadThrough(ring)]),
      'way',
    ).groundGrade,
  ).toBeLessThanOrEqual(0.1);
});

test('any road that is built keeps its grade on the ground', () => {
  const place = fc.tuple(fc.integer({ min: 0, max: 20 }), fc.integer({ min: 0, max: 20 }));
  const anyRoad = fc.record({
    pairs: fc.uniqueArray(place, { minLength: 2, maxLength: 5, selector: String }),
    route: fc.boolean(),
    width: fc.constantFrom(3, 10, 25),
    maxGrade: fc.constantFrom(0.06, 0.1, 0.25),
  });
  const rules = fc.constantFrom({}, {}, { symmetry: 'mirror-y' }, { symmetry: 'quarter-turn' }, { wrap: true });
  let built = 0;
  const holds = ({ pairs, ...params }, world, seed) => {
    const road = roadThrough(
      pairs.map((pair) => pair.map((at) => 100 * at)),
      params,
    );
    let terrain;
    try {
      terrain = evaluate({
        version: 2,
        seed,
        size: 300,
        extent: 2000,
        ...world,
        layers: [{ type: 'noise', height: 120 }, road],
      });
    } catch ({ message }) {
      return void expect(message).toMatch(/from point \d to point \d .* would do/);
    }
    built++;
    expect(surveyRoad(terrain, 'way').groundGrade).toBeLessThanOrEqual(params.maxGrade);
  };
  fc.assert(fc.property(anyRoad, rules, fc.nat(1000), holds), { numRuns: 24 });
  expect(built).toBeGreaterThan(16);
});

describe('a road that meets itself', () => {
  const loop = [
    [200, 1000],
    [1400, 1000],
    [1400, 1500],
    [900, 1500],
    [900, 300],
  ];

  test('has one height at the crossing', () => {
    // Left to itself, the first leg would cross the hollow on an embankment and the second run along its floor.
    const hollow = (x, y) => 60 + y / 100 - 25 * Math.exp(-(((x - 850) / 120) ** 2));
    expectSound(surveyRoad(on(hollow, [roadThrough(loop)]), 'way'));
  });

  test('says so when the crossing leaves too little road to climb on', () => {
    const build = (maxGrade) => on((_, y) => 0.25 * y, [roadThrough(loop, { maxGrade })]);
    expect(() => build(0.1)).toThrow(
      /point 1 to point 5 is too steep for 10%, as the road must be level where it meets itself.* to 0\.16/,
    );
    expectSound(surveyRoad(build(0.16), 'way'), 0.16);
  });

  test('can climb a slope and come back down the same way', () => {
    const slope = (x) => 0.06 * x;
    const layers = [
      roadThrough([
        [200, 1000],
        [1800, 1000],
        [300, 1003],
      ]),
    ];
    const road = surveyRoad(on(slope, layers), 'way', on(slope, []));
    expect(road.groundGrade).toBeLessThanOrEqual(0.1);
    expect(road.medianEarthworks).toBeLessThan(1);
  });
});

test('a road along the foot of a pad stays level across', () => {
  const pad = { type: 'pad', height: 110, points: pointsOf([800, 800], [1200, 800], [1200, 1200], [800, 1200]) };
  expectSound(
    surveyRoad(
      on(
        () => 100,
        [
          pad,
          roadThrough([
            [100, 1206],
            [1900, 1206],
          ]),
        ],
      ),
      'way',
    ),
  );
});

test('a road that passes the end of another rises to it', () => {
  const spur = roadThrough(
    [
      [1000, 300],
      [1000, 986],
    ],
    { name: 'spur' },
  );
  const knoll = (x, y) => 9 * Math.exp(-((Math.hypot(x - 1000, y - 986) / 6) ** 2));
  expectSound(
    surveyRoad(
      on(knoll, [
        spur,
        roadThrough([
          [200, 1000],
          [1800, 1000],
        ]),
      ]),
      'way',
    ),
  );
});

test('a gentle road crosses a steep one at a slant, and both keep their grades', () => {
  const steep = roadThrough(
    [
      [200, 1000],
      [1800, 1000],
    ],
    { name: 'steep', maxGrade: 0.2 },
  );
  const gentle = roadThrough(
    [
      [940, 900],
      [1060, 1100],
    ],
    { maxGrade: 0.04 },
  );
  const terrain = on((x, y) => 0.15 * x - 0.09 * y, [steep, gentle]);
  expect(surveyRoad(terrain, 'steep').groundGrade).toBeLessThanOrEqual(0.2);
  expect(surveyRoad(terrain, 'way').groundGrade).toBeLessThanOrEqual(0.04);
});

test.each([0.1, 0.4, 0.9])('a road across a stream that falls at %d leaves its water as it was', (fall) => {
  const hillside = (x, y) => fall * y + 10 * Math.cos((x - 1000) / 60);
  const stream = { type: 'stream', width: 8, points: pointsOf([900, 1600], [1100, 400]) };
  const [before, after] = [
    [stream],
    [
      stream,
      roadThrough([
        [300, 1000],
        [1700, 1000],
      ]),
    ],
  ].map((layers) => on(hillside, layers));
  expect(after.water.filter((depth, i) => depth !== before.water[i])).toHaveLength(0);
  const surface = ({ x, y }) => heightAt(after, x, y) + heightAt({ ...after, heights: after.water }, x, y);
  const road = surveyRoad(after, 'way');
  expect(road.bridged).toBeGreaterThan(0);
  expect(Math.max(...road.points.map((point) => surface(point) - point.height))).toBeLessThan(0.1);
});
