// One layer on ground that is given as a function of metres east and south.
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { fieldOf } from '../terrain/fields.js';

export function onGround(heightAt, layer, { size = 257, extent = 2048, ...world } = {}) {
  const spacing = extent / (size - 1);
  const base = fieldOf({ width: size, height: size, spacing }, heightAt);
  const terrain = evaluate({ version: 2, ...world, layers: [layer] }, { base });
  const { heights } = terrain;
  const samples = [];
  for (let row = 1; row < size - 1; row++) {
    for (let column = 1, i = row * size + 1; column < size - 1; column++, i++) {
      const east = (heights[i + 1] - heights[i - 1]) / (2 * spacing);
      const south = (heights[i + size] - heights[i - size]) / (2 * spacing);
      const degrees = (Math.atan(Math.hypot(east, south)) * 180) / Math.PI;
      const [height, change] = [heights[i], heights[i] - base.heights[i]];
      const [sand, rock] = [terrain.sand?.[i], terrain.rock?.[i]];
      samples.push({ x: column * spacing, y: row * spacing, height, change, east, south, degrees, sand, rock });
    }
  }
  return { ...terrain, samples, at: (x, y) => heights[Math.round(y / spacing) * size + Math.round(x / spacing)] };
}

/** The value of `key` that the share `below` of the samples do not exceed. */
export const quantile = (samples, key, below) =>
  Float64Array.from(samples, (sample) => sample[key]).sort()[Math.floor(below * (samples.length - 1))];

export const shareOf = (samples, holds) => samples.filter(holds).length / samples.length;

/** The mean difference in metres between a terrain and a finer one, at the samples that they share. */
export function meanGap(coarse, fine) {
  return (
    coarse.samples.reduce((sum, { x, y, height }) => sum + Math.abs(height - fine.at(x, y)), 0) / coarse.samples.length
  );
}
