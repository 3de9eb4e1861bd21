// Each kernel beside a plain definition for one sample. `at(x, y)` reads a plane, and repeats its edges.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { routeFlow } from '../../src/kernels/flow.ts';
import { kernels, withScratch } from '../../src/kernels/module.ts';
import { filledPlane, planeOf, strideOf, valuesOf, withEdgesRepeated } from '../../src/kernels/plane.ts';
import { clamp, lerp, smoothstep } from '../../src/terrain/exact-math.ts';
import { anyField, anyGrid, fieldOf, largestDifference, mean, roughField } from '../terrain/fields.js';

const { hypot, max, min, sqrt } = Math;
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const CORNERS = [
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
];
const around = (at, x, y, steps) => steps.map(([dx, dy]) => at(x + dx, y + dy));
const dryness = (height, sea, fade) => smoothstep(sea - fade, sea, height) ** 2;

/** name: [the planes that it takes, its other arguments, what it leaves in the first plane]. Planes hold 0.1 to 2.1. */
const PLAIN = {
  valleyPower: [
    5,
    [0.3, 0.2, 0.7, 0.85, 1, 0.5],
    ([run, , area, hard, height], x, y) => {
      const stream = sqrt(area(x, y));
      const power = min((0.3 * stream * (1 + 0.2 * stream)) / hard(x, y), 0.08 + 200 * dryness(height(x, y), 1, 0.5));
      return run(x, y) / (run(x, y) + power);
    },
  ],
  gullyPower: [
    4,
    [0.3, 0.2, 1.5, 0.4, 0.3, 1, 0.5],
    ([run, slope, area, height], x, y) => {
      const stream = 0.2 * max(0, sqrt(area(x, y)) - 0.3);
      const reach = 1.5 * lerp(0.25, 1, dryness(height(x, y), 1, 0.5));
      return run(x, y) / (run(x, y) + 0.3 + ((stream * reach) / (stream + reach)) * (1 + 0.8 / (slope(x, y) + 0.4)));
    },
  ],
  runoffOf: [1, [2], ([patch], x, y) => (1 + 2 * smoothstep(-0.7, 0.4, patch(x, y))) ** -2],
  widenRivers: [
    2,
    [0.1, 0.9],
    ([, area], x, y) =>
      max(area(x, y), 0.9 * max(...around(area, x, y, SIDES)) - 0.1, 0.63 * max(...around(area, x, y, CORNERS)) - 0.14),
  ],
  widenCuts: [
    3,
    [0.2, 0.1],
    ([, cut, slope], x, y) => {
      const [sides, corners] = [SIDES, CORNERS].map((steps) => {
        const [a, b, c, d] = around(cut, x, y, steps).map((other) => max(0, other - cut(x, y)));
        return hypot(max(a, b), max(c, d));
      });
      return cut(x, y) + 0.65 * max(0, (sides + corners / Math.SQRT2) / 2 - 0.2 * slope(x, y) - 0.1);
    },
  ],
  hardnessOf: [1, [0.8], ([noise], x, y) => (1 + 0.4 * clamp(1.5 * noise(x, y), -1, 1)) ** 2],
  measureSlopes: [2, [], ([, at], x, y) => hypot(at(x + 1, y) - at(x - 1, y), at(x, y + 1) - at(x, y - 1)) / 2],
  roughen: [
    4,
    [0.4, 0.1, 0.5],
    ([, at, noise, slope], x, y) =>
      at(x, y) +
      0.4 * noise(x, y) * (slope(x, y) + sqrt(0.1 * slope(x, y))) +
      0.5 * max(0, at(x, y) - mean(around(at, x, y, SIDES))),
  ],
  findBrows: [
    3,
    [1.5],
    ([cut, around, slope], x, y) => (cut(x, y) - 0.8 * around(x, y)) * smoothstep(0.6, 1.5, slope(x, y)),
  ],
  cutFromBrows: [2, [], ([at, cut], x, y) => at(x, y) - max(1.3 * cut(x, y), 0.45 * cut(x, y))],
  distanceFrom: [2, [], ([blurred, at], x, y) => Math.abs(at(x, y) - blurred(x, y))],
  temper: [
    4,
    [1.5],
    ([change, broad, wanted, found], x, y) => {
      const gain = (1.5 * wanted(x, y)) / hypot(1.5 * wanted(x, y), found(x, y));
      return broad(x, y) * gain + (change(x, y) - broad(x, y)) * sqrt(gain);
    },
  ],
  addOffFlats: [3, [2], ([at, change, slope], x, y) => at(x, y) + change(x, y) * smoothstep(0.2, 2, slope(x, y))],
  addChange: [
    3,
    [0.7],
    ([change, input, coarse], x, y) =>
      change(x, y) + lerp(coarse(x, y), input(x, y), 1 / (1 + (change(x, y) / 0.7) ** 2)),
  ],
  roundRidges: [
    3,
    [0.6],
    ([at, blurred, hard], x, y) => at(x, y) - min(1, 0.6 / hard(x, y) ** 2) * max(0, at(x, y) - blurred(x, y)),
  ],
  stretchSummits: [
    3,
    [0.3],
    ([at, floor, gain], x, y) => {
      const rise = max(0, at(x, y) - floor(x, y));
      return at(x, y) + (gain(x, y) * rise * rise) / (rise + 0.3);
    },
  ],
  lift: [3, [0.8], ([at, uplift, ceiling], x, y) => min(at(x, y) + 0.8 * uplift(x, y), max(at(x, y), ceiling(x, y)))],
  ceilingsOf: [2, [0.7, 0.5], ([slope, at], x, y) => at(x, y) + min(0.7 * slope(x, y), 2 * max(0, at(x, y) - 0.5))],
  spreadSediment: [
    3,
    [],
    ([, depth, rock], x, y) =>
      SIDES.reduce(
        (left, [dx, dy]) => {
          const fall = rock(x, y) + depth(x, y) - rock(x + dx, y + dy) - depth(x + dx, y + dy);
          return left - 0.22 * clamp(fall, -depth(x + dx, y + dy), depth(x, y));
        },
        depth(x, y),
      ),
  ],
  coverOf: [2, [1.5, 2], ([depth, slope], x, y) => smoothstep(0, 1.5, depth(x, y)) * smoothstep(2, 0.8, slope(x, y))],
  warp: [
    4,
    [-1.7],
    ([, at, east, south], x, y, { width, height }) => {
      const u = x + max(-1.7 * east(x, y), -min(x, width - 1 - x));
      const v = y + max(-1.7 * south(x, y), -min(y, height - 1 - y));
      const row = (top) => lerp(at(Math.floor(u), top), at(Math.floor(u) + 1, top), u % 1);
      return lerp(row(Math.floor(v)), row(Math.floor(v) + 1), v % 1);
    },
  ],
};

