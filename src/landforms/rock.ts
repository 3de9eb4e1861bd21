// Bare rock: beds of several orders of thickness, each weathered out of the ground that the last one left.
import { blurPlane } from '../kernels/blur.ts';
import { kernels } from '../kernels/module.ts';
import { noisePlane } from '../kernels/noise.ts';
import { addTo, copyOf, newPlane, type Plane, scaleWithin, withMargins } from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { clamp, cosTurns, lerp, sinTurns, smoothstep, tanDegrees } from '../terrain/exact-math.ts';
import { type Grid, longerExtent, regrid } from '../terrain/heightfield.ts';
import { hash, hashUnit } from '../terrain/random.ts';
import { cutRavines } from './ravines.ts';
import { conesOn } from './talus.ts';

export interface RockOptions {
  exposure: number;
  cliffs: number;
  thickness: number;
  dip: number;
  direction: number;
  folding: number;
  joints: number;
  scree: number;
  ravines: number;
}

export interface Weathered {
  ground: Plane;
  /** Shares of the ground. */
  rock: Plane;
  scree: Plane;
}

/** Each order of beds is this many times thinner than the last. */
const THINNING = 2.5;
/** How high each order's crags stand, as a share of its thickness, and how far its beds become ledges. */
const CRAGS = [0.36, 0.44, 0.44, 0.4, 0.36, 0.32, 0.28];
const LEDGES = [0.8, 0.95, 0.85, 0.8, 0.8, 0.8, 0.7];
/** The broad orders, whose cliffs shed scree: how far each can run on unbroken. */
const LASTING = [1, 0.4];
/** Slopes and scree are found on a grid with this many cells to the thickest bed. */
const CELLS_PER_BED = 7;
/** That grid is at most half as fine as the land's, within these bounds. */
const MOST_CELLS = [256, 2048] as const;
/** Beds that are fewer samples thick than this leave hardly a trace. */
const THINNEST = 1.25;

/** It uses up `ground`. */
export function weatherRock(ground: Plane, options: RockOptions, seed: number): Weathered {
  const { width, height, spacing } = ground;
  const { thickness } = options;
  const mostCells = clamp((Math.max(width, height) - 1) >> 1, ...MOST_CELLS);
  const cells = clamp(Math.ceil((CELLS_PER_BED * longerExtent(ground)) / thickness), 8, mostCells);
  // The slope of the full grid would feed its own roughness back into the crags.
  const outline = resamplePlane(ground, cells < Math.max(width, height) ? regrid(ground, cells) : ground);
  const broadBareness = barenessOf(outline, options, hash(seed, -1));
  const bareness = resamplePlane(broadBareness, ground);
  const broadSlopes = slopesOf(outline, thickness / 4);
  const slopes = resamplePlane(broadSlopes, ground);
  const bedding = beddingOf(ground, options, hash(seed, -2));
  const bends = newPlane(ground);
  let spare = newPlane(ground);

  const weather = (from: number, to: number): void => {
    for (const beds of ordersOf(options, spacing, seed).slice(from, to)) {
      const where = [bareness.at, slopes.at, width, height] as const;
      kernels().jointRock(spare.at, bends.at, ground.at, ...where, beds.lasting, ...beds.joints, beds.seed);
      const shape = [beds.thickness, beds.ledges, beds.lasting, beds.cragHeight, beds.notches] as const;
      kernels().weatherBeds(
        spare.at,
        bends.at,
        withMargins(ground),
        withMargins(bedding),
        ...where,
        ...shape,
        beds.seed,
        spacing,
      );
      [ground, spare] = [spare, ground];
    }
  };
  const ravines = {
    thickness,
    strength: 2 * options.ravines,
    slopes: blurPlane(resamplePlane(broadSlopes, regrid(outline, Math.max(4, cells >> 2))), thickness / 2, 1),
    seed: hash(seed, -5),
  };
  // Beds that are to run on unbroken need a plain face.
  cutRavines(ground, spare, 0, { ...ravines, strength: ravines.strength * (1 - 0.8 * unbrokenOf(options.cliffs)) });
  weather(0, LASTING.length);
  const cliffSlopes = slopesOf(resamplePlane(ground, outline, outline), thickness / 12);
  // Were thin beds to follow the new cliffs alone, every knob would grow into an island of rock.
  const following = lerp(0.35, 1, unbrokenOf(options.cliffs));
  addTo(scaleWithin(slopes, 1 - following), resamplePlane(cliffSlopes, ground, spare), following);
  weather(LASTING.length, CRAGS.length);

  const cones = conesOn(outline, cliffSlopes, broadBareness, thickness, options.scree, hash(seed, -4));
  const tops = withMargins(resamplePlane(cones.tops, ground, spare));
  const scree = resamplePlane(cones.depths, ground, bends);
  kernels().layScree(ground.at, tops, scree.at, bareness.at, slopes.at, width, height, spacing, thickness / 10, seed);
  for (const order of [1, 2]) cutRavines(ground, spare, order, ravines);
  return { ground, rock: bareness, scree };
}

