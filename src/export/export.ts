import {
  checkExportOptions,
  checkFormat,
  type ExportedFile,
  type ExportOptions,
  withIgnored,
} from '../formats/export-options.ts';
import { optionNames, TERRAIN_FORMATS } from '../formats/export-params.ts';
import { encodePicture, pictureOf } from '../formats/write/picture.ts';
import { gridInWords } from '../formats/write/words.ts';
import { InputError } from '../params/input-error.ts';
import { parseRecipe, parseRecipeOn, type Recipe, type RecipeInput, sizeOfGrid } from '../recipe/schema.ts';
import { checkHeightfield, extentOf, type Heightfield } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { waterDepths } from '../water/depth.ts';
import { checkExportGrid } from './export-grid.ts';

export type { ExportedFile, ExportOptions } from '../formats/export-options.ts';

const KNOWN_OPTIONS = ['format', ...optionNames.filter((name) => name !== 'tiles' && name !== 'target')];

/**
 * Encodes a terrain, or a plain heightfield, as a heightmap, a map or a mesh. `recipe` is the one that it was evaluated
 * from: its `look` gives the colours, and a PNG carries it along. `progress` hears how far a mesh or an EXR has come.
 */
export async function exportTerrain(
  terrain: Terrain | Heightfield,
  recipe: RecipeInput,
  options: ExportOptions,
  progress?: (done: number) => void,
): Promise<ExportedFile> {
  checkFormat(options?.format, TERRAIN_FORMATS);
  checkExportOptions(options);
  const field = checkedField(terrain);
  checkExportGrid(field, options);
  const parsed = recipeOf(field, recipe);
  // Only maps and a GLB's texture read the water.
  const showsWater = options.format === 'glb' || options.map !== undefined;
  const whole = showsWater ? withWater(field, parsed) : { ...field, water: new Float32Array() };
  return withIgnored(await encodeTerrain(whole, parsed, options, progress), options, KNOWN_OPTIONS);
}

/** `exportTerrain` for a terrain, a recipe and options that are known to be sound. */
export async function encodeTerrain(
  terrain: Terrain,
  recipe: Recipe,
  options: ExportOptions,
  progress?: (done: number) => void,
): Promise<ExportedFile> {
  const { format } = options;
  if (format === 'glb') return (await import('../formats/write/glb.ts')).exportGlb(terrain, recipe, options, progress);
  if (format === 'stl') return (await import('../formats/write/stl.ts')).exportStl(terrain, options, progress);
  const picture = pictureOf(terrain, recipe, options);
  const { range, scale, warnings } = picture;
  return {
    ...encodePicture(picture, format, { recipe, progress }),
    ...(range && { range }),
    summary: `${gridInWords(terrain)}, ${scale}`,
    warnings,
  };
}

function checkedField(given: Heightfield): Heightfield {
  if (!given?.heights) throw new InputError('terrain must be a heightfield, with width, height, spacing and heights');
  // The float formats store the array's own bytes.
  const field = given.heights instanceof Float32Array ? given : { ...given, heights: Float32Array.from(given.heights) };
  checkHeightfield(field, 'terrain');
  return field;
}

/** A plain heightfield has no water but the recipe's sea. */
function withWater(field: Heightfield & Partial<Terrain>, recipe: Recipe): Terrain {
  const { width, height, water, seaLevel = recipe.seaLevel } = field;
  if (!water) return { ...field, seaLevel, water: waterDepths({ ...field, seaLevel }) };
  if (water.length !== width * height) {
    throw new InputError(`terrain.water must hold ${width} × ${height} samples, not ${water.length}`);
  }
  return { ...field, water };
}

/** Positions that lie beyond the recipe's own map belong to a `base`. The recipe then takes that grid, to stay valid. */
function recipeOf(field: Heightfield, input: RecipeInput): Recipe {
  try {
    return parseRecipe(input);
  } catch {
    return { ...parseRecipeOn(field, input), size: sizeOfGrid(field), extent: extentOf(field).x };
  }
}
