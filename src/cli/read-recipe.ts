import { createReadStream, existsSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { recipeFromFile } from '../formats/recipe-file.ts';
import { looksLikeLink, recipeFromLink } from '../recipe/link.ts';
import { presets } from '../recipe/presets.ts';
import type { Recipe } from '../recipe/schema.ts';
import { InputError, messageOf, quote } from '../terrain/input-error.ts';
import { suggest } from '../terrain/parse-params.ts';
import { reasonOf } from './report.ts';

/** Room for the largest PNG that we write, even if it does not compress. */
const MAX_FILE_BYTES = 256_000_000;

/** The recipe that an argument names: a file, a link, a preset, or `-` for standard input. A file comes first. */
export async function readRecipe(source: string): Promise<Recipe> {
  if (source === '-') return fromFile('standard input', () => createReadStream('', { fd: 0, end: MAX_FILE_BYTES }));
  const stats = existsSync(source) ? statSync(source) : undefined;
  if (!stats || stats.isDirectory()) {
    if (looksLikeLink(source)) return recipeFromLink(source);
    const names = Object.keys(presets);
    const preset = names.find((name) => name.toLowerCase() === source.toLowerCase());
    if (preset) return presets[preset];
    if (stats) throw new InputError(`${source} is a folder, not a recipe`);
    if (!/[./\\]/.test(source))
      throw new InputError(`${quote(source)} is no file or preset. ${suggest(source, names)}`);
  }
  if (stats && stats.size > MAX_FILE_BYTES) {
    throw new InputError(`${source}: a file may be ${MAX_FILE_BYTES / 1e6} MB at most`);
  }
  // `end` bounds a pipe too, whose size is not known beforehand.
  return fromFile(source, () => createReadStream(source, { end: MAX_FILE_BYTES }));
}

async function fromFile(name: string, open: () => NodeJS.ReadableStream): Promise<Recipe> {
  const bytes = await buffer(open()).catch((error) => {
    throw new InputError(`Cannot read ${name}: ${reasonOf(error)}`);
  });
  try {
    return recipeFromFile(bytes);
  } catch (error) {
    throw new InputError(`${name}: ${messageOf(error)}`);
  }
}
