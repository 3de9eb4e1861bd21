import { kernels } from '../kernels/module.ts';
import { addTo, filledPlane, newPlane, type Plane, planeOf } from '../kernels/plane.ts';
import { type Grid, regrid } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import type { Rows } from '../terrain/rows.ts';
import { bandOf, forEachBand } from './bands.ts';
import { tilingNoise } from './noise.ts';

const CELLS = 128;
const REACHES = [1, 3, 8];
const HORIZONS = [2, 7, 20];

/**
 * What varies slowly over the land, worked out on a small grid so that it costs the same at every size.
 * Its planes have the small grid's rows, stretched to the terrain's width.
 */
export interface Survey {
  /** How far the ground around rises above a place: 0 on a plane, positive in a valley, negative on a ridge. */
  hollow: Plane;
  /** How steeply the horizon rises on opposite sides of a place: 0 on a plane or a ridge. */
  shelter: Plane;
  /** The share of the ground near by that lies under water. */
  damp: Plane;
  /** Smooth noise, about −0.5…0.5, that makes woods patchy and the snow line ragged. */
  patches: Plane;
  /** Rise over run, averaged over the dry ground. */
  meanSlope: number;
}

/** For use within `withScratch`. */
export function survey(terrain: Terrain): Survey {
  const grid = regrid(terrain, Math.min(CELLS, Math.max(terrain.width, terrain.height) - 1));
  const { width, height, spacing } = grid;
  const water = nearestSamples(terrain, terrain.water, grid);
  const tops = addTo(nearestSamples(terrain, terrain.heights, grid), water);
  const [hollow, shelter] = [filledPlane(grid, 0), filledPlane(grid, 0)];
  const { addRise, meanDryRise, widenRows } = kernels();
  for (const reach of REACHES) addRise(hollow.at, tops.at, width, height, reach, 1 / (4 * reach * spacing), false);
  for (const reach of HORIZONS) {
    addRise(shelter.at, tops.at, width, height, reach, 1 / (4 * HORIZONS.length * reach * spacing), true);
  }
  const widen = (plane: Plane): Plane => {
    if (width === terrain.width) return plane;
    const wide = filledPlane({ ...grid, width: terrain.width }, 0);
    widenRows(plane.at, width, wide.at, wide.width, height);
    return wide;
  };
  return {
    hollow: widen(hollow),
    shelter: widen(shelter),
    damp: widen(dampness(grid, terrain)),
    patches: widen(planeOf(grid, patchesOn(grid))),
    meanSlope: meanDryRise(tops.at, water.at, width, height) / spacing,
  };
}

/** One of a survey's planes at each sample of a band of the terrain. */
export function surveyedIn({ height }: Grid, surveyed: Plane, { top, end }: Rows): Plane {
  const band = newPlane({ ...surveyed, height: end - top });
  kernels().lengthenColumns(surveyed.at, surveyed.height, band.at, height, band.width, top, band.height);
  return band;
}

function nearestSamples(from: Grid, values: Float32Array, to: Grid): Plane {
  if (from.width === to.width && from.height === to.height) return planeOf(to, values);
  const columns = new Int32Array(to.width).map((_, x) => Math.round((x * (from.width - 1)) / (to.width - 1)));
  const picked = new Float32Array(to.width * to.height);
  for (let y = 0, i = 0; y < to.height; y++) {
    const row = Math.round((y * (from.height - 1)) / (to.height - 1)) * from.width;
    for (let x = 0; x < columns.length; x++) picked[i++] = values[row + columns[x]];
  }
  return planeOf(to, picked);
}

function dampness(grid: Grid, terrain: Terrain): Plane {
  const [damp, counts] = [filledPlane(grid, 0), filledPlane({ ...terrain, height: 1 }, 0)];
  const perRow = (grid.height - 1) / (terrain.height - 1);
  forEachBand(terrain, (band) => {
    const { at, width, height } = bandOf(terrain, terrain.water, band);
    kernels().addWetShares(damp.at, damp.width, at, width, band.top, height, perRow, counts.at);
  });
  kernels().smear(damp.at, damp.width, damp.height, 0.55);
  return damp;
}

let lastPatches = { width: 0, height: 0, values: new Float32Array(0) };

function patchesOn({ width, height }: Grid): Float32Array {
  if (lastPatches.width !== width || lastPatches.height !== height) {
    const cells = Math.max(width, height) - 1;
    const [broad, middling, small] = [7, 17, 41].map(tilingNoise);
    const values = new Float32Array(width * height).map((_, i) => {
      const [x, y] = [(i % width) / cells, Math.floor(i / width) / cells];
      return 0.8 * broad(7 * x, 7 * y) + 0.6 * middling(17 * x, 17 * y) + 0.4 * small(41 * x, 41 * y);
    });
    lastPatches = { width, height, values };
  }
  return lastPatches.values;
}
