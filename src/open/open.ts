import { hasPngSignature } from 'fast-png';
import type { Bytes } from '../formats/bytes.ts';
import { RECIPE_KEYWORD } from '../formats/png.ts';
import { pngText } from '../formats/png-text.ts';
import { decodeProject, looksLikeProject } from '../formats/project.ts';
import { type Datasets, datasetsIn, nameOfAll } from '../formats/read/datasets.ts';
import { type Heightmap, heightmapOf, type ReadOptions } from '../formats/read/heightmap.ts';
import { contentOf, fileOfBytes, type InputFile, inputFilesOf, type NamedFile } from '../formats/read/input-file.ts';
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

type HeightsReader = (found: Datasets, options: ReadOptions) => Promise<Heightmap>;

const PIXELS_ONLY = "The image's recipe needs an imported heightmap that a PNG cannot carry, so its pixels were read.";
const UNKNOWN_LAYER = "The image's recipe has a layer type from another program, so its pixels were read.";
const RECIPE_ONLY = 'The recipe was opened. The convert command and readHeightmap read the pixels.';

/** Opens whatever a user drops: a recipe, a link, a project, a PNG with its recipe, or any heightmap. */
export async function openFile(
  content: Bytes,
  fileName: string,
  options: ReadOptions & LayerTypesOption = {},
): Promise<OpenedFile> {
  return openFilesWith(undefined, [fileOfBytes(content, fileName)], options);
}

/** As `openFile`, for data with its side files, or for tiles that make one ground. */
export async function openFiles(
  files: Iterable<NamedFile>,
  options: ReadOptions & LayerTypesOption = {},
): Promise<OpenedFile> {
  return openFilesWith(undefined, inputFilesOf(files), options);
}

/** `openFiles`, with the caller's own ways to evaluate the recipe of a PNG and to read heights. */
export async function openFilesWith(
  evaluator: Evaluator | undefined,
  files: InputFile[],
  { layerTypes, ...options }: ReadOptions & LayerTypesOption = {},
  readHeights?: HeightsReader,
): Promise<OpenedFile> {
  const found = await datasetsIn(files, options);
  const [{ kind, file }] = found.datasets;
  const notices = [...unknownOptionsIn(options), ...found.notices];
  if (kind === 'project') return { ...decodeProject(await contentOf(file), { layerTypes }), notices };
  if (kind === 'recipe') return { recipe: recipeFromFile(await contentOf(file), { layerTypes }), sources: {}, notices };

  const { recipe, hasUnknownLayer } = await carriedBy(found, { layerTypes });
  if (recipe) return openExported(recipe, found, options, evaluator);
  const opened = await openPixels(found, options, readHeights);
  return hasUnknownLayer ? { ...opened, notices: [UNKNOWN_LAYER, ...opened.notices] } : opened;
}

/** As `openFile`, where a recipe is asked for: a heightmap that carries none is refused. */
export async function openRecipe(bytes: Uint8Array, fileName: string): Promise<OpenedFile> {
  if (looksLikeProject(bytes)) return openFile(bytes, '');
  const recipe = recipeFromFile(bytes);
  if (!hasPngSignature(bytes)) return { recipe, sources: {}, notices: [] };
  const file = fileOfBytes(bytes, fileName);
  return openExported(recipe, { datasets: [{ file, kind: 'png', sides: {} }], notices: [] }, {});
}

async function openExported(
  recipe: Recipe,
  found: Datasets,
  options: ReadOptions,
  evaluator?: Evaluator,
): Promise<OpenedFile> {
  if (sourceNames(recipe).length > 0) {
    const opened = await openPixels(found, options);
    return { ...opened, notices: [PIXELS_ONLY, ...opened.notices] };
  }
  const notices = [...unknownOptionsIn(options), ...found.notices];
  const disagreement = await disagreementIn(await contentOf(found.datasets[0].file), recipe, evaluator);
  if (!disagreement) return { recipe, sources: {}, notices };
  return { recipe, sources: {}, notices: [...notices, `${disagreement} ${RECIPE_ONLY}`], disagreement };
}

/** A heightmap as a project. Of the recipe that a PNG may carry, it keeps only the sea and the look. */
export async function openPixels(
  found: Datasets,
  options: ReadOptions,
  readHeights: HeightsReader = heightmapOf,
): Promise<OpenedFile> {
  const { field, ...heightmap } = await readHeights(found, options);
  const { recipe, sources } = importedRecipe(field, nameOfAll(found.datasets), heightmap.spacingY, heightmap.place);
  const { seaLevel, look } = (await carriedBy(found)).recipe ?? {};
  return {
    recipe: { ...recipe, ...(seaLevel !== undefined && { seaLevel }), ...(look && { look }) },
    sources,
    notices: heightmap.notices,
    heightmap,
  };
}

async function carriedBy(
  { datasets }: Datasets,
  options?: LayerTypesOption,
): Promise<{ recipe?: Recipe; hasUnknownLayer?: boolean }> {
  const [{ kind, file }] = datasets;
  const isOnePng = kind === 'png' && datasets.length === 1;
  const json = isOnePng ? pngText(await contentOf(file), RECIPE_KEYWORD, MAX_RECIPE_BYTES) : undefined;
  try {
    return json === undefined ? {} : { recipe: recipeFromJson(json, options) };
  } catch (error) {
    if (error instanceof UnknownLayerError) return { hasUnknownLayer: true };
    throw error;
  }
}
