import { expect, test } from 'vitest';
import { Quality } from '../../src/scene/quality.ts';

/** The scales that a GPU ends up alternating between, if a full frame costs it this much. */
function scalesFor(fullMilliseconds, quality = new Quality(false)) {
  const scales = Array.from({ length: 40 }, () => {
    quality.record(fullMilliseconds * quality.scale ** 2);
    return quality.scale;
  });
  return [...new Set(scales.slice(20))];
}

test('settles on the finest scale that keeps up, without flickering between two', () => {
  expect([10, 44, 60, 120, 5000].map((cost) => scalesFor(cost))).toEqual([[1], [1], [0.75], [0.55], [0.3]]);
});

test('one slow frame costs nothing, and quality returns when the load goes', () => {
  const quality = new Quality(false);
  quality.record(900);
  expect(quality.scale).toBe(1);
  scalesFor(5000, quality);
  expect(scalesFor(10, quality)).toEqual([1]);
});
