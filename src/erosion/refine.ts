// Gullies on grids that double in size, from a coarse one up to the ground's own.
import { type Flow, newFlow } from '../kernels/flow.ts';
import { withScratch } from '../kernels/module.ts';
import { addTo, differenceOf, newPlane, type Plane } from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { type Grid, regrid } from '../terrain/heightfield.ts';
import { cutGullies } from './gullies.ts';
import { type Level, type Outcome, startLevel } from './level.ts';
import type { Setting } from './setting.ts';
import { VALLEY_LEVELS } from './valleys.ts';

/** A level is skipped when the land's own grid is less than this many times finer. */
const LEAST_STEP = 1.4;
/** The share of a level's bumps that is taken off once they have led its streams, or finer levels would show a mottle. */
const SMOOTHED = 0.3;

/** The finest level, whose `heights` are the result. `below` is what was done on the coarse grid. */
export function refine(
  ground: Plane,
  below: Outcome,
  setting: Setting,
  progress: (done: number) => void,
): { level: Level; flow: Flow } {
  const coarse = below.input;
  const grids = gridsBetween(coarse, ground);
  for (const [fineness, grid] of grids.entries()) {
    const [input, heights] = [resamplePlane(ground, grid), newPlane(grid)];
    withScratch(() => {
      const bumps = newPlane(grid);
      cutGullies(setting, levelOn(setting, fineness, input, heights, below), newFlow(grid), fineness, bumps);
      addTo(heights, bumps, -SMOOTHED);
    });
    below = { input, change: differenceOf(heights, input, heights) };
    progress((1.3 * grid.width * grid.height) / (2 * ground.width * ground.height));
  }

  const isFiner = Math.max(ground.width, ground.height) > Math.max(coarse.width, coarse.height);
  const level = levelOn(setting, grids.length, ground, newPlane(ground), below, isFiner);
  const flow = newFlow(ground);
  if (isFiner) cutGullies(setting, level, flow, grids.length);
  return { level, flow };
}

function gridsBetween(sketch: Grid, land: Grid): Grid[] {
  const grids: Grid[] = [];
  const [first, last] = [sketch, land].map(({ width, height }) => Math.max(width, height) - 1);
  for (let cells = 2 * first; cells * LEAST_STEP < last; cells *= 2) grids.push(regrid(land, cells));
  return grids;
}

function levelOn(
  setting: Setting,
  fineness: number,
  input: Plane,
  heights: Plane,
  below: Outcome,
  bends = true,
): Level {
  const bend = fineness === 0 ? 1.4 : 0.5;
  return startLevel(setting, VALLEY_LEVELS.length + fineness, input, heights, bends ? bend : 0, below);
}
