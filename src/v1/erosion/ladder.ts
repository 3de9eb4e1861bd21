// Steps from one rung to the next.
import { clamp } from '../../terrain/exact-math.ts';
import { type Grid, type Heightfield, regrid } from '../../terrain/heightfield.ts';
import { resample } from '../resample.ts';
import type { Plan } from './plan.ts';
import { createRung, type Rung, SINK } from './rung.ts';
import { stretchInto } from './stretch.ts';
import { enlargeWarped } from './warp.ts';

/** The share of the ground's own fine detail that erosion wears off. */
const WORN_DETAIL = 0.85;
/** In cells of the rung below. Main valleys need the most bending; on fine rungs it would leave lumps. */
const BROAD_WARP = 1.1;
const SKETCH_WARP = 0.75;
const FINE_WARP = 0.62;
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

/** The land's heights on each of `grids`, of which it is the last. Each is averaged from the next finer. */
export function groundsOn(grids: Grid[], land: Heightfield): Float32Array[] {
  const grounds = [land.heights];
  for (let k = grids.length - 1; k > 0; k--) grounds.unshift(resample(grounds[0], grids[k], grids[k - 1]));
  return grounds;
}

export function rungOn(
  plan: Plan,
  grid: Grid,
  ground: Float32Array,
  heights: Float32Array,
  spare: Float32Array = new Float32Array(heights.length),
): Rung {
  const floors =
    spare.length < plan.floors.length
      ? resample(plan.floors, plan.sketch, grid)
      : stretchInto(spare, plan.floors, plan.sketch, grid);
  const outlets = new Uint8Array(ground.length);
  const { base } = plan;
  for (let i = 0; i < ground.length; i++) if (ground[i] < base || floors[i] > 0) outlets[i] = SINK;
  return createRung(grid, ground, heights, outlets, spare);
}

/** The next rung: its own `ground`, changed as the rung `below` was. This uses `below` up. */
export function climb(plan: Plan, below: Rung, grid: Grid, ground: Float32Array, seed: number): Rung {
  const change = below.heights;
  for (let i = 0; i < change.length; i++) change[i] -= below.ground[i];
  const finer = change.length - plan.sketch.heights.length;
  const reach = finer < 0 ? BROAD_WARP : finer === 0 ? SKETCH_WARP : FINE_WARP;
  const spare = new Float32Array(ground.length);
  const heights = enlargeWarped(change, below, grid, reach, seed, spare);
  addGround(heights, ground, resample(below.ground, below, grid), plan.base, SHORE * plan.relief);
  return rungOn(plan, grid, ground, heights, spare);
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
