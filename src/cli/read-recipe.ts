import { existsSync, statSync } from 'node:fs';
import { openRecipe } from '../open/open.ts';
import { InputError, quote } from '../params/input-error.ts';
import { suggest } from '../params/parse.ts';
import { looksLikeLink, recipeFromLink } from '../recipe/link.ts';
import { presets } from '../recipe/presets.ts';
import type { Project } from '../recipe/project.ts';
import { withNamedFiles } from './named-files.ts';
import { decodeFile } from './read-file.ts';
import { report } from './report.ts';

/** The project that an argument names: a file, a link, a preset, or `-` for standard input. A file comes first. */
export async function readProject(source: string, { withFiles = true } = {}): Promise<Project> {
  const stats = existsSync(source) ? statSync(source) : undefined;
  if (source !== '-' && (!stats || stats.isDirectory())) {
    if (looksLikeLink(source)) return { recipe: recipeFromLink(source), sources: {} };
    const names = Object.keys(presets);
    const preset = names.find((name) => name.toLowerCase() === source.toLowerCase());
    if (preset) return { recipe: presets[preset], sources: {} };
    if (stats) throw new InputError(`${source} is a folder, not a recipe`);
    if (!/[./\\]/.test(source))
      throw new InputError(`${quote(source)} is no file or preset. ${suggest(source, names)}`);
  }
  const { recipe, sources, notices } = await decodeFile(source, async (bytes, name) => {
    const opened = await openRecipe(bytes, name);
    return withFiles ? withNamedFiles(opened, bytes, source) : opened;
  });
  for (const notice of notices) report('warning', notice);
  return { recipe, sources };
}
