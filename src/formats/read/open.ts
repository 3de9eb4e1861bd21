import { hasPngSignature } from 'fast-png';
import { MAX_RECIPE_BYTES, recipeFromJson } from '../../recipe/json.ts';
import { importedRecipe, type Project, sourceNames } from '../../recipe/project.ts';
import { RECIPE_KEYWORD } from '../png.ts';
import { pngText } from '../png-text.ts';
import { decodeProject, looksLikeProject } from '../project.ts';
import { recipeFromFile } from '../recipe-file.ts';
import { type Heightmap, type ReadOptions, readHeightmap } from './heightmap.ts';
import { kindOf } from './kind.ts';

export interface OpenedFile extends Project {
  /** What the user should know, in sentences fit to show. */
  notices: string[];
  /** Present where the file was read as a heightmap. */
  heightmap?: Omit<Heightmap, 'field'>;
}

const PIXELS_ONLY = "The image's recipe needs an imported heightmap that a PNG cannot carry, so its pixels were read.";

/** As `openFile`, where a recipe is asked for: a heightmap that carries none is refused. */
export async function openRecipe(bytes: Uint8Array, fileName: string): Promise<OpenedFile> {
  if (looksLikeProject(bytes)) return openFile(bytes, '');
  const recipe = recipeFromFile(bytes);
  if (hasPngSignature(bytes) && sourceNames(recipe).length > 0) return openFile(bytes, fileName);
  return { recipe, sources: {}, notices: [] };
}

/** Opens whatever a user drops: a recipe, a link, a project, a PNG with its recipe, or any heightmap. */
export async function openFile(bytes: Uint8Array, fileName: string, options: ReadOptions = {}): Promise<OpenedFile> {
  const kind = kindOf(bytes, fileName, options);
  if (kind === 'project') return { ...decodeProject(bytes), notices: [] };
  if (kind === 'recipe') return { recipe: recipeFromFile(bytes), sources: {}, notices: [] };

  const json = kind === 'png' ? pngText(bytes, RECIPE_KEYWORD, MAX_RECIPE_BYTES) : undefined;
  const recipe = json === undefined ? undefined : recipeFromJson(json);
  if (recipe && sourceNames(recipe).length === 0) return { recipe, sources: {}, notices: [] };

  const { field, ...heightmap } = await readHeightmap(bytes, fileName, options);
  const project = importedRecipe(field, fileName, heightmap.spacingY);
  if (!recipe) return { ...project, notices: heightmap.notices, heightmap };
  const { seaLevel, look } = recipe;
  return {
    ...project,
    recipe: { ...project.recipe, ...(seaLevel !== undefined && { seaLevel }), ...(look && { look }) },
    notices: [PIXELS_ONLY, ...heightmap.notices],
    heightmap,
  };
}
