// The maps that hold one number for each sample, before they are scaled to grey levels.
import { densityMap } from '../../evaluate/scatter/density.ts';
import { sitesOf } from '../../evaluate/scatter/scatter.ts';
import { materialWeights } from '../../evaluate/weights.ts';
import type { MeasureName } from '../../formats/export-params.ts';
import type { MapKind, TerrainMap } from '../../formats/map-names.ts';
import { InputError, quote } from '../../params/input-error.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { roughly } from '../../terrain/digits.ts';
import { type FieldName, fieldOf, type PublicFields } from '../../terrain/fields.ts';
import { extentOf, type Range, rangeOf } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import { openSky } from './occlusion.ts';
import { bulgesOf, slopesOf } from './relief.ts';

export interface Measure {
  values: Float32Array;
  /** What the numbers are. */
  subject: string;
  /** Absent for a share from 0 to 1. */
  unit?: string;
  /** The values of black and white, unless the user gives others. */
  range: Range;
  /** Set where that range is meant to cut off the extremes. */
  clips?: boolean;
  /** Set where that range has so many powers of ten that it is stored by its logarithm. */
  isLogarithmic?: boolean;
}

const SHARE = { min: 0, max: 1 };
/** As the drainage map has it. */
const LEAST_DRAINED = 1e-5;
/** White is this many times the usual bulge, so that a few cliffs do not leave the rest grey. */
const WHITE_BULGE = 3;
/** Metres. Below it, rounding would show on even ground. */
const LEAST_BULGE = 0.05;

const standard: Record<MeasureName, (terrain: Terrain) => Measure> = {
  slope: (terrain) => ({ values: slopesOf(terrain), subject: 'slope', unit: '°', range: { min: 0, max: 90 } }),
  curvature(terrain) {
    const values = bulgesOf(terrain);
    const max = roughly(Math.max(WHITE_BULGE * rootMeanSquare(values), LEAST_BULGE));
    return { values, subject: 'height above the surroundings', unit: 'm', range: { min: -max, max }, clips: true };
  },
  occlusion: (terrain) => ({ values: openSky(terrain), subject: 'share of the sky that is open', range: SHARE }),
  'water-level': (terrain) => ({
    values: waterLevels(terrain),
    subject: "level of the water's surface, or of the ground where dry",
    unit: 'm',
    range: rangeOf(terrain.heights),
  }),
  'water-depth': ({ water }) => ({ values: water, subject: 'depth of water', unit: 'm', range: fromZero(water) }),
};

const byKind: Record<MapKind, (terrain: Terrain, name: string, recipe: Recipe) => Measure> = {
  map: (terrain, name) => standard[name as MeasureName](terrain),
  material: (terrain, name, recipe) => ({
    values: materialWeights(terrain, recipe, name),
    subject: `weight of ${quote(name)}`,
    range: SHARE,
  }),
  layer({ footprints = {} }, name) {
    if (!Object.hasOwn(footprints, name)) {
      throw new InputError(`This terrain does not hold the footprint of ${quote(name)}. exportProject makes it.`);
    }
    return { values: footprints[name], subject: `footprint of ${quote(name)}`, range: SHARE };
  },
  field(terrain, name) {
    const values = terrain[name as keyof PublicFields] ?? new Float32Array(terrain.heights.length);
    const { unit } = fieldOf(name as FieldName);
    const field = { values, subject: `the field ${quote(name)}`, unit };
    if (name !== 'flow') return { ...field, range: unit ? fromZero(values) : SHARE };
    const { x, y } = extentOf(terrain);
    return { ...field, range: { min: LEAST_DRAINED * x * y, max: x * y }, clips: true, isLogarithmic: true };
  },
  scatter(terrain, name, recipe) {
    const sites = sitesOf(terrain, recipe).find(({ kind }) => kind.name === name);
    const values = sites ? densityMap(terrain, sites) : new Float32Array(terrain.heights.length);
    return { values, subject: `density of ${quote(name)}`, range: SHARE };
  },
};

export function measureOf(terrain: Terrain, recipe: Recipe, { kind, name }: TerrainMap): Measure {
  return byKind[kind](terrain, name, recipe);
}

function waterLevels({ heights, water, seaLevel = -Infinity }: Terrain): Float32Array {
  const levels = new Float32Array(heights.length);
  for (let i = 0; i < levels.length; i++) {
    // The sea's depth was rounded, so adding it back would leave a ripple.
    levels[i] = water[i] > 0 && water[i] === Math.fround(seaLevel - heights[i]) ? seaLevel : heights[i] + water[i];
  }
  return levels;
}

function fromZero(values: Float32Array): Range {
  return { min: 0, max: Math.max(rangeOf(values).max, 0) || 1 };
}

function rootMeanSquare(values: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return Math.sqrt(sum / values.length);
}
