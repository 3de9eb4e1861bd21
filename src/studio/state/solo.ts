// What the view shows of a recipe while one layer is soloed. The others are muted, so that every place stays.
import type { Layer } from '../../layers/index.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { allLayers, heldBy, isWithin, layerAt, type Place } from '../../recipe/tree.ts';

/** The types that make ground of their own. */
const MAKERS = ['hills', 'deposition', 'faults', 'noise', 'jitter', 'import', 'ridge', 'landform'];
/** The masks that choose the same ground whatever came before. */
const BLIND_MASKS = ['noise', 'circle', 'polygon', 'gradient', 'painted', 'image'];

/** Whether a layer makes sense on flat ground. One that does not is shown with all that comes before it. */
export function standsAlone(layers: Layer[], place: Place): boolean {
  const chain = place.map((_, depth) => layerAt(layers, place.slice(0, depth + 1)) as Layer);
  const layer = chain[chain.length - 1];
  const readsFields = allLayers([layer]).some((each) => kindsOfMask(each.layer).includes('field'));
  return makesGround(layer) && chain.every(hasBlindMask) && !readsFields;
}

/** Tells of any place whether soloing `solo` hides it. */
export function hiddenBySolo(layers: Layer[], solo: Place): (place: Place) => boolean {
  const alone = standsAlone(layers, solo);
  return (place) => {
    if (isWithin(place, solo) || isWithin(solo, place)) return false;
    const fork = place.findIndex((index, depth) => index !== solo[depth]);
    return alone || place[fork] > solo[fork];
  };
}

export function soloed(recipe: Recipe, solo: Place): Recipe {
  if (!layerAt(recipe.layers, solo)) return recipe;
  const alone = standsAlone(recipe.layers, solo);
  const isHidden = hiddenBySolo(recipe.layers, solo);
  const shown = (layers: Layer[], within: Place): Layer[] =>
    layers.map((layer, index) => {
      const place = [...within, index];
      if (isHidden(place)) return { ...layer, muted: true };
      if (!isWithin(solo, place)) return layer;
      if (layer.type !== 'group') return { ...layer, muted: false };
      // Against flat ground, `min` and `max` would cut half of it away.
      return { ...layer, muted: false, blend: alone ? 'through' : layer.blend, layers: shown(layer.layers, place) };
    });
  const { seaLevel: _, ...dry } = recipe;
  return { ...(alone ? dry : recipe), layers: shown(recipe.layers, []) };
}

function makesGround(layer: Layer): boolean {
  if (layer.type === 'group' && layer.blend !== 'through') return true;
  const first = heldBy(layer)?.find(({ muted }) => !muted);
  return first ? makesGround(first) && hasBlindMask(first) : MAKERS.includes(layer.type);
}

function hasBlindMask(layer: Layer): boolean {
  return kindsOfMask(layer).every((by) => BLIND_MASKS.includes(by));
}

function kindsOfMask({ mask }: Layer): string[] {
  return [mask ?? []].flat().map(({ by }) => by);
}
