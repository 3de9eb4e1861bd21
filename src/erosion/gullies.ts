// The levels finer than the sketch. Each cuts gullies a few cells wide, so it moves no valley.
import { blurPlane } from '../kernels/blur.ts';
import { type Flow, openPits, routeFlow } from '../kernels/flow.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import { noisePlane } from '../kernels/noise.ts';
import { addTo, copyOf, differenceOf, type Plane, withEdgesRepeated, withMargins } from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { gridWithCells } from '../terrain/heightfield.ts';
import { hash } from '../terrain/random.ts';
import { type Level, roughen } from './level.ts';
import { drainedDepth, type Setting } from './setting.ts';

/** How much of the ground is spared as smooth turf, for the first levels. Finer ones spare the most. */
const TURF = [0.15, 0.5];
/** A gully's banks, as a share of the slope that it runs down. */
const BANK = 0.7;
/** In samples, to bound the work. */
const LARGEST_HOLLOW = 1_000_000;

/**
 * `fineness` counts the levels from the first that is finer than the sketch. `flow` is left as it ran last.
 * `bumps`, if it is given, gets what was added to the ground to make the streams wander.
 */
export function cutGullies(setting: Setting, level: Level, flow: Flow, fineness: number, bumps?: Plane): void {
  const { heights, spare, bends, seed, activity } = level;
  const { width, height, spacing } = heights;
  const { variety, sharpness, depth, sea, fade } = setting;
  const head = (1 + 0.7 * fineness) * (1.6 - sharpness);
  const limit = activity * (2 + 1.6 * depth) + 1e-6;
  const law = [head, 0.16, limit, 0.05 * spacing, activity * sharpness * sharpness, sea, fade] as const;

  roughen(setting, level, 0.4, 0.02 + 0.06 * Math.min(fineness, 2), bumps);
  for (let round = 0; round < (fineness === 0 ? 2 : 1); round++) {
    drain(setting, level, flow, 8);
    // Turf sheds little water, so few gullies start on it, but those from above run on through it.
    const rain = patchesOn(spare[1], seed);
    kernels().runoffOf(rain.at, width, height, 6 * variety * (TURF[fineness] ?? 1));
    routeFlow(heights, hash(seed, round + 10), flow, { rain });
    kernels().gullyPower(flow.runs.at, flow.slopes.at, flow.area.at, heights.at, width, height, ...law);
    const lowered = copyOf(heights, spare[0]);
    kernels().incise(withMargins(lowered), flow.runs.at, 0, flow.steps.at, flow.order, flow.orderEnd);
    const wide = widen([differenceOf(heights, lowered, spare[0]), spare[1]], flow.slopes, BANK, 0.02);
    const cuts = spare[0];
    kernels().warp(cuts.at, withEdgesRepeated(wide), bends[1].at, bends[0].at, width, height, 1);
    addTo(heights, cuts, -1);
    // Giving back the mean keeps the ground, and its shore, where a coarser size has them.
    addTo(heights, blurPlane(cuts, 8 * spacing, 1), 0.8);
  }
}

/** Opens hollows through beds with sloping banks. It works in the planes of `flow`. */
export function drain(setting: Setting, { heights, spare }: Level, flow: Flow, neighbours: 4 | 8): void {
  const opened = copyOf(heights, spare[0]);
  openHollows(setting, opened, neighbours, spare[1]);
  const cuts = differenceOf(heights, opened, spare[0]);
  addTo(heights, widen(spare, copyOf(cuts, flow.slopes), 0.12, 0.03), -1);
}

/** Opens the hollows that a fine level has made, and none that the valleys left closed. */
export function openHollows(setting: Setting, heights: Plane, neighbours: 4 | 8, spare: Plane): void {
  const deep = Math.max(0.6 * heights.spacing, drainedDepth(setting));
  const most = Math.min(heights.width * heights.height, LARGEST_HOLLOW);
  openPits(heights, { neighbours, lowest: setting.sea, wide: 16, deep, most }, spare);
}

/** Gives the cuts in the first plane banks of `bank` times `slopes` plus the gradient `flattest`, in the second. */
export function widen([narrow, wide]: [Plane, Plane], slopes: Plane, bank: number, flattest: number): Plane {
  const { width, height, spacing } = narrow;
  for (const [from, to] of [
    [narrow, wide],
    [wide, narrow],
    [narrow, wide],
  ]) {
    kernels().widenCuts(to.at, withEdgesRepeated(from), slopes.at, width, height, bank, flattest * spacing);
  }
  return wide;
}

function patchesOn(plane: Plane, seed: number): Plane {
  return withScratch(() => {
    const grid = gridWithCells(plane, 4 * plane.spacing, Infinity);
    const noise = noisePlane(grid, hash(seed, 99), { scale: 90 * plane.spacing, octaves: 3, roughness: 0.8 });
    return resamplePlane(noise, plane, plane);
  });
}
