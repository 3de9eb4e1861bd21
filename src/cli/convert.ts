import { basename } from 'node:path';
import { isMesh } from '../formats/export-options.ts';
import { type Datasets, nameOfAll } from '../formats/read/datasets.ts';
import { sourceOf } from '../formats/read/heightmap.ts';
import { holdsGrid } from '../formats/read/kind.ts';
import type { OpenedFile } from '../open/open.ts';
import { importedRecipe } from '../recipe/project.ts';
import { tidy } from '../terrain/digits.ts';
import { MAX_SIZE } from '../terrain/heightfield.ts';
import { type InputOptions, readOptionsOf } from './input.ts';
import { openWithNamedFiles } from './named-files.ts';
import { exportOptionsOf, type OutputOptions, writeOutput } from './output.ts';
import { decodeFiles } from './read-file.ts';
import { report } from './report.ts';

type ConvertOptions = InputOptions & OutputOptions;

export async function convert(paths: string[], options: ConvertOptions): Promise<void> {
  const { recipe, sources, notices } = await decodeFiles(paths, readOptionsOf(options), (found) =>
    projectOf(found, paths, options),
  );
  await writeOutput({ recipe, sources }, options);
  for (const notice of notices) report('warning', notice);
}

/** A PNG gives its pixels here even if it carries a recipe, since it may have been painted on. */
async function projectOf(found: Datasets, paths: string[], options: ConvertOptions): Promise<OpenedFile> {
  if (!holdsGrid(found.datasets[0].kind)) return openWithNamedFiles(found, paths);
  const name = basename(nameOfAll(found.datasets));
  const source = await sourceOf(found, readOptionsOf(options));
  const { crop, size } = options;
  // What fits is read whole, and resampled as any terrain is.
  const { width, height } = crop ?? source;
  const maxSize = size !== undefined && Math.max(width, height) > MAX_SIZE ? Math.max(...[size].flat()) : undefined;
  const { field, spacingY, place, notices } = await source.read({ crop, maxSize });
  if (spacingY === undefined || wantsRealShape(options)) {
    return { ...importedRecipe(field, name, spacingY, place), notices };
  }
  const project = importedRecipe(field, name, undefined, place);
  // A GeoTIFF with a place states the shape of its cells itself.
  if (place && exportOptionsOf(options).format === 'tif') return { ...project, notices };
  const cells = `The samples were kept, though their cells are ${tidy(field.spacing)} × ${tidy(spacingY)} m.`;
  return { ...project, notices: [...notices, `${cells} --size resamples to square cells.`] };
}

/** From heightmap to heightmap the samples stay as they are. Anything else shows the ground. */
function wantsRealShape(options: OutputOptions): boolean {
  const { format, size, map } = exportOptionsOf(options);
  return size !== undefined || map !== undefined || isMesh(format) || ['zip', 'json', 'mgproject'].includes(format);
}
