import { blur } from '../../terrain/blur.ts';
import { clamp, smoothstep, tanDegrees } from '../../terrain/exact-math.ts';
import { addInto, extentOf, type Grid, gridOf, type Heightfield, rangeOf, regrid } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { hash } from '../../terrain/random.ts';
import { resample } from '../../terrain/resample.ts';
import { carve } from './carve.ts';
import { findClosedBasins } from './closed-basins.ts';
import { drain } from './drain.ts';
import { routeFlow } from './flow.ts';
import { createRung, type Rung } from './rung.ts';
import { sedimentLevels } from './sediment.ts';
import { enlargeWarped, latticeNoise } from './warp.ts';

export interface ErosionOptions {
  depth: number;
  valleySize: number;
  talus: number;
  sediment: number;
  variety: number;
  basinDepth: number;
}
export const T: Record<string, number> = {
  rate: 0.12,
  passes: 8,
  fp: 2,
  scatter: 0.4,
  reach: 0.7,
  rad: 0.35,
  sheet: 0.03,
  frate: 0.12,
  frad: 3,
  keep: 0.9,
  thick: 0.05,
  river: 0.3,
  fan: 0.15,
  most: 400,
  dfill: 0.4,
  det: 0.5,
  soft: 0.8,
};
export const GUIDE_CELLS = 128;

export function erode(
  land: Land,
  sketch: Heightfield,
  o: ErosionOptions,
  seed: number,
  progress: (done: number) => void,
): Float32Array {
  const base = land.seaLevel ?? -Infinity;
  const guide = { ...gridOf(sketch), heights: sketch.heights.slice(), seaLevel: land.seaLevel };
  blur(guide, guide.heights, 0.6 * guide.spacing, 1);
  const range = rangeOf(guide.heights);
  const relief = Math.max(0, range.max - Math.max(range.min, base));
  const extent = Math.max(extentOf(land).x, extentOf(land).y);
  const cells = Math.max(land.width, land.height) - 1;
  const valley = clamp(o.valleySize, extent / 200, extent);
  const grids: Grid[] = [regrid(land, 32), regrid(land, 64), gridOf(guide)];
  for (let c = 256; c * 1.4 < cells; c *= 2) grids.push(regrid(land, c));
  if (cells > GUIDE_CELLS) grids.push(gridOf(land));
  const basins = findClosedBasins(guide, o.basinDepth);
  const rock = latticeNoise(guide, 5, hash(seed, -1));
  const rock2 = latticeNoise(guide, 13, hash(seed, -2));
  const soft = rock.map((v, i) => 1 + o.variety * T.soft * (2 * smoothstep(-0.6, 0.6, v + 0.5 * rock2[i]) - 1));
  let rung!: Rung;
  let levels!: Float32Array;
  for (const [index, grid] of grids.entries()) {
    const fine = index > 2;
    const ground = fine ? resample(land.heights, land, grid) : resample(guide.heights, guide, grid);
    let heights = ground.slice();
    if (rung) {
      const change = rung.heights.map((h, i) => h - rung.ground[i]);
      heights = enlargeWarped(change, rung, grid, T.reach, hash(seed, index));
      const smooth = resample(rung.ground, rung, grid);
      for (let i = 0; i < heights.length; i++) {
        const inland = Math.min(1, Math.max(0, (ground[i] - base) / (0.02 * relief + 1e-9)));
        heights[i] = ground[i] + (heights[i] + (smooth[i] - ground[i]) * T.det) * inland;
        if (ground[i] > base && heights[i] < base) heights[i] = base;
      }
    }
    const floors = resample(basins.floors, guide, grid);
    const outlets = new Uint8Array(ground.length);
    for (let i = 0; i < ground.length; i++) outlets[i] = +(ground[i] < base || floors[i] > 0);
    rung = createRung(grid, ground, heights, outlets);
    const softness = resample(soft, guide, grid);
    const across = valley / grid.spacing;
    const radius = Math.min(T.rad * across, index < 2 ? 1e9 : T.frad * (fine ? 1 : 2));
    const passes = fine ? T.fp + +(index === 3) : T.passes;
    const sheet = T.sheet * across * T.sheet * across;
    const rate = (2 * o.depth * (fine ? T.frate : T.rate) * smoothstep(1, 5, across)) / Math.sqrt(Math.sqrt(1 + sheet));
    const before = new Float32Array(heights.length);
    const w = grid.width;
    for (let pass = 0; pass < passes; pass++) {
      if (pass === 0 || (!fine && pass % 2 === 0)) drain(rung, T.dfill);
      before.set(heights);
      routeFlow(rung, T.scatter, hash(seed, 100 * index + pass));
      carve(rung, softness, { rate, sheet, most: T.most, talus: tanDegrees(o.talus), base });
      for (let i = 0; i < before.length; i++) before[i] -= heights[i];
      for (let i = w; i < before.length - w; i += w) {
        heights[i] -= before[i] = before[i + 1];
        heights[i + w - 1] -= before[i + w - 1] = before[i + w - 2];
      }
      for (let i = 0, j = before.length - w; i < w; i++, j++) {
        heights[i] -= before[i] = before[i + w];
        heights[j] -= before[j] = before[j - w];
      }
      blur(grid, before, radius * grid.spacing, 1);
      for (let i = 0; i < before.length; i++) {
        if (ground[i] < base) heights[i] = ground[i];
        else heights[i] = Math.max(base, heights[i] + Math.min(before[i] * T.keep, 0.3 * (heights[i] - base)));
      }
    }
    if (index === 2) {
      for (let i = 0; i < heights.length; i++) heights[i] = Math.max(heights[i], basins.rims[i]);
      drain(rung, T.dfill);
      routeFlow(rung, 0, 0);
      levels = sedimentLevels(rung, {
        thickness: T.thick * relief * o.sediment,
        river: T.river * T.river * across * across,
        fan: ((T.fan * relief) / extent) * 5,
        base,
      });
      blur(grid, levels, grid.spacing, 1);
    }
    progress(heights.length / land.heights.length / 1.1);
  }
  const level = resample(levels, guide, rung);
  const { heights, ground } = rung;
  const band = 0.01 * relief + 1e-9;
  for (let i = 0; i < heights.length; i++) {
    const over = ground[i] < base ? -Infinity : level[i] - heights[i];
    const t = clamp((over + band) / (2 * band), 0, 1);
    heights[i] += over > band ? over : band * t * t;
    level[i] = t;
  }
  drain(rung, 0.7);
  if (cells > GUIDE_CELLS) {
    land.heights.set(heights);
    return level;
  }
  addInto(
    land.heights,
    resample(
      heights.map((h, i) => h - sketch.heights[i]),
      rung,
      land,
    ),
  );
  return resample(level, rung, land);
}
