import fc from 'fast-check';
import { expect, test } from 'vitest';
import { raiseCones } from '../../src/erosion/cones.ts';
import { valueAt } from '../../src/terrain/heightfield.ts';
import { hashUnit } from '../../src/terrain/random.ts';
import { drain } from '../../src/v1/erosion/drain.ts';
import { routeFlow } from '../../src/v1/erosion/flow.ts';
import { createRung, NOWHERE, stepsOfFacets } from '../../src/v1/erosion/rung.ts';
import { stretchInto } from '../../src/v1/erosion/stretch.ts';
import { fillDepressions } from '../../src/water/basins.ts';
import { fieldOf, largestDifference } from '../terrain/fields.js';

const rungOf = (field) => createRung(field, field.heights, field.heights.slice(), new Uint8Array(field.heights.length));
const side = fc.integer({ min: 2, max: 14 });
// Few levels make flats and ties.
const anyRung = fc
  .tuple(side, side, fc.integer(), fc.constantFrom(3, 1000))
  .map(([width, height, seed, levels]) =>
    rungOf(fieldOf({ width, height, spacing: 1 }, (x, y) => Math.floor(levels * hashUnit(seed, y * width + x)))),
  );

test('water runs only downhill, and each sample is listed once, before those that it drains to', () => {
  fc.assert(
    fc.property(anyRung, fc.constantFrom(undefined, 7), (rung, seed) => {
      routeFlow(rung, seed);
      const { sides, corners } = stepsOfFacets(rung.width);
      expect([...rung.order.toSorted()]).toEqual([...rung.order.keys()]);
      for (const [place, i] of rung.order.entries()) {
        if (rung.facets[i] === NOWHERE) continue;
        for (const below of [i + sides[rung.facets[i]], i + corners[rung.facets[i]]]) {
          expect(rung.heights[below]).toBeLessThan(rung.heights[i]);
          expect(rung.order.indexOf(below)).toBeGreaterThan(place);
        }
      }
    }),
    { numRuns: 40 },
  );
});

test('all the rain of a dome reaches its edge', () => {
  const rung = rungOf(fieldOf({ width: 21, height: 15, spacing: 1 }, (x, y) => -Math.hypot(x - 9.3, y - 7.6)));
  routeFlow(rung, 1);
  expect(rung.area.filter((_, i) => rung.outlets[i]).reduce((a, b) => a + b)).toBeCloseTo(21 * 15, 2);
});

test('water on a plane runs straight down it, at any bearing', () => {
  for (let degrees = 0; degrees < 360; degrees += 7) {
    const [east, south] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
    const rung = rungOf(fieldOf({ width: 3, height: 3, spacing: 1 }, (x, y) => -x * east - y * south));
    routeFlow(rung);
    const { sides, corners } = stepsOfFacets(3);
    const [straight, turned] = [sides, corners].map((steps) => 4 + steps[rung.facets[4]]);
    const toward = (place) => place(straight) + ((place(turned) - place(straight)) * rung.turns[4]) / 255 - 1;
    const [x, y] = [toward((i) => i % 3), toward((i) => Math.floor(i / 3))];
    expect((x * east + y * south) / Math.hypot(x, y)).toBeGreaterThan(0.999);
  }
});

test('by lot, a sample drains to one neighbour, and a plane still drains straight down on average', () => {
  for (const tangent of [0, 0.2, 0.5, 0.8, 1]) {
    const rung = rungOf(fieldOf({ width: 62, height: 62, spacing: 1 }, (x, y) => -x - y * tangent));
    routeFlow(rung, 5);
    const turns = rung.turns.filter((_, i) => !rung.outlets[i]);
    expect(turns.filter((turn) => turn % 255 !== 0)).toHaveLength(0);
    expect(turns.filter(Boolean).length / turns.length).toBeCloseTo(tangent, 1);
  }
});

test('draining leaves no hollow: it only cuts with a fill of 0, and only fills with 1', () => {
  fc.assert(
    fc.property(anyRung, fc.constantFrom(0, 0.4, 1), (rung, fill) => {
      drain(rung, fill);
      expect(largestDifference(fillDepressions(rung), rung.heights)).toBeLessThan(0.001);
      if (fill === 0) expect(rung.heights.every((height, i) => height <= rung.ground[i])).toBe(true);
      if (fill === 1) expect(rung.heights.every((height, i) => height > rung.ground[i] - 0.001)).toBe(true);
    }),
  );
});

test('stretching is bilinear interpolation', () => {
  fc.assert(
    fc.property(anyRung, side, side, (from, width, height) => {
      const to = { width: 3 * width, height: 3 * height, spacing: 1 };
      const plain = fieldOf(to, (x, y) =>
        valueAt(from, from.heights, (x * (from.width - 1)) / (to.width - 1), (y * (from.height - 1)) / (to.height - 1)),
      ).heights;
      expect(
        largestDifference(
          stretchInto(
            plain.map(() => 7),
            from.heights,
            from,
            to,
          ),
          plain,
        ),
      ).toBeLessThan(1e-3);
    }),
  );
});

test('cones are round to within a cell and a half, wherever they stand', () => {
  const peak = fc.tuple(fc.nat(29), fc.nat(19), fc.integer({ min: 1, max: 40 }));
  fc.assert(
    fc.property(fc.array(peak, { minLength: 1, maxLength: 4 }), (peaks) => {
      const grid = { width: 30, height: 20, spacing: 1 };
      const cones = (fall) => (x, y) =>
        Math.max(0, ...peaks.map(([u, v, top]) => top - fall * Math.hypot(x - u, y - v)));
      const { heights } = fieldOf(grid, cones(1000));
      raiseCones(grid, heights, 1);
      expect(largestDifference(heights, fieldOf(grid, cones(1)).heights)).toBeLessThan(1.5);
    }),
  );
});
