import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillDepressions } from '../../src/water/basins.ts';
import { findDrainage, receiverFinder } from '../../src/water/drainage.ts';
import { anyField } from '../terrain/fields.js';

test('receivers that are found one at a time are those of the whole map', () => {
  const holds = (field, terrace, seaLevel) => {
    const land = { ...field, seaLevel, heights: field.heights.map((height) => terrace * Math.round(height / terrace)) };
    const filled = fillDepressions(land);
    const receiverOf = receiverFinder(land, filled, 7);
    const backwards = Array.from(filled, (_, i) => receiverOf(filled.length - 1 - i));
    expect(backwards.reverse()).toEqual([...findDrainage(land, filled, 7).receivers]);
  };
  fc.assert(fc.property(anyField, fc.constantFrom(0.01, 10, 60), fc.constantFrom(undefined, 5, 30), holds));
});
