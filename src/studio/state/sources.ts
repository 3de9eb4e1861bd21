// Imported heightmaps, kept in memory for this visit and in IndexedDB for the next.
import { createStore, del, get, keys, setMany } from 'idb-keyval';
import type { Origin, PackedSources } from '../../../workers/sources.ts';
import { sourceNames } from '../../recipe/project.ts';
import type { Recipe } from '../../recipe/schema.ts';

type Stored = PackedSources[string] & { savedAt: number };

/** Another tab's undo history or an old bookmark may still want a heightmap that no autosave names. */
const GRACE_MS = 30 * 24 * 3600 * 1000;

const database = createStore('meteor-garden', 'sources');
const known = new Map<string, PackedSources[string]>();
const inMemoryOnly = new Set<string>();

/** Returns whether they will survive a reload. */
export async function keepSources(sources: PackedSources): Promise<boolean> {
  const named = Object.entries(sources);
  for (const entry of named) {
    const [name, source] = entry;
    // A project brings no files, but this browser may still have those that its heights came from.
    entry[1] = { ...source, origin: source.origin ?? (await originOf(name)) };
    known.set(...entry);
  }
  try {
    if (named.length > 0)
      await setMany(
        named.map(([name, source]) => [name, { ...source, savedAt: Date.now() }]),
        database,
      );
    for (const [name] of named) inMemoryOnly.delete(name);
    return true;
  } catch {
    for (const [name] of named) inMemoryOnly.add(name);
    return false;
  }
}

export function hasUnsavedSource(recipe: Recipe): boolean {
  return sourceNames(recipe).some((name) => inMemoryOnly.has(name));
}

/** Those that are here; evaluation says what is missing. */
export async function sourcesOf(recipe: Recipe): Promise<PackedSources> {
  const found: [string, PackedSources[string]][] = [];
  for (const name of sourceNames(recipe)) {
    const source = known.get(name) ?? (await stored(name));
    if (!source) continue;
    known.set(name, source);
    found.push([name, source]);
  }
  return Object.fromEntries(found);
}

export async function originOf(name: string): Promise<Origin | undefined> {
  return (known.get(name) ?? (await stored(name)))?.origin;
}

export async function forgetUnusedSources(isUsed: (name: string) => boolean): Promise<void> {
  for (const name of await keys<string>(database)) {
    if (isUsed(name)) continue;
    const source = await stored(name);
    if (source && Date.now() - source.savedAt > GRACE_MS) await del(name, database);
  }
}

async function stored(name: string): Promise<Stored | undefined> {
  try {
    return await get<Stored>(name, database);
  } catch {
    return undefined;
  }
}
