// From the valleys of the sketch to the land's own grid.
import { type Flow, routeFlow } from '../kernels/flow.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import { differenceOf, type Plane, planeOf, scaleWithin, valuesOf, withMargins } from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { type FieldName, raiseField } from '../terrain/fields.ts';
import { addInto, type Heightfield } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { drain, openHollows } from './gullies.ts';
import type { Level } from './level.ts';
import { refine } from './refine.ts';
import type { Setting } from './setting.ts';
import { keepSummits } from './summits.ts';
import type { Valleys } from './valleys.ts';

interface Caller {
  progress(done: number): void;
  wants(field: FieldName): boolean;
}

/** Sediment hides the rock once it is this share of `valleySize` deep, except on slopes as steep as the second. */
const COVERING = 0.002;
const TOO_STEEP = 0.4;

export function erode(land: Land, sketch: Heightfield, valleys: Valleys, setting: Setting, caller: Caller): void {
  withScratch(() => {
    const ground = planeOf(land, land.heights);
    const valleysCut = { input: planeOf(sketch, sketch.heights), change: planeOf(sketch, valleys.change) };
    const { level, flow } = refine(ground, valleysCut, setting, caller.progress);
    keepSummits(level.heights, ground, setting.valleySize, level.spare, 0.5);
    drain(setting, level, flow, 8);
    // Lakes are found by way of four neighbours.
    openHollows(setting, level.heights, 4, level.spare[0]);
    valuesOf(level.heights, land.heights);
    writeFields(land, level, flow, planeOf(sketch, valleys.deposits), setting, caller);
  });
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
