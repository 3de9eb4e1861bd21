// The one path from a project to a file, for the studio, the command line and the library.

import { strToU8 } from 'fflate';
import { evaluateInSteps } from '../evaluate/evaluate.ts';
import {
  checkExportOptions,
  type ExportedFile,
  isMesh,
  type Progress,
  type ProjectExportOptions,
  withIgnored,
} from '../formats/export-options.ts';
import { isHeightFormat, optionNames } from '../formats/export-params.ts';
import { findMap } from '../formats/map-names.ts';
import { encodeProject, projectWarnings } from '../formats/project.ts';
import { gridInWords } from '../formats/write/words.ts';
import type { LayerTypes, LayerTypesOption, NoLayerTypes } from '../layers/own.ts';
import { recipeToJson } from '../recipe/json.ts';
import { type Project, sourceNames } from '../recipe/project.ts';
import { reshaped, withSamples } from '../recipe/resize.ts';
import { gridOfRecipe, parseRecipe, type Recipe, type RecipeInput } from '../recipe/schema.ts';
import { lerp } from '../terrain/exact-math.ts';
import { checkHeightfield, checkSources, type Sources } from '../terrain/heightfield.ts';
import { encodeTerrain } from './export.ts';
import { checkExportGrid } from './export-grid.ts';
import type { ExportPool } from './export-pool.ts';
import { exportTiles } from './maps/tiles.ts';

export type { ProjectExportOptions } from '../formats/export-options.ts';

/** The share of the progress bar that evaluation takes. */
const EVALUATING = 0.8;
const KNOWN_OPTIONS = ['format', 'size', 'seed', ...optionNames];

export interface ProjectInput<Types extends LayerTypes = NoLayerTypes> extends LayerTypesOption<Types> {
  recipe: RecipeInput<NoInfer<Types>>;
  sources?: Sources;
}

/** Evaluates a project and encodes it. Whatever can be refused is refused before the long work. */
export function exportProject<Types extends LayerTypes = NoLayerTypes>(
  given: ProjectInput<Types>,
  options: ProjectExportOptions,
  progress?: Progress,
): Promise<ExportedFile> {
  return exportProjectOn(undefined, given, options, progress);
}

/** `exportProject`, with a pool's help on large grids. */
export async function exportProjectOn<Types extends LayerTypes = NoLayerTypes>(
  pool: ExportPool | undefined,
  given: ProjectInput<Types>,
  options: ProjectExportOptions,
  progress: Progress = () => {},
): Promise<ExportedFile> {
  const project = projectToExport(given, options);
  return withIgnored(await fileOf(project, options, progress, pool), options, KNOWN_OPTIONS);
}

async function fileOf(
  project: Project,
  options: ProjectExportOptions,
  progress: Progress,
  pool?: ExportPool,
): Promise<ExportedFile> {
  const { recipe, sources } = project;
  const { format, target, tiles, map } = options;
  if (format === 'json') return recipeFile(project);
  if (format === 'mgproject') return projectFile(project);
  if (format === 'zip') {
    const { engineBundle } = await import('./engines/bundle.ts');
    return engineBundle(project, target as NonNullable<typeof target>, options, progress, pool);
  }
  const terrain = await evaluateInSteps(recipe, {
    pool,
    sources,
    fields: fieldsFor(recipe, options),
    progress: (done, layer) => progress(EVALUATING * done, `Computing ${layer.type}`),
  });
  checkHeightfield(terrain, 'terrain');
  const label = isMesh(format) ? 'Making the mesh' : map ? `Making the ${map} map` : 'Writing the file';
  const writing = (done: number): void => progress(lerp(EVALUATING, 1, done), label);
  writing(0);
  if (!tiles || !isHeightFormat(format)) return encodeTerrain(terrain, recipe, { ...options, format }, writing, pool);
  return exportTiles(terrain, recipe, { ...options, format, tiles }, writing, pool);
}

/** The fields and footprints that the file is made from. Undefined for those that the ground's look needs. */
function fieldsFor(recipe: Recipe, { format, map }: ProjectExportOptions): string[] | undefined {
  if (!map) return format === 'glb' || format === 'csv' ? undefined : [];
  const { kind, name } = findMap(recipe, map);
  if (kind === 'layer' || kind === 'field') return [name];
  return kind === 'map' && name !== 'colour' && name !== 'splat' ? [] : undefined;
}

/** The project at the size and seed of the options, once they are known to suit it. Quick. */
export function projectToExport<Types extends LayerTypes = NoLayerTypes>(
  { recipe: input, sources = {}, layerTypes }: ProjectInput<Types>,
  options: ProjectExportOptions,
): Project {
  checkExportOptions(options);
  checkSources(sources);
  const given = parseRecipe(input, { layerTypes });
  const { size = given.size, seed = given.seed } = options;
  // Checks the size, which `withSamples` would round.
  parseRecipe({ version: 1, size });
  // One number counts along the longer side, so that a rectangular map keeps its shape.
  const resized = typeof size === 'number' ? withSamples(given, size) : reshaped(given, { size });
  const recipe = parseRecipe({ ...resized, seed });
  checkExportGrid(gridOfRecipe(recipe), options);
  if (options.map) findMap(recipe, options.map);
  return { recipe, sources };
}

function recipeFile({ recipe }: Project): ExportedFile {
  const imports = sourceNames(recipe).length > 0;
  return {
    bytes: strToU8(recipeToJson(recipe)),
    extension: 'json',
    mediaType: 'application/json',
    summary: `a recipe for ${gridInWords(gridOfRecipe(recipe))}`,
    warnings: imports ? ['A recipe does not hold its imported heightmaps. A .mgproject file does.'] : [],
  };
}

function projectFile(project: Project): ExportedFile {
  return {
    bytes: encodeProject(project),
    extension: 'mgproject',
    mediaType: 'application/zip',
    summary: `a project of ${gridInWords(gridOfRecipe(project.recipe))}`,
    warnings: projectWarnings(project),
  };
}
