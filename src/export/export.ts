import { checkedField, recipeOf, withWater } from '../evaluate/given.ts';
import {
  checkExportOptions,
  checkFormat,
  type ExportedFile,
  type ExportOptions,
  withIgnored,
} from '../formats/export-options.ts';
import { optionNames, TERRAIN_FORMATS } from '../formats/export-params.ts';
import { exportPaths } from '../formats/write/geojson.ts';
import { encodePicture } from '../formats/write/picture.ts';
import { gridInWords } from '../formats/write/words.ts';
import type { AnyRecipeInput, Recipe } from '../recipe/schema.ts';
import type { Heightfield } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { checkExportGrid } from './export-grid.ts';
import { type ExportPool, encodePngOn } from './export-pool.ts';
import { pictureOf } from './maps/picture.ts';

export type { ExportedFile, ExportOptions } from '../formats/export-options.ts';

const KNOWN_OPTIONS = ['format', ...optionNames.filter((name) => !['tiles', 'target', 'spacing'].includes(name))];

/**
 * Encodes a terrain, or a plain heightfield, as a heightmap, a map, a mesh, its paths or its scatter. `recipe` is
 * the one that it was evaluated from: it gives the materials, and a PNG carries it along. `progress` hears how far a
 * mesh or an EXR has come.
 */
export async function exportTerrain(
  terrain: Terrain | Heightfield,
  recipe: AnyRecipeInput,
  options: ExportOptions,
  progress?: (done: number) => void,
): Promise<ExportedFile> {
  checkFormat(options?.format, TERRAIN_FORMATS);
  checkExportOptions(options);
  const field = checkedField(terrain);
  checkExportGrid(field, options);
  const parsed = recipeOf(field, recipe);
  // Only maps, the scatter and a GLB read the water.
  const showsWater = options.format === 'glb' || options.format === 'csv' || options.map !== undefined;
  const whole = showsWater ? withWater(field, parsed) : { ...field, water: new Float32Array() };
  return withIgnored(await encodeTerrain(whole, parsed, options, progress), options, KNOWN_OPTIONS);
}

/** `exportTerrain` for a terrain, a recipe and options that are known to be sound. */
export async function encodeTerrain(
  terrain: Terrain,
  recipe: Recipe,
  options: ExportOptions,
  progress?: (done: number) => void,
  pool?: ExportPool,
): Promise<ExportedFile> {
  const { format } = options;
  if (format === 'glb') return (await import('./scene-glb.ts')).exportScene(terrain, recipe, options, progress);
  if (format === 'stl') return (await import('../formats/write/stl.ts')).exportStl(terrain, options, progress);
  if (format === 'geojson') return exportPaths(terrain);
  if (format === 'csv') return (await import('./scatter-csv.ts')).exportScatter(terrain, recipe);
  const picture = pictureOf(terrain, recipe, options);
  const { range, scale, warnings } = picture;
  return {
    ...(await encodePicture(picture, format, { recipe, progress, png: (...job) => encodePngOn(pool, ...job) })),
    ...(range && { range }),
    summary: `${gridInWords(terrain)}, ${scale}`,
    warnings,
  };
}
