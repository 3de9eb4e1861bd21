// Imported heightmaps travel to workers as blobs, which are passed by reference however large they are.
import type { Heightmap } from '../src/formats/read/heightmap.ts';
import { type Grid, gridOf, type Sources } from '../src/terrain/heightfield.ts';

/** The file that a heightmap was read from, and what it said. A project carries none. */
export interface Origin extends Pick<Heightmap, 'format' | 'hasScale' | 'hasSpacing'> {
  file: File;
  /** The side files and the other tiles that came with it. */
  others?: File[];
}

export type PackedSources = Record<string, Grid & { heights: Blob; origin?: Origin }>;

let lastUsed: Sources = {};

export function packSources(sources: Sources, origin?: Origin): PackedSources {
  const entries = Object.entries(sources).map(([name, field]) => [
    name,
    { ...gridOf(field), heights: new Blob([field.heights as BlobPart]), origin },
  ]);
  return Object.fromEntries(entries);
}

/** Reads only those that the last call did not. */
export async function unpackSources(packed: PackedSources): Promise<Sources> {
  const entries = Object.entries(packed).map(async ([name, source]) => [
    name,
    Object.hasOwn(lastUsed, name)
      ? lastUsed[name]
      : { ...gridOf(source), heights: new Float32Array(await source.heights.arrayBuffer()) },
  ]);
  lastUsed = Object.fromEntries(await Promise.all(entries));
  return lastUsed;
}