test.each(Object.keys(PLAIN))('%s equals its plain definition', (name) => {
  const [count, rest, plain] = PLAIN[name];
  fc.assert(
    fc.property(anyGrid, fc.nat(1e6), (grid, seed) => {
      const { width, height } = grid;
      const inputs = Array.from({ length: count }, (_, k) =>
        roughField(grid, seed + k).heights.map((value) => 0.1 + value / 50),
      );
      const readers = inputs.map(
        (values) => (x, y) => values[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)],
      );
      const result = withScratch(() => {
        const planes = inputs.map((values) => planeOf(grid, values));
        kernels()[name](...planes.map(withEdgesRepeated), width, height, ...rest);
        return valuesOf(planes[0]);
      });
      const expected = fieldOf({ ...grid, spacing: 1 }, (x, y) => plain(readers, x, y, grid));
      expect(largestDifference(result, expected.heights)).toBeLessThan(1e-3);
    }),
    { numRuns: 15 },
  );
});

/** Each sample's receiver, or −1 off the map. */
function receiversOf({ steps }) {
  const { width, height } = steps;
  return [...new Int32Array(valuesOf(steps).buffer)].map((bytes, i) => {
    const rows = Math.round(bytes / 4 / strideOf(width));
    const [x, y] = [(i % width) + bytes / 4 - rows * strideOf(width), Math.floor(i / width) + rows];
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
  });
}

test('incision leaves each sample its share of the drop to its lowered receiver, within the limit', () => {
  fc.assert(
    fc.property(anyField, (field) =>
      withScratch(() => {
        const heights = planeOf(field, field.heights);
        const flow = routeFlow(heights, 1);
        const [keeps, drops] = [0.6, 20].map((value) => filledPlane(field, value).at);
        kernels().incise(heights.at, keeps, drops, flow.steps.at, flow.order, flow.orderEnd);
        const after = valuesOf(heights);
        const expected = receiversOf(flow).map((to, i) =>
          to < 0 ? after[i] : after[to] + min(20, 0.6 * (field.heights[i] - after[to])),
        );
        expect(largestDifference(after, expected)).toBeLessThan(1e-4);
      }),
    ),
    { numRuns: 30 },
  );
});

test('in a bowl, streams drop all that they are given, and none on its steep wall', () => {
  const bowl = fieldOf({ width: 41, height: 41, spacing: 1 }, (x, y) => 0.03 * ((x - 20) ** 2 + (y - 20) ** 2));
  const dropped = withScratch(() => {
    const { slopes, area, steps, order, orderEnd } = routeFlow(planeOf(bowl, bowl.heights), 1);
    const loads = filledPlane(bowl, 1);
    kernels().dropLoad(loads.at, slopes.at, area.at, steps.at, order, orderEnd, 0.5, 0.3, 1e6);
    return valuesOf(loads);
  });
  expect(mean(dropped)).toBeCloseTo(1, 4);
  expect([dropped[20 * 41 + 3], Math.sign(dropped[20 * 41 + 16])]).toEqual([0, 1]);
});

test("each block's summit is the highest sample nearest to it", () => {
  fc.assert(
    fc.property(anyField, anyGrid, (field, blocks) => {
      const plain = new Float32Array(blocks.width * blocks.height);
      field.heights.forEach((height, i) => {
        const column = Math.ceil(((i % field.width) * (blocks.width - 1)) / (field.width - 1) - 0.5);
        const at =
          column + blocks.width * Math.round((Math.floor(i / field.width) * (blocks.height - 1)) / (field.height - 1));
        plain[at] = max(plain[at], height);
      });
      withScratch(() => {
        const [summits, heights] = [filledPlane(blocks, 0), planeOf(field, field.heights)];
        kernels().findSummits(summits.at, blocks.width, blocks.height, heights.at, field.width, field.height);
        expect(valuesOf(summits)).toEqual(plain);
      });
    }),
    { numRuns: 30 },
  );
});
