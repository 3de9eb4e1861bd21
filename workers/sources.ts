// Imported heightmaps travel to workers as blobs, which are passed by reference however large they are.
import { type Grid, gridOf, type Sources } from '../src/terrain/heightfield.ts';

export type PackedSources = Record<string, Grid & { heights: Blob }>;

let lastUsed: Sources = {};

export function packSources(sources: Sources): PackedSources {
  const entries = Object.entries(sources).map(([name, field]) => [
    name,
    { ...gridOf(field), heights: new Blob([field.heights as BlobPart]) },
  ]);
  return Object.fromEntries(entries);
}

/** Reads only those that the last call did not. */
export async function unpackSources(packed: PackedSources): Promise<Sources> {
  const entries = Object.entries(packed).map(async ([name, source]) => [
    name,
    Object.hasOwn(lastUsed, name)
      ? lastUsed[name]
      : { ...source, heights: new Float32Array(await source.heights.arrayBuffer()) },
  ]);
  lastUsed = Object.fromEntries(await Promise.all(entries));
  return lastUsed;
}
