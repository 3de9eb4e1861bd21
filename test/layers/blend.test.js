import { expect, test } from 'vitest';
import { evaluate, maskOfLayer } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { createHeightfield } from '../../src/terrain/heightfield.ts';
import { largestDifference } from '../terrain/fields.js';
import { heightsOf } from './run-layer.js';

const ONE_METRE = { type: 'jitter', max: 1 };

/** What a mask chooses along a row of ground whose height is `heightAt(x)`, 10 m to a sample. */
function chosen(heightAt, mask) {
  const base = createHeightfield(129, 3, 10);
  base.heights = base.heights.map((_, i) => heightAt(10 * (i % 129)));
  const { heights } = evaluate({ version: 1, layers: [{ ...ONE_METRE, mask }] }, { base });
  return [...heights.subarray(0, 129)].map((height, i) => Number((height - base.heights[i]).toFixed(3)));
}

test("strength scales a layer's change", () => {
  const [before, after] = [heightsOf([{ type: 'faults' }]), heightsOf([{ type: 'faults' }, { type: 'remap' }])];
  const quarter = before.map((height, i) => height + (after[i] - height) / 4);
  expect(largestDifference(heightsOf([{ type: 'faults' }, { type: 'remap', strength: 0.25 }]), quarter)).toBeLessThan(
    1e-3,
  );
  expect(heightsOf([{ type: 'faults' }, { type: 'remap', strength: 0 }])).toEqual(before);
});

test('a height mask chooses a band with soft edges, or the rest', () => {
  const mask = { by: 'height', min: 300, max: 900, softness: 0.1 };
  const band = chosen((x) => x, mask);
  expect([0, 23, 30, 37, 83, 90, 97].map((i) => band[i])).toEqual([0, 0, 0.5, 1, 1, 0.5, 0]);
  expect(
    largestDifference(
      chosen((x) => x, { ...mask, invert: true }),
      band.map((weight) => 1 - weight),
    ),
  ).toBeLessThan(2e-3);
});

test('a slope mask counts in degrees', () => {
  const ramp = (x) => Math.max(0, x - 640) * Math.tan(Math.PI / 6);
  const at = (min) => chosen(ramp, { by: 'slope', min, softness: 0 }).filter((_, i) => i === 20 || i === 100);
  expect([at(28), at(32)]).toEqual([
    [0, 1],
    [0, 0],
  ]);
});

test('a noise mask has patches that are the same at every size, and the preview shows them', () => {
  const layers = [{ ...ONE_METRE, mask: { by: 'noise', min: 0.5 } }];
  const coarse = heightsOf(layers, { size: 129 });
  const fine = heightsOf(layers, { size: 257 }).filter((_, i) => (i % 257) % 2 === 0 && Math.floor(i / 257) % 2 === 0);
  expect([Math.min(...coarse), Math.max(...coarse)]).toEqual([0, 1]);
  expect(largestDifference(coarse, fine)).toBeLessThan(0.05);
  expect(maskOfLayer(parseRecipe({ version: 1, size: 129, layers }), [0])).toEqual(coarse);
});

test('a layer that only adds water has no strength, and a backward band is refused', () => {
  expect(() => heightsOf([{ type: 'lakes', strength: 1 }])).toThrow(/strength is not a known key/);
  expect(() => heightsOf([{ type: 'hills', mask: { min: 2, max: 1 } }])).toThrow(/mask\.min must be at most max/);
});
