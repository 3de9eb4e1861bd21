// Edits that name, copy, group and reorder layers.
import type { Layer } from '../../layers/index.ts';
import { InputError, quote } from '../../params/input-error.ts';
import { withMadeBefore } from '../../recipe/mask-names.ts';
import { parseLayer, type Recipe } from '../../recipe/schema.ts';
import { allLayers, heldBy, layerAt, mapLayers, type Place, pathOf, spliceLayers } from '../../recipe/tree.ts';
import { copyName } from './copy-name.ts';
import { pathTo, withLayers, withValue } from './edits.ts';

/** Masks that choose by the old name follow. A blank name is none. */
export function withName(recipe: Recipe, place: Place, typed: string): Recipe {
  const name = typed.trim() || undefined;
  const before = layerAt(recipe.layers, place)?.name;
  if (name === before) return recipe;
  if (name && allLayers(recipe.layers).some(({ layer }) => layer.name === name))
    throw new InputError(`Another layer is already called ${quote(name)}. Choose another name.`);
  // Up to this layer, its name can only have meant a field.
  const earlier = withMadeBefore(recipe).filter(({ made }) => !made.layers.includes(before ?? ''));
  const spared = new Set<unknown>(earlier.map(({ layer }) => layer.mask));
  const followed = name && before ? withFieldsRenamed(recipe, new Map([[before, name]]), spared) : recipe;
  return withValue(followed, pathTo(place, 'name'), name);
}

/** The copy follows the original. It and the layers in it get names that are free, which its own masks then use. */
export function withDuplicate(recipe: Recipe, place: Place): Recipe {
  const taken = allLayers(recipe.layers).flatMap(({ layer }) => layer.name ?? []);
  const renamed = new Map<string, string>();
  const original = layerAt(recipe.layers, place) as Layer;
  const [copy] = mapLayers([original], (layer) => {
    if (!layer.name) return { ...layer };
    const name = copyName(layer.name, [...taken, ...renamed.values()]);
    renamed.set(layer.name, name);
    return { ...layer, name };
  });
  renamed.delete(original.name ?? '');
  return withLayers(recipe, spliceLayers(recipe.layers, place, 1, original, withFieldsRenamed(copy, renamed)));
}

/** Puts a layer into a new group, where it stood. */
export function withGroupAround(recipe: Recipe, place: Place): Recipe {
  const group = parseLayer({ type: 'group' }, pathOf(place), recipe.version);
  const layers = [layerAt(recipe.layers, place) as Layer];
  return withLayers(recipe, spliceLayers(recipe.layers, place, 1, { ...group, layers } as Layer));
}

/** A group's layers take its place. Those of a muted group stay silent. */
export function withUngrouped(recipe: Recipe, place: Place): Recipe {
  const group = layerAt(recipe.layers, place) as Layer;
  const layers = (heldBy(group) ?? []).map((layer) => (group.muted ? { ...layer, muted: true } : layer));
  return withLayers(recipe, spliceLayers(recipe.layers, place, 1, ...layers));
}

/** The gap one row up or down: past a neighbour, into an unfolded group or out of this one. None at the recipe's ends. */
export function gapBeside(
  layers: Layer[],
  place: Place,
  step: -1 | 1,
  isFolded: (group: Place) => boolean,
): Place | undefined {
  const beside = (of: Place): Place => (step < 0 ? of : shifted(of, 1));
  const next = shifted(place, step);
  const neighbour = layerAt(layers, next);
  if (!neighbour) return place.length > 1 ? beside(place.slice(0, -1)) : undefined;
  const held = heldBy(neighbour);
  return held && !isFolded(next) ? [...next, step < 0 ? held.length : 0] : beside(next);
}

export function shifted(place: Place, by: number): Place {
  return place.with(-1, place[place.length - 1] + by);
}

/** Reaches every mask, wherever it is. What has none to change stays the same object. */
function withFieldsRenamed<Value>(value: Value, names: Map<string, string>, spared?: Set<unknown>): Value {
  if (typeof value !== 'object' || value === null || spared?.has(value)) return value;
  const { by, name } = value as { by?: string; name?: string };
  if (by === 'field' && name && names.has(name)) return { ...value, name: names.get(name) };
  const changes = Object.entries(value).flatMap(([key, child]) => {
    const next = withFieldsRenamed(child, names, spared);
    return next === child ? [] : [[key, next]];
  });
  if (changes.length === 0) return value;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, Object.fromEntries(changes));
}