/** One order of beds, in the kernels' terms. */
interface Beds {
  thickness: number;
  ledges: number;
  lasting: number;
  cragHeight: number;
  notches: number;
  joints: [cos: number, sin: number, lean: number, sharpness: number];
  seed: number;
}

/** The orders that a grid of this `spacing` can show, thickest first. */
function ordersOf({ thickness, cliffs, joints }: RockOptions, spacing: number, seed: number): Beds[] {
  const orders: Beds[] = [];
  const unbroken = unbrokenOf(cliffs);
  for (let order = 0; order < CRAGS.length && thickness > THINNEST * spacing; order++, thickness /= THINNING) {
    // The long joints of each order run with the short ones of the last, more or less.
    const turn = hashUnit(seed, -3) + 0.19 * (order % 2) + 0.05 * hashUnit(seed, order);
    const perCell = spacing / (1.1 * thickness);
    const crags = joints * CRAGS[order] * clamp(1 / perCell - 1.1, 0, 1);
    orders.push({
      thickness,
      ledges: order === 0 ? LEDGES[0] * cliffs * cliffs : Math.min(LEDGES[order] * cliffs, 0.7),
      lasting: unbroken * (LASTING[order] ?? 0),
      cragHeight: crags * thickness * (1 - unbroken * (order < LASTING.length ? 0.8 : 0.65)),
      notches: 1.2 * crags,
      joints: [perCell * cosTurns(turn), perCell * sinTurns(turn), 0.2 / thickness, clamp(0.7 / perCell, 1, 6)],
      seed: hash(seed, order),
    });
  }
  return orders;
}

function unbrokenOf(cliffs: number): number {
  return smoothstep(0.5, 1, cliffs);
}

export function slopesOf(ground: Plane, radius: number): Plane {
  const slopes = newPlane(ground);
  kernels().measureSlopes(slopes.at, withMargins(ground), ground.width, ground.height);
  return blurPlane(scaleWithin(slopes, 1 / ground.spacing), radius, 1);
}

/** Rock comes through where this times the slope is over 1. */
function barenessOf(ground: Plane, { exposure, thickness, direction }: RockOptions, seed: number): Plane {
  // Outcrops run along the strike of the beds.
  const strike = { stretch: 3, direction: direction + 90 };
  const patches = noisePlane(ground, seed, { scale: 4 * thickness, octaves: 3, roughness: 0.7, ...strike });
  const broad = blurPlane(copyOf(ground), 0.6 * thickness, 1);
  const steep = tanDegrees(lerp(48, 5, exposure));
  kernels().measureBareness(patches.at, ground.at, broad.at, ground.width, ground.height, steep, 4 / thickness);
  return patches;
}

/** The height of one bed's top: a tilted plane, with folds along its strike. */
function beddingOf(grid: Grid, { thickness, dip, direction, folding }: RockOptions, seed: number): Plane {
  const scale = 8 * thickness;
  const folds = noisePlane(grid, seed, { scale, octaves: 3, roughness: 0.35, stretch: 2, direction: direction + 90 });
  const fall = tanDegrees(dip) * grid.spacing;
  const [east, south] = [-fall * sinTurns(direction / 360), fall * cosTurns(direction / 360)];
  kernels().tiltBeds(folds.at, grid.width, grid.height, 0.4 * folding * scale, east, south);
  return folds;
}
