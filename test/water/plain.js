// Random lands, and the slow definitions that the water kernels are held equal to.
import fc from 'fast-check';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { hashUnit } from '../../src/terrain/random.ts';
import { fieldOf } from '../terrain/fields.js';

const side = fc.integer({ min: 2, max: 18 });

/** Heights from −20 to 80 m, in `steps` equal steps. A raised rim makes nested basins. */
function landsOf(steps) {
  const grid = fc.record({ width: side, height: side, spacing: fc.constantFrom(1, 7.5) });
  return fc
    .tuple(fc.noBias(grid), fc.integer(), steps, fc.boolean(), fc.constantFrom(undefined, undefined, -10, 5))
    .map(([grid, seed, count, rimmed, seaLevel]) => {
      let sample = 0;
      const land = fieldOf(grid, () => {
        const unit = hashUnit(seed, sample);
        const rim = rimmed && neighbours(grid, sample).length < 4 ? 50 : 0;
        sample++;
        return 100 * (count ? Math.floor(unit * count) / count : unit) - 20 + rim;
      });
      return { ...land, seaLevel };
    });
}

export const untiedLand = landsOf(fc.constant(0)).filter(({ heights }) => new Set(heights).size === heights.length);
export const anyLand = landsOf(fc.constantFrom(0, 0, 1, 2, 4, 10));

/** A land with sources on its samples. `at` is a source's index. */
export function withSources(lands) {
  const source = fc.record({ pick: fc.noBias(fc.nat()), depth: fc.constantFrom(0, 0.3, 7, 25, 90, 400, 3000) });
  return fc.tuple(lands, fc.array(source, { minLength: 1, maxLength: 6 })).map(([land, picks]) => {
    const { width, spacing, heights } = land;
    const at = picks.map(({ pick }) => pick % heights.length);
    const points = at.map((i) => ({ x: (i % width) * spacing, y: Math.floor(i / width) * spacing }));
    const sources = points.map((point, k) => ({ ...point, volume: picks[k].depth * spacing * spacing }));
    return { land, at, points, sources };
  });
}

export const run = (land, ...layers) => evaluate({ version: 1, seaLevel: land.seaLevel, layers }, { base: land });

export function landOf(rows, spacing = 1) {
  return { width: rows[0].length, height: rows.length, spacing, heights: Float32Array.from(rows.flat()) };
}

export const total = (values) => values.reduce((sum, value) => sum + value, 0);

export function neighbours({ width, height }, i) {
  const [column, row] = [i % width, Math.floor(i / width)];
  const sides = [row > 0 && i - width, row < height - 1 && i + width, column > 0 && i - 1, column < width - 1 && i + 1];
  return sides.filter((next) => next !== false);
}

export const drains = (land, i) => neighbours(land, i).length < 4 || land.heights[i] < land.seaLevel;

export const withSea = ({ heights, seaLevel = -Infinity }, depths) =>
  Float32Array.from(depths, (depth, i) => Math.max(depth, seaLevel - heights[i]));

export function patchAround(land, start, belongs) {
  const patch = new Set([start]);
  for (const i of patch) for (const next of neighbours(land, i)) if (belongs(next)) patch.add(next);
  return [...patch];
}

/** Drowns the land, then lets each sample's water fall to its lowest neighbour's until nothing moves. */
export function plainFill(land) {
  const filled = land.heights.map((ground, i) => (drains(land, i) ? ground : Infinity));
  for (let moved = true; moved; ) {
    moved = false;
    filled.forEach((level, i) => {
      const lower = Math.max(land.heights[i], Math.min(...neighbours(land, i).map((next) => filled[next])));
      if (lower >= level) return;
      filled[i] = lower;
      moved = true;
    });
  }
  return filled;
}

export function plainLakes(land, fill, minArea) {
  const { heights, spacing } = land;
  const filled = plainFill(land);
  const depths = heights.map((ground, i) => {
    if (filled[i] === ground) return 0;
    const lowest = Math.min(...patchAround(land, i, (k) => filled[k] > heights[k]).map((k) => heights[k]));
    return Math.max(0, lowest + fill * (filled[i] - lowest) - ground);
  });
  const areaAround = (i) => patchAround(land, i, (k) => depths[k] > 0).length * spacing * spacing;
  return depths.map((depth, i) => (depth > 0 && areaAround(i) >= minArea ? depth : 0));
}

/** Water runs to the lowest ground beside its pool that has a lower surface, or else raises the pool. Needs no ties. */
export function plainPour(land, at, sources) {
  const { heights, spacing } = land;
  const surface = [...heights];
  at.forEach((start, k) => {
    for (let i = start, left = sources[k].volume / spacing ** 2; left > 0; ) {
      const level = surface[i];
      const pool = patchAround(land, i, (next) => surface[next] === level);
      if (pool.some((member) => drains(land, member))) break;
      const bank = pool.flatMap((member) => neighbours(land, member)).filter((next) => surface[next] !== level);
      const [down] = bank.filter((next) => surface[next] < level).sort((a, b) => heights[a] - heights[b]);
      if (down !== undefined) {
        i = down;
        continue;
      }
      const next = Math.min(...bank.map((member) => surface[member]));
      const needed = (next - level) * pool.length;
      for (const member of pool) surface[member] = needed <= left ? next : level + left / pool.length;
      left -= needed;
    }
  });
  return surface.map((level, i) => level - heights[i]);
}

/** The most by which any water's surface stands above a neighbour's surface or ground: 0 for water at rest. */
export function highestWall(terrain) {
  const surface = Array.from(terrain.water, (depth, i) => depth + terrain.heights[i]);
  const wallAt = (i) => Math.max(...neighbours(terrain, i).map((next) => surface[i] - surface[next]));
  return surface.reduce((most, _, i) => (terrain.water[i] > 0 ? Math.max(most, wallAt(i)) : most), 0);
}
