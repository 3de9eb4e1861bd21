// Edits that name, copy, group and reorder layers.
import type { Layer } from '../../layers/index.ts';
import { parseLayer, type Recipe } from '../../recipe/schema.ts';
import { allLayers, heldBy, layerAt, mapLayers, type Place, pathOf, spliceLayers } from '../../recipe/tree.ts';
import { copyName } from './copy-name.ts';
import { withLayers } from './edits.ts';

/** The copy follows the original. It and the layers in it get names that are free. */
export function withDuplicate(recipe: Recipe, place: Place): Recipe {
  const taken = allLayers(recipe.layers).flatMap(({ layer }) => layer.name ?? []);
  const original = layerAt(recipe.layers, place) as Layer;
  const [copy] = mapLayers([original], (layer) => {
    if (!layer.name) return { ...layer };
    const name = copyName(layer.name, taken);
    taken.push(name);
    return { ...layer, name };
  });
  return withLayers(recipe, spliceLayers(recipe.layers, place, 1, original, copy));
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
