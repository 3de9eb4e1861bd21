// Wind-blown sand: a bed that fills hollows and banks against cliffs, ridges where sand is plentiful, crescents where not.
import { blurPlane } from '../kernels/blur.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import { noisePlane } from '../kernels/noise.ts';
import {
  copyOf,
  filledPlane,
  newPlane,
  type Plane,
  planeOf,
  scaleWithin,
  valuesOf,
  withMargins,
} from '../kernels/plane.ts';
import { resamplePlane } from '../kernels/resample.ts';
import { clamp, cosTurns, sinTurns, smoothstep } from '../terrain/exact-math.ts';
import { extentOf, type Grid, valueAt } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { hash, hashUnit } from '../terrain/random.ts';
import { planningGrid, shapeInBands } from './enlarged-bands.ts';

export interface DuneOptions {
  /** Degrees clockwise from north that the wind blows from. */
  wind: number;
  /** Metres from one ridge to the next. */
  spacing: number;
  cover: number;
  banking: number;
}

/** The unit vector down the wind. */
type Downwind = readonly [east: number, south: number];

interface Crescent {
  x: number;
  y: number;
  radius: number;
  skew: number;
  sweep: number;
  seed: number;
}

const CELLS_PER_DUNE = 12;
const MOST_CELLS = 2048;
/** Sand blows freely up slopes of this gradient, about 7°. */
const EASY_CLIMB = 0.12;
/** How far it climbs beyond that, as a share of the dunes' spacing. */
const BANK = 0.2;
const NO_SEA = -1e30;

/** Lays dunes on the land, and fills `sand` with how far they cover it. */
export function layDunes(land: Land, options: DuneOptions, seed: number, sand?: Float32Array): void {
  const { wind, spacing: wavelength, banking } = options;
  const downwind: Downwind = [-sinTurns(wind / 360), cosTurns(wind / 360)];
  const grid = planningGrid(land, wavelength / CELLS_PER_DUNE, MOST_CELLS);
  const shown = smoothstep(2, 5, wavelength / grid.spacing);
  withScratch(() => {
    const { bed, supply } = planSand(land, grid, options, downwind, seed);
    const crescents = shown > 0 ? scatterCrescents(supply, wavelength, hash(seed, 1)) : [];
    shapeInBands(land, [bed, supply, ...planRidges(grid, wavelength, downwind, seed)], (ground, plans, top) => {
      const band = [ground.width, ground.height, top, land.spacing, ...downwind] as const;
      const cover = filledPlane(ground, 0);
      for (const { x, y, radius, skew, sweep, seed } of crescents)
        kernels().addCrescent(cover.at, ...band, x, y, radius, skew, sweep, seed);
      const [bed, supply, re, im, lag, crest, span] = plans.map(({ at }) => at);
      const settings = [wavelength, shown, banking, seaOf(land), seed] as const;
      kernels().layDunes(ground.at, cover.at, bed, supply, re, im, lag, crest, span, ...band, ...settings);
      if (sand) valuesOf(cover, sand.subarray(top * land.width));
    });
  });
}

/** A group's flat ground at 0 is no shore or sea bed, wherever the map's sea stands. */
function seaOf({ seaLevel = NO_SEA, startedFlat }: Land): number {
  return startedFlat ? NO_SEA : seaLevel;
}

/** The smooth surface that the dunes stand on, and how much sand each place gets. */
function planSand(
  land: Land,
  grid: Grid,
  { spacing: wavelength, cover }: DuneOptions,
  downwind: Downwind,
  seed: number,
): { bed: Plane; supply: Plane } {
  const { width, height, spacing } = grid;
  const seaLevel = seaOf(land);
  const bed = newPlane(grid);
  const supply = noisePlane(grid, hash(seed, 2), { scale: 6 * wavelength, octaves: 2 });
  withScratch(() => {
    resamplePlane(planeOf(land, land.heights), grid, bed);
    const broad = blurPlane(copyOf(bed), 0.2 * wavelength);
    const floor = scaleWithin(copyOf(broad), 1, seaLevel);
    kernels().limitRise(floor.at, width, height, EASY_CLIMB * spacing);
    const settings = [spacing, ...downwind, cover, BANK * wavelength, seaLevel] as const;
    kernels().supplySand(supply.at, bed.at, floor.at, withMargins(broad), width, height, ...settings);
  });
  return { bed: blurPlane(bed, 0.3 * wavelength), supply: blurPlane(supply, 0.3 * wavelength) };
}

function planRidges(grid: Grid, wavelength: number, downwind: Downwind, seed: number): Plane[] {
  const [re, im, lag, crest, span] = Array.from({ length: 5 }, () => newPlane(grid));
  const settings = [grid.width, grid.height, grid.spacing, ...downwind, wavelength] as const;
  kernels().planRidges(re.at, im.at, lag.at, crest.at, ...settings, seed);
  kernels().measureRidges(span.at, withMargins(re), withMargins(im), withMargins(lag), ...settings);
  return [re, im, lag, crest, blurPlane(span, 0.06 * wavelength)];
}

/** Each crescent shrinks to nothing as its sand runs out, so that a rounding cannot make one come or go. */
function scatterCrescents(supply: Plane, wavelength: number, seed: number): Crescent[] {
  const plenty = valuesOf(supply);
  const extent = extentOf(supply);
  const cell = 0.95 * wavelength;
  const crescents: Crescent[] = [];
  for (let row = -1; row * cell < extent.y + cell; row++) {
    for (let column = -1; column * cell < extent.x + cell; column++) {
      const own = hash(hash(seed, row), column);
      const [x, y] = [
        (column + 0.5 * (row & 1) + 0.7 * hashUnit(own, 0)) * cell,
        (row + 0.7 * hashUnit(own, 1)) * cell,
      ];
      const here = valueAt(supply, plenty, clamp(x, 0, extent.x), clamp(y, 0, extent.y));
      const needed = 0.36 * hashUnit(own, 2);
      const size = hashUnit(own, 3);
      const grown = smoothstep(needed, needed + 0.06, here) * smoothstep(0.5, 0.36, here);
      const radius = wavelength * (0.17 + 0.4 * size * size) * grown;
      const [skew, sweep] = [0.6 * (hashUnit(own, 4) - 0.5), 0.35 + 0.65 * hashUnit(own, 5)];
      if (radius > 0.02 * wavelength) crescents.push({ x, y, radius, skew, sweep, seed: own });
    }
  }
  return crescents;
}
