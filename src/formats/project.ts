// A project file is a zip of project.json and, for each imported heightmap, little-endian floats in sources/<n>.r32.

import { strFromU8, strToU8, type UnzipFileFilter, type Unzipped, unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import type { Layer } from '../layers/index.ts';
import { termsOf } from '../layers/masks/mask.ts';
import type { LayerTypesOption } from '../layers/own.ts';
import { InputError, quote } from '../params/input-error.ts';
import { MAX_RECIPE_BYTES } from '../recipe/json.ts';
import { type Project, sourceNames } from '../recipe/project.ts';
import { MAX_LAYERS, parseRecipe, type Recipe } from '../recipe/schema.ts';
import { heldBy } from '../recipe/tree.ts';
import { checkHeightfield, type Grid, gridOf } from '../terrain/heightfield.ts';
import { crc32 } from './crc32.ts';
import type { Bytes } from './export-options.ts';
import { checkSize } from './read/raster.ts';
import { textOf } from './text.ts';
import { ZIP_TIME } from './zip-time.ts';

export const PROJECT_EXTENSION = 'mgproject';

const ZIP_OPTIONS = { level: 3, mtime: ZIP_TIME } as const;

/** Two heightmaps of the largest size. */
const MAX_SAMPLES = 135_000_000;
const MAX_ENTRIES = 5000;

const manifestSchema = v.object({
  version: v.literal(1),
  recipe: v.unknown(),
  sources: v.array(
    v.object({
      name: v.string(),
      width: v.number(),
      height: v.number(),
      spacing: v.number(),
      crc32: v.optional(v.number()),
    }),
  ),
});

/** Refuses a project that would not open again. */
export function encodeProject({ recipe, sources }: Project): Bytes {
  const missing = missingImports(recipe, Object.keys(sources)).find(({ isActive }) => isActive);
  if (missing) {
    throw new InputError(
      `The project cannot be saved without the heightmap ${quote(missing.file || missing.source)}. Import it again, or mute or remove its layer.`,
    );
  }
  const names = sourceNames(recipe).filter((name) => Object.hasOwn(sources, name));
  checkTotal(names.map((name) => sources[name]));
  const data = names.map((name) => new Uint8Array(new Float32Array(sources[name].heights).buffer));
  // fflate does not check the zip's own checksums.
  const listed = names.map((name, index) => ({ name, ...gridOf(sources[name]), crc32: crc32(data[index]) }));
  const manifest = { version: 1, recipe, sources: listed };
  const files = data.map((bytes, index) => [`sources/${index}.r32`, bytes]);
  return zipSync(
    { 'project.json': strToU8(JSON.stringify(manifest, null, 2)), ...Object.fromEntries(files) },
    ZIP_OPTIONS,
  );
}

/** What `encodeProject` has to leave out. */
export function projectWarnings({ recipe, sources }: Project): string[] {
  const names = new Set(missingImports(recipe, Object.keys(sources)).map(({ file, source }) => file || source));
  return [...names].map((name) => `The project lacks the heightmap ${quote(name)}, whose layer is switched off.`);
}

export function looksLikeProject(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, 4), true) === 'PK\x03\x04';
}

export function decodeProject(bytes: Uint8Array, options?: LayerTypesOption): Project {
  const entries = entriesOf(bytes);
  // Unpacking a project and zipping its folder again puts everything one level down.
  const path = [...entries.keys()].find((name) => /^([^/]+\/)?project\.json$/.test(name));
  if (!path)
    throw new InputError('This zip is not a project: it has no project.json. Unpack it and open a file in it.');
  if ((entries.get(path) ?? 0) > MAX_RECIPE_BYTES) {
    throw new InputError(`A project's project.json may be ${MAX_RECIPE_BYTES / 1e6} MB at most`);
  }
  const manifest = parseManifest(textOf(unpack(bytes, path)));
  const recipe = parseRecipe(manifest.recipe, options);
  const held = manifest.sources.map(({ name }) => name);
  const missing = missingImports(recipe, held).find(({ isActive }) => isActive);
  if (missing) throw damaged(`it lacks the heightmap ${quote(missing.source)}`);
  checkTotal(manifest.sources);

  const sources = manifest.sources.map(({ name, crc32: checksum, ...grid }, index) => {
    const file = path.replace(/project\.json$/, `sources/${index}.r32`);
    checkSize(grid.width, grid.height);
    const length = 4 * grid.width * grid.height;
    const data = entries.get(file) === length ? unpack(bytes, file) : undefined;
    if (data?.length !== length) throw damaged(`${file} does not hold ${grid.width} × ${grid.height} heights`);
    if (checksum !== undefined && checksum !== crc32(data)) throw damaged(`the checksum of ${file} is wrong`);
    const field = { ...grid, heights: new Float32Array(new Uint8Array(data).buffer) };
    checkHeightfield(field, `sources[${index}]`);
    return [name, field];
  });
  return { recipe, sources: Object.fromEntries(sources) };
}

function missingImports({ layers }: Recipe, held: string[]): { source: string; file: string; isActive: boolean }[] {
  const missingIn = (layer: Layer, isReached: boolean): ReturnType<typeof missingImports> => {
    // Evaluation skips any other layer, and so never asks for its heightmap.
    const isActive = isReached && !layer.muted && layer.strength !== 0;
    const users = [layer, ...termsOf(layer.mask)].flatMap((user) => ('source' in user ? [user] : []));
    const own = users.filter(({ source }) => source && !held.includes(source));
    const inner = (heldBy(layer) ?? []).flatMap((each) => missingIn(each, isActive));
    return [...own.map(({ source, file }) => ({ source, file, isActive })), ...inner];
  };
  return layers.flatMap((layer) => missingIn(layer, true));
}

function checkTotal(grids: Grid[]): void {
  if (grids.length > MAX_LAYERS || grids.reduce((sum, { width, height }) => sum + width * height, 0) > MAX_SAMPLES) {
    throw new InputError(`A project's heightmaps may hold ${MAX_SAMPLES / 1e6} million samples at most`);
  }
}

function parseManifest(text: string): v.InferOutput<typeof manifestSchema> {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), manifestSchema), text);
  if (result.success) return result.output;
  const key = v.getDotPath(result.issues[0]);
  if (key === 'version') throw new InputError('The project is not of version 1. A newer Meteor Garden may open it.');
  throw damaged(key ? `project.json has no valid ${key}` : 'project.json is not a JSON object');
}

/** The length that each entry claims, with nothing unpacked. */
function entriesOf(zip: Uint8Array): Map<string, number> {
  const lengths = new Map<string, number>();
  let count = 0;
  unzip(zip, ({ name, originalSize }) => {
    if (++count > MAX_ENTRIES) throw new InputError(`This zip is not a project: it has over ${MAX_ENTRIES} entries`);
    if (lengths.has(name)) throw new InputError('The zip is damaged: two entries have one name');
    lengths.set(name, originalSize);
    return false;
  });
  return lengths;
}

function unpack(zip: Uint8Array, path: string): Uint8Array {
  return unzip(zip, ({ name }) => name === path)[path];
}

function unzip(zip: Uint8Array, filter: UnzipFileFilter): Unzipped {
  try {
    return unzipSync(zip, { filter });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The project or zip is damaged or cut short');
  }
}

function damaged(reason: string): InputError {
  return new InputError(`The project is damaged: ${reason}`);
}
