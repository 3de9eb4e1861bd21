import { isMesh } from '../formats/export-options.ts';
import { readHeightmap } from '../formats/read/heightmap.ts';
import { holdsHeightmap } from '../formats/read/kind.ts';
import { type OpenedFile, openFile } from '../open/open.ts';
import { importedRecipe } from '../recipe/project.ts';
import { tidy } from '../terrain/digits.ts';
import { type InputOptions, readOptionsOf } from './input.ts';
import { withNamedFiles } from './named-files.ts';
import { exportOptionsOf, type OutputOptions, writeOutput } from './output.ts';
import { decodeFile } from './read-file.ts';
import { report } from './report.ts';

type ConvertOptions = InputOptions & OutputOptions;

export async function convert(path: string, options: ConvertOptions): Promise<void> {
  const { recipe, sources, notices } = await decodeFile(path, (bytes, name) => projectOf(bytes, name, path, options));
  await writeOutput({ recipe, sources }, options);
  for (const notice of notices) report('warning', notice);
}

/** A PNG gives its pixels here even if it carries a recipe, since it may have been painted on. */
async function projectOf(bytes: Uint8Array, name: string, path: string, options: ConvertOptions): Promise<OpenedFile> {
  const readOptions = readOptionsOf(options);
  if (!holdsHeightmap(bytes, name, readOptions)) return withNamedFiles(await openFile(bytes, name), bytes, path);
  const { field, spacingY, notices } = await readHeightmap(bytes, name, readOptions);
  if (spacingY === undefined || wantsRealShape(options)) return { ...importedRecipe(field, name, spacingY), notices };
  const cells = `The samples were kept, though their cells are ${tidy(field.spacing)} × ${tidy(spacingY)} m.`;
  return { ...importedRecipe(field, name), notices: [...notices, `${cells} --size resamples to square cells.`] };
}

/** From heightmap to heightmap the samples stay as they are. Anything else shows the ground. */
function wantsRealShape(options: OutputOptions): boolean {
  const { format, size, map } = exportOptionsOf(options);
  return size !== undefined || map !== undefined || isMesh(format) || ['zip', 'json', 'mgproject'].includes(format);
}
