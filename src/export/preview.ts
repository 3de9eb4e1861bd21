// A small picture of what an export will hold.
import { evaluateParsed } from '../evaluate/evaluate.ts';
import { sitesOf } from '../evaluate/scatter/scatter.ts';
import type { ProjectExportOptions } from '../formats/export-options.ts';
import { isFloat, isHeightFormat } from '../formats/export-params.ts';
import { mapsOf } from '../formats/map-names.ts';
import type { Raster } from '../formats/write/raster.ts';
import { longerSide, withSamples } from '../recipe/resize.ts';
import type { Recipe } from '../recipe/schema.ts';
import { length, lerp } from '../terrain/exact-math.ts';
import { fieldNames } from '../terrain/fields.ts';
import { indexAt, type Size, type Sources } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { mapOf } from './maps/maps.ts';
import { pictureOf } from './maps/picture.ts';

/** Samples along the longer side. The scatter is chosen at this size, so it needs no second evaluation. */
const PREVIEW_SIZE = 513;

export interface Preview extends Size {
  /** RGBA. */
  pixels: Uint8ClampedArray;
}

type Colour = readonly [number, number, number];
type Mark = (x: number, y: number, colour: Colour) => void;

const WATER: Colour = [70, 120, 170];
const RIVER: Colour = [90, 225, 255];
const ROAD: Colour = [255, 170, 40];
const KINDS: Colour[] = [
  [150, 230, 90],
  [30, 170, 120],
  [255, 200, 110],
  [240, 120, 200],
];
/** The relief is this much darker under marks, so that they stand out. */
const DIMMED = 0.55;

/** The terrain at a small size, with all that any map needs. */
export function terrainToPreview(recipe: Recipe, sources: Sources): Terrain {
  const fields = [...fieldNames, ...mapsOf(recipe).map(({ name }) => name)];
  return evaluateParsed(withSamples(recipe, Math.min(longerSide(recipe), PREVIEW_SIZE)), { sources, fields });
}

/** A heightmap or a map as its file would show it. Anything else is the shaded relief, with the paths or sites that it holds. */
export function previewOf(terrain: Terrain, recipe: Recipe, options: ProjectExportOptions): Preview {
  const { format, map, normals, flip } = options;
  if (isHeightFormat(format)) {
    const range = isFloat(format) ? undefined : options.range;
    return inColour(pictureOf(terrain, recipe, { format: 'png', bits: 8, map, normals, flip, range }));
  }
  const preview = inColour(mapOf(terrain, recipe, 'hillshade'));
  const { pixels } = preview;
  for (const [i, depth] of terrain.water.entries()) if (depth > 0) pixels.set(WATER, 4 * i);
  if (format !== 'geojson' && format !== 'csv') return preview;
  for (let at = 0; at < pixels.length; at++) if (at % 4 < 3) pixels[at] *= DIMMED;
  const mark: Mark = (x, y, colour) => pixels.set(colour, 4 * indexAt(terrain, x, y));
  if (format === 'csv') markSites(terrain, recipe, mark);
  else markPaths(terrain, mark);
  return preview;
}

function markSites(terrain: Terrain, recipe: Recipe, mark: Mark): void {
  for (const [k, { x, y }] of sitesOf(terrain, recipe).entries()) {
    for (let n = 0; n < x.length; n++) mark(x[n], y[n], KINDS[k % KINDS.length]);
  }
}

function markPaths({ paths = [], spacing }: Terrain, mark: Mark): void {
  for (const { type, points } of paths) {
    const colour = type === 'road' ? ROAD : RIVER;
    for (const [k, to] of points.entries()) {
      const from = points[Math.max(k - 1, 0)];
      const steps = 1 + Math.ceil(length(to.x - from.x, to.y - from.y) / spacing);
      for (let step = 1; step <= steps; step++) {
        mark(lerp(from.x, to.x, step / steps), lerp(from.y, to.y, step / steps), colour);
      }
    }
  }
}

/** A fourth channel is a weight as the others are, and shows as white. */
function inColour({ width, height, channels, samples }: Raster): Preview {
  const pixels = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let i = 0; i < width * height; i++) {
    const white = channels === 4 ? samples[4 * i + 3] : 0;
    for (let part = 0; part < 3; part++) pixels[4 * i + part] = samples[channels * i + (part % channels)] + white;
  }
  return { width, height, pixels };
}
