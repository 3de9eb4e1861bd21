// Grids, random ground and comparisons for tests of anything that works on heights.
import fc from 'fast-check';
import { createHeightfield } from '../../src/terrain/heightfield.ts';
import { hashUnit } from '../../src/terrain/random.ts';

export const between = (min, max) => fc.double({ min, max, noNaN: true });

export const anyGrid = fc.record({
  width: fc.integer({ min: 2, max: 40 }),
  height: fc.integer({ min: 2, max: 40 }),
  spacing: fc.constantFrom(1, 7.5, 30, 128),
});

/** A heightfield whose height is `heightAt(x, y)`, with x and y in metres. */
export function fieldOf({ width, height, spacing }, heightAt) {
  const field = createHeightfield(width, height, spacing);
  for (let i = 0; i < width * height; i++) {
    field.heights[i] = heightAt((i % width) * spacing, Math.floor(i / width) * spacing);
  }
  return field;
}

/** Unrelated heights from 0 to 100 m. */
export function roughField(grid, seed = 1) {
  let sample = 0;
  return fieldOf(grid, () => 100 * hashUnit(seed, sample++));
}

export const anyField = fc.tuple(anyGrid, fc.integer()).map(([grid, seed]) => roughField(grid, seed));

/** NaN, which passes no comparison, if either holds a NaN or the lengths differ. */
export function largestDifference(a, b) {
  return a.length === b.length ? a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0) : Number.NaN;
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
