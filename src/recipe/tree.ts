// A recipe's layers as a tree, in which groups hold others.
import type { Layer } from '../layers/index.ts';
import { quote } from '../params/input-error.ts';

/** A layer's index in the recipe, then in each group on the way down to it. */
export type Place = readonly number[];

export function heldBy(layer: Layer): Layer[] | undefined {
  return 'layers' in layer ? layer.layers : undefined;
}

/** Every layer in the order in which they act: a group comes before those that it holds. */
export function allLayers(layers: readonly Layer[], within: Place = []): { layer: Layer; place: Place }[] {
  return layers.flatMap((layer, index) => {
    const place = [...within, index];
    return [{ layer, place }, ...allLayers(heldBy(layer) ?? [], place)];
  });
}

export function layerAt(layers: readonly Layer[], [index, ...rest]: Place): Layer | undefined {
  const layer = layers[index];
  return layer && rest.length > 0 ? layerAt(heldBy(layer) ?? [], rest) : layer;
}

/** The tree with each layer replaced, innermost first. */
export function mapLayers(layers: readonly Layer[], replace: (layer: Layer) => Layer): Layer[] {
  return layers.map((layer) =>
    replace('layers' in layer ? { ...layer, layers: mapLayers(layer.layers, replace) } : layer),
  );
}

/** The tree with `count` layers from `place` on replaced by `added`, as `toSpliced` does. */
export function spliceLayers(
  layers: readonly Layer[],
  [index, ...rest]: Place,
  count: number,
  ...added: Layer[]
): Layer[] {
  const layer = layers[index];
  if (rest.length === 0 || !('layers' in layer)) return layers.toSpliced(index, count, ...added);
  return layers.with(index, { ...layer, layers: spliceLayers(layer.layers, rest, count, ...added) });
}

/** As messages give it: `layers[2].layers[0]`. */
export function pathOf(place: Place): string {
  return place.map((index) => `layers[${index}]`).join('.');
}

/** Ends a message that gives a layer's place, if the layer has a name. */
export function inLayer(name: unknown): string {
  return typeof name === 'string' && name !== '' ? ` (in ${quote(name)})` : '';
}

/** Whether `place` is `outer`, or lies in it. */
export function isWithin(place: Place, outer: Place): boolean {
  return outer.every((index, depth) => place[depth] === index);
}

export function isSamePlace(a: Place | undefined, b: Place | undefined): boolean {
  return a?.join() === b?.join();
}
