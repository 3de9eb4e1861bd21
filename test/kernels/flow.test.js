import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openPits, routeFlow } from '../../src/kernels/flow.ts';
import { withScratch } from '../../src/kernels/module.ts';
import { newPlane, planeOf, strideOf, valuesOf } from '../../src/kernels/plane.ts';
import { anyField, fieldOf, mean } from '../terrain/fields.js';

/** Each sample's step as [columns, rows], and the samples that drain through it. */
function flowOn(field, seed = 1) {
  return withScratch(() => {
    const flow = routeFlow(planeOf(field, field.heights), seed);
    const stride = strideOf(field.width);
    const steps = [...new Int32Array(valuesOf(flow.steps).buffer)].map((bytes) => {
      const rows = Math.round(bytes / 4 / stride);
      return [bytes / 4 - rows * stride, rows];
    });
    return { steps, area: valuesOf(flow.area) };
  });
}

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const AROUND = [...SIDES, [-1, -1], [1, -1], [-1, 1], [1, 1]];

function pitsOf({ width, height, heights }, around) {
  const isInside = (i) => i >= width && i < width * (height - 1) && (i + 1) % width > 1;
  return [...heights.keys()].filter(
    (i) => isInside(i) && around.every(([x, y]) => heights[i + y * width + x] >= heights[i]),
  );
}

test('water runs downhill wherever it can, and the area is what following every drop gives', () => {
  fc.assert(
    fc.property(anyField, fc.integer(), (field, seed) => {
      const { width, height, heights } = field;
      const { steps, area } = flowOn(field, seed);
      const plain = new Float32Array(heights.length);
      for (let start = 0; start < plain.length; start++) {
        for (
          let [x, y, above] = [start % width, Math.floor(start / width), Infinity];
          x >= 0 && y >= 0 && x < width && y < height;
        ) {
          const i = y * width + x;
          plain[i] += heights[i] < above ? 1 : Number.NaN;
          if (!steps[i].some(Boolean)) break;
          [x, y, above] = [x + steps[i][0], y + steps[i][1], heights[i]];
        }
      }
      expect(area).toEqual(plain);
      const pits = pitsOf(field, AROUND);
      expect(pitsOf(field, []).filter((i) => !steps[i].some(Boolean))).toEqual(pits);
    }),
    { numRuns: 40 },
  );
});

test.each([0, 10, 22.5, 45, 100, 200, 305])(
  'on a plane that falls toward %d°, water does so too on average',
  (degrees) => {
    const [east, south] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const { steps } = flowOn(fieldOf({ width: 100, height: 100, spacing: 1 }, (x, y) => -x * east - y * south));
    const [x, y] = [0, 1].map((axis) => mean(steps.map((step) => step[axis])));
    expect((x * east + y * south) / Math.hypot(x, y)).toBeGreaterThan(Math.cos(Math.PI / 180));
  },
);

function opened(field, pits) {
  return withScratch(() => {
    const plane = planeOf(field, field.heights);
    openPits(plane, { neighbours: 8, lowest: -Infinity, wide: 0, deep: Infinity, most: 1e4, ...pits }, newPlane(field));
    return { ...field, heights: valuesOf(plane) };
  });
}

test.each([
  [4, SIDES],
  [8, AROUND],
])('opening pits toward %d neighbours leaves none, and only ever cuts', (neighbours, around) => {
  fc.assert(
    fc.property(anyField, (field) => {
      const after = opened(field, { neighbours });
      expect(pitsOf(after, around)).toEqual([]);
      expect(after.heights.every((height, i) => height <= field.heights[i])).toBe(true);
    }),
  );
});

test('a wide and deep hollow stays, and so does one under the sea', () => {
  const bowl = fieldOf({ width: 31, height: 31, spacing: 1 }, (x, y) => Math.hypot(x - 15, y - 15));
  expect(opened(bowl, { wide: 20, deep: 10 })).toEqual(bowl);
  expect(opened(bowl, { lowest: 1 })).toEqual(bowl);
  expect(pitsOf(opened(bowl, { wide: 20, deep: 16 }), AROUND)).toEqual([]);
});
