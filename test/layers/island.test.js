import { expect, test } from 'vitest';
import { contextOf } from '../../src/evaluate/apply-layer.ts';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { island } from '../../src/layers/island.ts';
import { island as firstIsland } from '../../src/v1/index.ts';
import { fieldOf, largestDifference } from '../terrain/fields.js';
import { onGround, quantile } from './on-ground.js';

const hills = (x, y) => 200 + 80 * Math.sin(x / 90) * Math.sin(y / 70);

test.each([1, 2, 3])("the land is that of version 1's plain loop on the same noise, seed %d", (seed) => {
  const options = { radius: 0.3 + 0.3 * seed, falloff: 0.3, irregularity: 0.9, depth: 60 };
  const [plain, fast] = [firstIsland, island].map(({ apply }) => {
    const land = fieldOf({ width: 97, height: 66, spacing: 30 }, hills);
    apply(land, options, contextOf({ version: 2, fields: [] }, seed));
    return land.heights.map((height) => Math.max(height, 0));
  });
  expect(largestDifference(fast, plain)).toBeLessThan(0.01);
});

test('the slope goes on through the shore', () => {
  const { samples } = onGround(() => 200, { type: 'island', irregularity: 0, radius: 0.6 }, { size: 513 });
  const [above, below] = [1, -1].map((side) =>
    quantile(
      samples.filter(({ height }) => side * height > 1.5 && side * height < 3),
      'degrees',
      0.5,
    ),
  );
  expect(below / above).toBeGreaterThan(0.85);
  expect(below / above).toBeLessThan(1.15);
});

test.each([0.5, 1.5])('at a radius of %d the edges lie about `depth` under the sea, and are not flat', (radius) => {
  const layers = [{ type: 'noise' }, { type: 'remap', min: 60, max: 400 }, { type: 'island', radius, depth: 40 }];
  const { heights } = evaluate({ version: 2, size: 65, seaLevel: 50, layers });
  const depths = heights.filter((_, i) => i < 65 || i >= 64 * 65 || (i + 1) % 65 < 2).map((height) => 50 - height);
  expect(Math.min(...depths)).toBeGreaterThan(20);
  expect(Math.max(...depths)).toBeLessThan(60);
  expect(Math.max(...depths) - Math.min(...depths)).toBeGreaterThan(5);
});
