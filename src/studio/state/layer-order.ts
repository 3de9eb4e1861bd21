// Where a new layer belongs: the land is sketched, then weathered, then watered, then built on.
import { isBlended } from '../../layers/blend.ts';
import { definitionOf, type Layer, type LayerType, type Version } from '../../layers/index.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { heldBy, type Place } from '../../recipe/tree.ts';

/** Layer types, and the definitions' stages for the types that are not listed. */
const ORDER = ['sketch', 'erosion', 'glacier', 'rock', 'detail', 'coast', 'rivers', 'stream', 'built', 'road'];

/** These act on the land as it is seen, roads and all. */
const LAST: LayerType[] = ['group', 'sculpt', 'meteors', 'flood', 'pour'];

interface Step {
  place: Place;
  ranks: number[];
}

/**
 * After the last layer of an earlier stage, and then before the first of a later one. A type with no stage goes as late
 * as it can without burying the streams, pads and roads that end the recipe.
 */
export function placeForNew({ layers, version }: Recipe, type: LayerType): Place {
  const rank = rankOf(type, version);
  if (LAST.includes(type)) return [layers.length];
  const steps = stepsIn(layers, version, []);
  const lastEarlier = steps.findLastIndex(({ ranks }) =>
    ranks.length > 0 ? ranks.every((other) => other < (rank < 0 ? ORDER.indexOf('stream') : rank)) : rank < 0,
  );
  const later = steps.slice(lastEarlier + 1).find(({ ranks }) => ranks.some((other) => other > rank));
  if (!later) return [layers.length];
  // Before a group, in preference to first in it.
  return later.place.slice(0, 1 + Math.max(0, later.place.findLastIndex(Boolean)));
}

function rankOf(type: LayerType, version: Version): number {
  return ORDER.indexOf(ORDER.includes(type) ? type : (definitionOf(type, version).stage ?? ''));
}

/** A group that only tidies the list is looked into. Any other would change what the new layer does. */
function stepsIn(layers: Layer[], version: Version, within: Place): Step[] {
  return layers.flatMap((layer, index) => {
    const place = [...within, index];
    const onlyTidies = layer.type === 'group' && layer.blend === 'through' && !layer.muted && !isBlended(layer);
    return onlyTidies ? stepsIn(layer.layers, version, place) : [{ place, ranks: ranksIn(layer, version) }];
  });
}

/** Some layers go last when they are added, and yet have a stage that others respect. */
function ranksIn(layer: Layer, version: Version): number[] {
  if (layer.type === 'group' && layer.blend !== 'through') return [];
  const held = heldBy(layer);
  if (held) return held.flatMap((each) => ranksIn(each, version));
  const rank = rankOf(layer.type, version);
  if (rank >= 0) return [rank];
  if (layer.type === 'thermal') return [ORDER.indexOf('erosion')];
  return definitionOf(layer.type, version).water ? [ORDER.indexOf('rivers')] : [];
}
