// A project file is a zip of project.json and, for each imported heightmap, little-endian floats in sources/<n>.r32.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { type Project, sourceNames } from '../recipe/project.ts';
import { parseRecipe } from '../recipe/schema.ts';
import { checkHeightfield, type Grid, gridOf } from '../terrain/heightfield.ts';

export const PROJECT_EXTENSION = 'mgproject';

/** A fixed date keeps the bytes the same from run to run. */
const ZIP_OPTIONS = { level: 3, mtime: '2000-01-01T12:00:00' } as const;

export function encodeProject({ recipe, sources }: Project): Uint8Array {
  const names = sourceNames(recipe).filter((name) => Object.hasOwn(sources, name));
  const manifest = { version: 1, recipe, sources: names.map((name) => ({ name, ...gridOf(sources[name]) })) };
  const files = names.map((name, index) => [
    `sources/${index}.r32`,
    new Uint8Array(sources[name].heights.slice().buffer),
  ]);
  return zipSync(
    { 'project.json': strToU8(JSON.stringify(manifest, null, 2)), ...Object.fromEntries(files) },
    ZIP_OPTIONS,
  );
}

export function decodeProject(bytes: Uint8Array): Project {
  const files = unzipSync(bytes);
  const manifest = JSON.parse(strFromU8(files['project.json']));
  const sources = manifest.sources.map(({ name, ...grid }: Grid & { name: string }, index: number) => {
    const field = { ...gridOf(grid), heights: new Float32Array(files[`sources/${index}.r32`].slice().buffer) };
    checkHeightfield(field, `sources[${index}]`);
    return [name, field];
  });
  return { recipe: parseRecipe(manifest.recipe), sources: Object.fromEntries(sources) };
}
