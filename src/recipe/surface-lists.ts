// The lists of a recipe that dress the finished terrain, and change no height. Each entry has a name and a mask.
import type { Mask } from '../layers/masks/mask.ts';
import type { Params } from '../params/params.ts';
import { materialParams } from './materials.ts';
import { scatterParams } from './scatter.ts';
import type { Recipe } from './schema.ts';

const LISTS = { materials: materialParams, scatter: scatterParams };

export type SurfaceKey = keyof typeof LISTS;
export type SurfaceLists = Pick<Recipe, SurfaceKey>;

export interface SurfaceEntry {
  name: string;
  mask?: Mask;
}

/** Each entry, with its parameters and its path for messages. */
export function surfaceEntries(lists: SurfaceLists): { entry: SurfaceEntry; params: Params; path: string }[] {
  return (Object.keys(LISTS) as SurfaceKey[]).flatMap((key) =>
    (lists[key] ?? []).map((entry, index) => ({ entry, params: LISTS[key], path: `${key}[${index}]` })),
  );
}

/** The lists that the recipe has, with each entry replaced. */
export function mapSurfaceEntries(
  lists: SurfaceLists,
  replace: <Entry extends SurfaceEntry>(entry: Entry, params: Params) => Entry,
): SurfaceLists {
  const keys = (Object.keys(LISTS) as SurfaceKey[]).filter((key) => lists[key]);
  return Object.fromEntries(keys.map((key) => [key, lists[key]?.map((entry) => replace(entry, LISTS[key]))]));
}
