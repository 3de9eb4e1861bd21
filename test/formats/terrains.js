import { evaluate, parseRecipe } from '../../src/index.ts';

/** No mirror or turn maps it onto itself, and it has a sea. */
export const rough = parseRecipe({
  version: 1,
  seed: 3,
  size: [49, 37],
  seaLevel: 0,
  layers: [{ type: 'noise' }, { type: 'faults' }, { type: 'jitter' }],
});
export const roughTerrain = evaluate(rough);

export function terrainFrom(width, height, heightAt, spacing = 2) {
  const heights = new Float32Array(width * height).map((_, i) => heightAt(i % width, Math.floor(i / width)));
  return { width, height, spacing, heights, water: new Float32Array(heights.length) };
}

export function rowsOf(samples, length) {
  return Array.from({ length: samples.length / length }, (_, y) => [...samples.subarray(y * length, (y + 1) * length)]);
}
