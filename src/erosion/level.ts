// Erosion works on grids that double in size. Each level starts from its own input and the change made below it.
import { blurPlane } from '../kernels/blur.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import { noisePlane } from '../kernels/noise.ts';
import { copyOf, newPlane, type Plane, withEdgesRepeated, withMargins } from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { smoothstep } from '../terrain/exact-math.ts';
import { hash } from '../terrain/random.ts';
import type { Setting } from './setting.ts';

/** The ground that a level was given, and what it added to that. */
export interface Outcome {
  input: Plane;
  change: Plane;
}

export interface Level {
  input: Plane;
  heights: Plane;
  /** Two planes to work in. */
  spare: [Plane, Plane];
  /** Smooth noise that bends whatever would run along the grid. */
  bends: [Plane, Plane];
  seed: number;
  /** From 0 to 1. A level whose cells are as wide as the valleys leaves the ground alone. */
  activity: number;
}

/** In cells. */
const BEND_LENGTH = 7;
const BUMP_LENGTH = 4;

/** A level that leaves its heights in `heights`. `bend` is how many cells the change from `below` is pushed about. */
export function startLevel(
  setting: Setting,
  index: number,
  input: Plane,
  heights: Plane,
  bend: number,
  below?: Outcome,
): Level {
  const { width, height, spacing } = input;
  const seed = hash(setting.seed, index);
  // Gullies reach their full strength at a depth that hardly cuts valleys.
  const isFine = Math.max(width, height) > setting.sketchSamples;
  const bendOf = (k: number): Plane => noisePlane(input, hash(seed, k), { scale: BEND_LENGTH * spacing, octaves: 1 });
  const level: Level = {
    input,
    heights,
    spare: [newPlane(input), newPlane(input)],
    bends: [bendOf(0), bendOf(1)],
    seed,
    activity: smoothstep(1.5, 5, setting.valleySize / spacing) * Math.min(1, (isFine ? 12 : 4) * setting.depth),
  };
  if (!below) copyOf(input, heights);
  else {
    const [enlarged] = level.spare;
    const [east, south] = level.bends;
    kernels().warp(
      heights.at,
      withEdgesRepeated(resamplePlane(below.change, input, enlarged)),
      east.at,
      south.at,
      width,
      height,
      bend,
    );
    addChange(setting, heights, input, resamplePlane(below.input, input, enlarged));
  }
  return level;
}

/** Turns a `change` into heights. Fine features of the `input`, which `coarse` lacks, wear away where it is deep. */
export function addChange({ valleySize }: Setting, change: Plane, input: Plane, coarse: Plane): void {
  kernels().addChange(change.at, input.at, coarse.at, input.width, input.height, 0.02 * valleySize);
}

/**
 * Adds bumps about `amount` times as high as the ground falls in a cell. Streams on smooth ground run side by side and
 * along the grid; among bumps they wander and join. Ground flatter than the gradient `flat` gets more than its share.
 */
export function roughen(
  { sharpness }: Setting,
  { heights, spare, seed, activity }: Level,
  amount: number,
  flat = 0,
  added?: Plane,
): void {
  const { width, height, spacing } = heights;
  const [smooth, slopes] = spare;
  withScratch(() => {
    const bumps = noisePlane(heights, hash(seed, 3), { scale: BUMP_LENGTH * spacing, octaves: 2 });
    kernels().measureSlopes(slopes.at, withMargins(copyOf(heights, smooth)), width, height);
    blurPlane(slopes, 2 * spacing, 1);
    const amounts = [activity * amount, flat * spacing, 0.6 * activity * sharpness] as const;
    kernels().roughen(heights.at, smooth.at, bumps.at, slopes.at, width, height, ...amounts);
    if (added) copyOf(bumps, added);
  });
}
