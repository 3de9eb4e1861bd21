import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { fieldOf, largestDifference, roughField } from '../terrain/fields.js';

describe.each([1, 2])('in version %i', (version) => {
  /** Twice as wide as it is tall, and rising from 100 m in the west to 200 m in the east. */
  const ramp = fieldOf({ width: 21, height: 11, spacing: 5 }, (x) => 100 + x);
  function stamp(layer, field = ramp) {
    const layers = [{ type: 'import', source: 'a', ...layer }];
    const { heights } = evaluate({ version, size: 101, extent: 1000, layers }, { sources: { a: field } });
    return { heights, at: (x, y) => heights[(y / 10) * 101 + x / 10] };
  }

  test('a stamp has its place, size and proportions', () => {
    const { heights, at } = stamp({ x: 300, y: 600, size: 400 });
    expect([at(100, 500), at(300, 600), at(500, 700)].map(Math.round)).toEqual([100, 150, 200]);
    expect(heights.filter(Boolean)).toHaveLength(41 * 21);
  });

  test('it turns clockwise, and may hang over the edge', () => {
    const { at } = stamp({ x: 0, y: 500, size: 400, turn: 90 });
    expect([at(0, 300), at(100, 700), at(110, 500), at(1000, 500)].map(Math.round)).toEqual([100, 200, 0, 0]);
  });

  test('its edge fades, with the offset', () => {
    const { at } = stamp({ size: 800, feather: 100, scale: 0, offset: 60 });
    expect([100, 150, 200, 500].map((x) => Math.round(at(x, 500)))).toEqual([0, 30, 60, 60]);
  });

  test('without a size it is as large as the map', () => {
    expect(largestDifference(stamp({ x: 500 }).heights, stamp({}).heights)).toBeLessThan(0.01);
  });

  test('a fine heightmap is averaged, not picked from', () => {
    const heights = stamp({ size: 200 }, roughField({ width: 401, height: 401, spacing: 1 })).heights.filter(Boolean);
    expect(heights.filter((height) => Math.abs(height - 50) > 15).length).toBeLessThan(0.2 * heights.length);
  });
});
