// Detail for enlarged ground: sharpen it, erode and weather it, then take back whatever the survey would have seen.
import { refine } from '../erosion/refine.ts';
import { settingOf } from '../erosion/setting.ts';
import { blurPlane } from '../kernels/blur.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import { addTo, copyOf, differenceOf, filledPlane, type Plane, planeOf, valuesOf } from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { gridWithCells } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { hash, hashUnit } from '../terrain/random.ts';
import { slopesOf, type Weathered, weatherRock } from './rock.ts';

/** See the `detail` layer. */
export interface DetailOptions {
  scale: number;
  amount: number;
  rock: number;
  sharpness: number;
}

/** Radii of blurs, as shares of `scale`. The first hides the survey's grid, and the last is the broadest shape added. */
const [GRID, CREST, BROADEST] = [0.3, 0.5, 0.7];
/** Ground with no roughness of its own gets detail as if it had this share of its fall over `scale`. */
const LEAST_ROUGHNESS = 0.003;
/** Rise over run. */
const GENTLE = 0.015;

/** The new ground, and its rock and scree. */
export function detailed(
  land: Land,
  options: DetailOptions,
  seed: number,
  progress: (done: number) => void,
): Weathered {
  const { scale, amount, rock, sharpness } = options;
  const { width, height } = land;
  const sharp = withScratch(() => valuesOf(sharpened(planeOf(land, land.heights), scale, sharpness)));
  const eroded = withScratch(() => valuesOf(gullied(planeOf(land, sharp), land, options, hash(seed, 0), progress)));
  const beds = { thickness: 2.2 * scale, dip: 25, direction: 360 * hashUnit(seed, 1), folding: 0.5 };
  const crags = {
    exposure: 0.65 * rock * rock,
    cliffs: 0.45 * Math.min(1, 2 * rock),
    joints: 0.44 * rock,
    scree: 0.3 * rock,
  };
  const weathered = weatherRock(planeOf(land, eroded), { ...beds, ...crags, ravines: 0.25 }, hash(seed, 2));

  const given = planeOf(land, sharp);
  const change = differenceOf(weathered.ground, given, weathered.ground);
  withScratch(() => addTo(change, blurPlane(copyOf(change), BROADEST * scale), -1));
  withScratch(() => {
    // Ground that is rough at the survey's finest scale is rough below it too, and a smooth fan stays smooth.
    const trend = trendOf(given, scale);
    const wanted = roughnessOf(finerThan(differenceOf(given, trend, trend), CREST * scale), scale);
    withScratch(() => addTo(wanted, slopesOf(given, scale), LEAST_ROUGHNESS * scale));
    const [broad, found] = [blurPlane(copyOf(change), 0.2 * scale), roughnessOf(change, scale)];
    kernels().temper(change.at, broad.at, wanted.at, found.at, width, height, 10 * amount * amount);
  });

  const ground = planeOf(land, land.heights);
  differenceOf(addTo(change, given), ground, change);
  kernels().addOffFlats(ground.at, change.at, slopesOf(ground, GRID * scale).at, width, height, GENTLE);
  return { ...weathered, ground };
}

/** Undoes the blur of a survey's cells and of their enlargement, in place. */
function sharpened(ground: Plane, scale: number, sharpness: number): Plane {
  const trend = trendOf(ground, scale);
  blurPlane(addTo(ground, trend, -1), GRID * scale, 3);
  return addTo(addTo(ground, finerThan(ground, CREST * scale), 0.4 + 2 * sharpness), trend);
}

function gullied(
  ground: Plane,
  { seaLevel }: Land,
  { scale, sharpness }: DetailOptions,
  seed: number,
  progress: (done: number) => void,
): Plane {
  const survey = resamplePlane(ground, gridWithCells(ground, scale, Infinity));
  const erosion = { depth: 0.5, valleySize: 20 * scale, talus: 35, sediment: 0, variety: 0.8, basinDepth: 0 };
  const sketch = { ...survey, heights: valuesOf(survey), seaLevel };
  const setting = settingOf(sketch, { ...erosion, sharpness: 0.4 + 0.6 * sharpness }, seed);
  return refine(ground, { input: survey, change: filledPlane(survey, 0) }, setting, progress).level.heights;
}

/** A blur would bend a slope where it meets the map's edge, so this is taken out first. */
function trendOf(ground: Plane, scale: number): Plane {
  return resamplePlane(resamplePlane(ground, gridWithCells(ground, 6 * scale, Infinity)), ground);
}

function finerThan(plane: Plane, radius: number): Plane {
  const blurred = blurPlane(copyOf(plane), radius, 3);
  return differenceOf(plane, blurred, blurred);
}

/** How far a plane strays from its own mean, over about `scale`. */
function roughnessOf(plane: Plane, scale: number): Plane {
  const blurred = blurPlane(copyOf(plane), scale);
  kernels().distanceFrom(blurred.at, plane.at, plane.width, plane.height);
  return blurPlane(blurred, 1.3 * scale);
}
