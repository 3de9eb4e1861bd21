// From the valleys of the sketch to the land's own grid.
import { type Flow, newFlow, routeFlow } from '../kernels/flow.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import {
  addTo,
  differenceOf,
  newPlane,
  type Plane,
  planeOf,
  scaleWithin,
  valuesOf,
  withMargins,
} from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { type FieldName, raiseField } from '../terrain/fields.ts';
import { addInto, type Grid, type Heightfield, regrid } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { cutGullies, drain, openHollows } from './gullies.ts';
import { type Level, type Outcome, startLevel } from './level.ts';
import type { Setting } from './setting.ts';
import { keepSummits } from './summits.ts';
import { VALLEY_LEVELS, type Valleys } from './valleys.ts';

interface Caller {
  progress(done: number): void;
  wants(field: FieldName): boolean;
}

/** A level is skipped when the land's own grid is less than this many times finer. */
const LEAST_STEP = 1.4;
/** The share of a level's bumps that is taken off once they have led its streams, or finer levels would show a mottle. */
const SMOOTHED = 0.3;
/** Sediment hides the rock once it is this share of `valleySize` deep, except on slopes as steep as the second. */
const COVERING = 0.002;
const TOO_STEEP = 0.4;

export function erode(land: Land, sketch: Heightfield, valleys: Valleys, setting: Setting, caller: Caller): void {
  withScratch(() => {
    const ground = planeOf(land, land.heights);
    const grids = gridsBetween(sketch, land);
    let below: Outcome = { input: planeOf(sketch, sketch.heights), change: planeOf(sketch, valleys.change) };
    for (const [fineness, grid] of grids.entries()) {
      const [input, heights] = [resamplePlane(ground, grid), newPlane(grid)];
      withScratch(() => {
        const bumps = newPlane(grid);
        cutGullies(setting, levelOn(setting, fineness, input, heights, below), newFlow(grid), fineness, bumps);
        addTo(heights, bumps, -SMOOTHED);
      });
      below = { input, change: differenceOf(heights, input, heights) };
      caller.progress((1.3 * grid.width * grid.height) / (2 * land.heights.length));
    }

    const isFiner = Math.max(land.width, land.height) > Math.max(sketch.width, sketch.height);
    const level = levelOn(setting, grids.length, ground, newPlane(land), below, isFiner);
    const flow = newFlow(land);
    if (isFiner) cutGullies(setting, level, flow, grids.length);
    keepSummits(level.heights, ground, setting.valleySize, level.spare, 0.5);
    drain(setting, level, flow, 8);
    // Lakes are found by way of four neighbours.
    openHollows(setting, level.heights, 4, level.spare[0]);
    valuesOf(level.heights, land.heights);
    writeFields(land, level, flow, planeOf(sketch, valleys.deposits), setting, caller);
  });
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

function writeFields(land: Land, level: Level, flow: Flow, deposits: Plane, setting: Setting, { wants }: Caller): void {
  const { input, heights, spare, seed } = level;
  const { width, height, spacing } = heights;
  if (wants('flow')) land.flow = valuesOf(scaleWithin(routeFlow(heights, seed, flow).area, spacing * spacing));
  if (wants('wear')) {
    const wear = valuesOf(scaleWithin(differenceOf(input, heights, spare[0]), 1, 0));
    if (land.wear) addInto(wear, land.wear);
    land.wear = wear;
  }
  if (wants('sediment')) {
    const [depths, slopes] = [resamplePlane(deposits, heights, spare[0]), spare[1]];
    kernels().measureSlopes(slopes.at, withMargins(heights), width, height);
    kernels().coverOf(depths.at, slopes.at, width, height, COVERING * setting.valleySize, TOO_STEEP * spacing);
    raiseField(land, 'sediment', valuesOf(depths));
  }
}
