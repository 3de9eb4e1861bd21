import { hasPngSignature } from 'fast-png';
import { type Bytes, bytesIn } from '../formats/bytes.ts';
import { RECIPE_KEYWORD } from '../formats/png.ts';
import { pngText } from '../formats/png-text.ts';
import { decodeProject, looksLikeProject } from '../formats/project.ts';
import { type Heightmap, type ReadOptions, readHeightmap } from '../formats/read/heightmap.ts';
import { kindOf } from '../formats/read/kind.ts';
import { unknownOptionsIn } from '../formats/read/options.ts';
import { recipeFromFile } from '../formats/recipe-file.ts';
import type { LayerTypesOption } from '../layers/own.ts';
import { MAX_RECIPE_BYTES, recipeFromJson } from '../recipe/json.ts';
import { UnknownLayerError } from '../recipe/parse-layers.ts';
import { importedRecipe, type Project, sourceNames } from '../recipe/project.ts';
import type { Recipe } from '../recipe/schema.ts';
import { disagreementIn, type Evaluator } from './exported-png.ts';

export interface OpenedFile extends Project {
  /** What the user should know, in sentences fit to show. */
  notices: string[];
  /** Present where the file was read as a heightmap. */
  heightmap?: Omit<Heightmap, 'field'>;
  /** Present where a PNG was opened as its recipe, though its pixels show other ground. It says how they differ. */
  disagreement?: string;
}

const PIXELS_ONLY = "The image's recipe needs an imported heightmap that a PNG cannot carry, so its pixels were read.";
const UNKNOWN_LAYER = "The image's recipe has a layer type from another program, so its pixels were read.";
const RECIPE_ONLY = 'The recipe was opened. The convert command and readHeightmap read the pixels.';

/** Opens whatever a user drops: a recipe, a link, a project, a PNG with its recipe, or any heightmap. */
export function openFile(
  content: Bytes,
  fileName: string,
  options: ReadOptions & LayerTypesOption = {},
): Promise<OpenedFile> {
  return openFileWith(undefined, content, fileName, options);
}

/** `openFile`, with the caller's own way to evaluate the recipe of a PNG. */
export async function openFileWith(
  evaluator: Evaluator | undefined,
  content: Bytes,
  fileName: string,
  { layerTypes, ...options }: ReadOptions & LayerTypesOption = {},
): Promise<OpenedFile> {
  const bytes = bytesIn(content);
  const kind = kindOf(bytes, fileName, options);
  const notices = unknownOptionsIn(options);
  if (kind === 'project') return { ...decodeProject(bytes, { layerTypes }), notices };
  if (kind === 'recipe') return { recipe: recipeFromFile(bytes, { layerTypes }), sources: {}, notices };

  const { recipe, hasUnknownLayer } = carriedBy(bytes, { layerTypes });
  if (recipe) return openExported(recipe, bytes, fileName, options, evaluator);
  const opened = await openPixels(bytes, fileName, options);
  return hasUnknownLayer ? { ...opened, notices: [UNKNOWN_LAYER, ...opened.notices] } : opened;
}

/** As `openFile`, where a recipe is asked for: a heightmap that carries none is refused. */
export async function openRecipe(bytes: Uint8Array, fileName: string): Promise<OpenedFile> {
  if (looksLikeProject(bytes)) return openFile(bytes, '');
  const recipe = recipeFromFile(bytes);
  return hasPngSignature(bytes) ? openExported(recipe, bytes, fileName, {}) : { recipe, sources: {}, notices: [] };
}

async function openExported(
  recipe: Recipe,
  png: Uint8Array,
  fileName: string,
  options: ReadOptions,
  evaluator?: Evaluator,
): Promise<OpenedFile> {
  if (sourceNames(recipe).length > 0) {
    const opened = await openPixels(png, fileName, options);
    return { ...opened, notices: [PIXELS_ONLY, ...opened.notices] };
  }
  const notices = unknownOptionsIn(options);
  const disagreement = await disagreementIn(png, recipe, evaluator);
  if (!disagreement) return { recipe, sources: {}, notices };
  return { recipe, sources: {}, notices: [...notices, `${disagreement} ${RECIPE_ONLY}`], disagreement };
}

/** A heightmap as a project. Of the recipe that a PNG may carry, it keeps only the sea and the look. */
export async function openPixels(bytes: Uint8Array, fileName: string, options: ReadOptions): Promise<OpenedFile> {
  const { field, ...heightmap } = await readHeightmap(bytes, fileName, options);
  const { recipe, sources } = importedRecipe(field, fileName, heightmap.spacingY);
  const { seaLevel, look } = carriedBy(bytes).recipe ?? {};
  return {
    recipe: { ...recipe, ...(seaLevel !== undefined && { seaLevel }), ...(look && { look }) },
    sources,
    notices: heightmap.notices,
    heightmap,
  };
}

function carriedBy(bytes: Uint8Array, options?: LayerTypesOption): { recipe?: Recipe; hasUnknownLayer?: boolean } {
  const json = hasPngSignature(bytes) ? pngText(bytes, RECIPE_KEYWORD, MAX_RECIPE_BYTES) : undefined;
  try {
    return json === undefined ? {} : { recipe: recipeFromJson(json, options) };
  } catch (error) {
    if (error instanceof UnknownLayerError) return { hasUnknownLayer: true };
    throw error;
  }
}
