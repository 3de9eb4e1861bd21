// The heightmaps that a recipe file names by path. Nothing but the command reads them, and only for a JSON file.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { hasPngSignature } from 'fast-png';
import { looksLikeProject } from '../formats/project.ts';
import type { Datasets } from '../formats/read/datasets.ts';
import { heightmapOf } from '../formats/read/heightmap.ts';
import { contentOf } from '../formats/read/input-file.ts';
import { optionsOf } from '../formats/read/options.ts';
import { textOf } from '../formats/text.ts';
import { type Layer, paramsOf, type Version } from '../layers/index.ts';
import { AS_GREYS } from '../layers/masks/image.ts';
import { type OpenedFile, openFile } from '../open/open.ts';
import { InputError, messageOf } from '../params/input-error.ts';
import { mapValues } from '../params/walk.ts';
import { georeferenceOf } from '../recipe/georeference.ts';
import { looksLikeLink } from '../recipe/link.ts';
import { nameOf } from '../recipe/project.ts';
import { allLayers, isWithin, mapLayers, pathOf } from '../recipe/tree.ts';
import { decodeFiles } from './read-file.ts';

/** Opens the recipe or project that was found at `paths`. */
export async function openWithNamedFiles(
  { datasets: [{ file }], notices }: Datasets,
  paths: string[],
): Promise<OpenedFile> {
  const bytes = await contentOf(file);
  const plain = await openFile(bytes, file.name);
  const opened = { ...plain, notices: [...notices, ...plain.notices] };
  // A recipe that came out of an archive has no folder of its own.
  return paths.includes(file.name) ? withNamedFiles(opened, bytes, file.name) : opened;
}

/** `opened` came from the `bytes` at `path`. If they are a JSON recipe, each `file` beside a `source` is read for it. */
export async function withNamedFiles(opened: OpenedFile, bytes: Uint8Array, path: string): Promise<OpenedFile> {
  if (path === '-' || !isJson(bytes)) return opened;
  const { recipe } = opened;
  const [sources, notices] = [{ ...opened.sources }, [...opened.notices]];
  const layers = allLayers(recipe.layers);
  const skipped = layers.filter(({ layer }) => layer.muted || layer.strength === 0);
  /** Source names, by the file and the way that it is read. */
  const names = new Map<string, string>();
  const georeferences = new Map<string, ReturnType<typeof georeferenceOf>>();
  const keyOf = (layer: Layer, holder: string, file: string): string =>
    JSON.stringify([file, readingOf(layer, holder)]);

  for (const { layer, place } of layers) {
    if (skipped.some((outer) => isWithin(place, outer.place))) continue;
    const known = textsIn(layer, 'source', recipe.version);
    for (const [holder, file] of textsIn(layer, 'file', recipe.version)) {
      const at = resolve(dirname(path), file);
      // In a recipe that the studio saved, `file` may be no more than a label.
      if (names.has(keyOf(layer, holder, file)) || (known.has(holder) && !existsSync(at))) continue;
      const reading = readingOf(layer, holder);
      const read = await decodeFiles([at], reading, (found) => heightmapOf(found, reading)).catch((error) => {
        throw new InputError(`${pathOf(place)}${holder}.file: ${messageOf(error)}`);
      });
      const name = nameOf(read.field);
      sources[name] = read.field;
      names.set(keyOf(layer, holder, file), name);
      if (read.place) georeferences.set(keyOf(layer, holder, file), georeferenceOf(read.place, read.field));
      notices.push(...read.notices.map((notice) => `${file}: ${notice}`));
    }
  }
  const withSources = (layer: Layer): Layer => {
    const files = textsIn(layer, 'file', recipe.version);
    const georeference = layer.type === 'import' && georeferences.get(keyOf(layer, '', layer.file));
    return mapValues(
      paramsOf(layer.type, recipe.version),
      georeference ? { ...layer, georeference } : layer,
      (value, _, at) => {
        const holder = holderOf(at, 'source');
        const file = holder === undefined ? undefined : files.get(holder);
        return (file && names.get(keyOf(layer, holder as string, file))) || value;
      },
    );
  };
  if (names.size === 0) return opened;
  return { ...opened, recipe: { ...recipe, layers: mapLayers(recipe.layers, withSources) }, sources, notices };
}

/** Each value of `key` that is given, by the path of the object that holds it: '' for the layer itself. */
function textsIn(layer: Layer, key: 'file' | 'source', version: Version): Map<string, string> {
  const texts = new Map<string, string>();
  mapValues(paramsOf(layer.type, version), layer, (value, _, at) => {
    const holder = holderOf(at, key);
    if (holder !== undefined && value) texts.set(holder, value as string);
    return value;
  });
  return texts;
}

function holderOf(path: string, key: string): string | undefined {
  return path.endsWith(`.${key}`) ? path.slice(0, -key.length - 1) : undefined;
}

function readingOf(layer: Layer, holder: string): ReturnType<typeof optionsOf> {
  return layer.type === 'import' && holder === '' ? optionsOf(layer.reading) : AS_GREYS;
}

function isJson(bytes: Uint8Array): boolean {
  return !hasPngSignature(bytes) && !looksLikeProject(bytes) && !looksLikeLink(textOf(bytes));
}
