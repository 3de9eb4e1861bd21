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

/** |mean(e^(4iθ))| over sloping land, with θ the direction of the gradient. */
export function gridBias({ width, height, spacing, heights, water }) {
  let [cos, sin, count] = [0, 0, 0];
  for (let y = 1; y < height - 1; y++) {
    for (let i = y * width + 1; i < (y + 1) * width - 1; i++) {
      const east = heights[i + 1] - heights[i - 1];
      const south = heights[i + width] - heights[i - width];
      if (water[i] > 0 || Math.hypot(east, south) < 0.04 * spacing) continue;
      cos += Math.cos(4 * Math.atan2(south, east));
      sin += Math.sin(4 * Math.atan2(south, east));
      count++;
    }
  }
  return Math.hypot(cos, sin) / count;
}
