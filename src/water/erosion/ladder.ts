// Steps from one rung to the next.
import { clamp } from '../../terrain/exact-math.ts';
import { type Grid, regrid } from '../../terrain/heightfield.ts';
import { resample } from '../../terrain/resample.ts';
import type { Plan } from './plan.ts';
import { createRung, type Rung, SINK } from './rung.ts';
import { enlargeWarped } from './warp.ts';

/** The share of the ground's own fine detail that erosion wears off. */
const WORN_DETAIL = 0.85;
/** In cells of the rung below. Main valleys need the most bending; on fine rungs it would leave lumps. */
const BROAD_WARP = 0.8;
const FINE_WARP = 0.55;
/** The share of the relief above the sea over which the change fades in, so that the coast stays where it is. */
const SHORE = 0.02;
/** The last step of the ladder is at least this much finer than the one before. */
const LEAST_STEP = 1.4;

/** The grids finer than the sketch: each twice as fine as the last, and then the land's own. */
export function fineGrids(sketch: Grid, land: Grid): Grid[] {
  const [from, to] = [sketch, land].map(({ width, height }) => Math.max(width, height) - 1);
  const grids: Grid[] = [];
  for (let cells = 2 * from; cells * LEAST_STEP < to; cells *= 2) grids.push(regrid(sketch, cells));
  return to > from ? [...grids, land] : [];
}

export function rungOn(plan: Plan, grid: Grid, ground: Float32Array, heights: Float32Array): Rung {
  const floors = resample(plan.floors, plan.sketch, grid);
  const outlets = new Uint8Array(ground.length);
  const { base } = plan;
  for (let i = 0; i < ground.length; i++) if (ground[i] < base || floors[i] > 0) outlets[i] = SINK;
  return createRung(grid, ground, heights, outlets);
}

/** The next rung: its own `ground`, changed as the rung `below` was. This uses `below` up. */
export function climb(plan: Plan, below: Rung, grid: Grid, ground: Float32Array, seed: number): Rung {
  const change = below.heights;
  for (let i = 0; i < change.length; i++) change[i] -= below.ground[i];
  const reach = change.length < plan.sketch.heights.length ? BROAD_WARP : FINE_WARP;
  const heights = enlargeWarped(change, below, grid, reach, seed);
  addGround(heights, ground, resample(below.ground, below, grid), plan.base, SHORE * plan.relief);
  return rungOn(plan, grid, ground, heights);
}

/** Turns the change in `heights` into heights. `blunt` is the ground as the rung below saw it. */
function addGround(
  heights: Float32Array,
  ground: Float32Array,
  blunt: Float32Array,
  base: number,
  shore: number,
): void {
  for (let i = 0; i < heights.length; i++) {
    const above = ground[i] - base;
    const moved = (heights[i] + (blunt[i] - ground[i]) * WORN_DETAIL) * (above < shore ? above / shore : 1);
    heights[i] = above > 0 ? ground[i] + clamp(moved, -above, 2 * above) : ground[i];
  }
}
