import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sinkCalderas } from '../../src/craters/caldera.ts';
import { finish } from '../../src/layers/define.ts';
import { drawVents, pileParticles } from '../../src/layers/deposition.ts';
import { parseLayer } from '../../src/recipe/schema.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';
import { hash } from '../../src/terrain/random.ts';
import { anyGrid, between, fieldOf, largestDifference, mean } from '../terrain/fields.js';
import { heightsOf } from './run-layer.js';

const AROUND = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];

/** One particle at a time, in coordinates, checking every bound. */
function plainPile({ width, height, spacing }, vents, { particles, wander, spread, stickiness }) {
  const pile = new Float32Array(width * height);
  const countAt = (x, y) => (x >= 0 && y >= 0 && x < width && y < height ? pile[y * width + x] : Infinity);
  const stride = Math.min(wander, spread * Math.sqrt(3));
  const pull = Math.sqrt(Math.max(0, 1 - stride ** 2 / (3 * spread ** 2)));
  for (let particle = 0; particle < particles; particle++) {
    const vent = vents[Math.floor(particle / 1024) % vents.length];
    let bits = hash(vent.seed, particle) >>> 0;
    vent.offsetX = vent.offsetX * pull + (((bits % 1024) / 511.5 - 1) * stride) / spacing;
    vent.offsetY = vent.offsetY * pull + ((((bits >>> 10) % 1024) / 511.5 - 1) * stride) / spacing;
    let [x, y] = [Math.round(vent.x + vent.offsetX), Math.round(vent.y + vent.offsetY)];
    if (countAt(x, y) === Infinity) continue;
    while (bits >>> 24 >= Math.round(stickiness * 256)) {
      const [dx, dy] = AROUND[(bits >>> 21) % 8];
      const way = [1, -1].find((sign) => countAt(x + sign * dx, y + sign * dy) < countAt(x, y));
      if (!way) break;
      [x, y] = [x + way * dx, y + way * dy];
      bits = (bits * 1664525 + 1013904223) % 2 ** 32;
    }
    pile[y * width + x]++;
  }
  return pile;
}

function pileOf(grid, given, seed = 1, pile = (...args) => finish(pileParticles(...args))) {
  const options = parseLayer({ type: 'deposition', ...given }, 'layer', 1);
  return pile(grid, drawVents(grid, options, seed), options, () => {});
}

const grid = { width: 129, height: 129, spacing: 16 };

test('equals rolling each particle by the plain rule', () => {
  const anyOptions = fc.record({
    particles: fc.nat(4000),
    peaks: fc.integer({ min: 1, max: 4 }),
    scatter: between(0.1, 1),
    wander: fc.nat(200),
    spread: fc.integer({ min: 1, max: 300 }),
    stickiness: fc.constantFrom(0, 0.1, 0.7, 1),
  });
  fc.assert(
    fc.property(anyGrid, anyOptions, fc.integer(), (grid, options, seed) => {
      expect(largestDifference(pileOf(grid, options, seed), pileOf(grid, options, seed, plainPile))).toBe(0);
    }),
  );
});

test('every particle that falls on the map rests on it, and more only add to the pile', () => {
  const [fewer, more] = [5000, 7500].map((particles) => pileOf(grid, { particles, spread: 50 }));
  expect(mean(more) * more.length).toBeCloseTo(7500);
  expect(more.every((count, i) => count >= fewer[i])).toBe(true);
});

test('the drop point strays by the spread', () => {
  const pile = pileOf(grid, { particles: 100_000, peaks: 1, scatter: 0, wander: 100, spread: 200, stickiness: 1 });
  const variance = pile.reduce((sum, count, i) => sum + count * ((i % 129) - 64) ** 2, 0) / 100_000;
  expect((Math.sqrt(variance) * 16) / 200).toBeCloseTo(1, 1);
});

test('sticky particles build a steeper pile', () => {
  const [loose, sticky] = [0, 0.6].map((stickiness) => pileOf(grid, { particles: 9000, spread: 20, stickiness }));
  expect(rangeOf(sticky).max).toBeGreaterThan(2 * rangeOf(loose).max);
});

const cone = (centre, top) => (x, y) => Math.max(0, top - 4 * Math.hypot(x - centre, y - 20));

test('a caldera mirrors the summit below the cut', () => {
  const field = fieldOf({ width: 41, height: 41, spacing: 1 }, cone(20, 80));
  const mirrored = field.heights.map((value) => Math.min(value, 120 - value));
  sinkCalderas(field, field.heights, [{ x: 18, y: 21 }], 5, 0.25);
  expect(field.heights).toEqual(mirrored);
});

test('a lower summit joined to a higher one gets a crater of its own, and a flank gets none', () => {
  const field = fieldOf({ width: 61, height: 41, spacing: 1 }, (x, y) =>
    Math.max(cone(20, 100)(x, y), cone(37, 70)(x, y)),
  );
  sinkCalderas(
    field,
    field.heights,
    [20, 37, 5].map((x) => ({ x, y: 20 })),
    2,
    0.3,
  );
  const [high, low, flank] = [20, 37, 6].map((x) => field.heights[20 * 61 + x]);
  expect([high, flank]).toEqual([40, 44]);
  expect(low).toBeLessThan(50);
});

test('the caldera parameter lowers the middle of a volcano', () => {
  const middle = (caldera) =>
    heightsOf([{ type: 'deposition', particles: 60_000, peaks: 1, scatter: 0, wander: 80, spread: 150, caldera }])[
      32 * 65 + 32
    ];
  expect(middle(0.3)).toBeLessThan(0.6 * middle(0));
});
