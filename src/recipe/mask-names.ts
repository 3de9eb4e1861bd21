// The names that a mask's `field` terms may give, which depend on the layers before it.
import { definitionOf, type Layer } from '../layers/index.ts';
import { WATER } from '../layers/masks/field.ts';
import { type Mask, namesReadBy, termsOf } from '../layers/masks/mask.ts';
import { InputError, quote } from '../params/input-error.ts';
import type { Recipe } from './schema.ts';
import { surfaceEntries } from './surface-lists.ts';
import { heldBy, isSamePlace, type Place, pathOf } from './tree.ts';

/** What the layers before some place have made, muted ones included. A layer's name hides a field of that name. */
export interface Made {
  layers: readonly string[];
  fields: readonly string[];
}

const MOST_LISTED = 20;
const WATERS = [WATER, 'running'];

/** Every layer, with what is made before it. A group is made once its layers are. */
export function withMadeBefore(recipe: Recipe): { layer: Layer; place: Place; made: Made }[] {
  return walkLayers(recipe).found;
}

/** What the masks of materials and scatter may name. */
export function madeByAll(recipe: Recipe): Made {
  return walkLayers(recipe).made;
}

function walkLayers(recipe: Recipe): { found: ReturnType<typeof withMadeBefore>; made: Made } {
  const walk = (layers: Layer[], within: Place, before: Made): Made =>
    layers.reduce((made, layer, index) => {
      const place = [...within, index];
      found.push({ layer, place, made });
      const { writes = [], water, holds } = definitionOf(layer, recipe.version);
      const inner = walk(heldBy(layer) ?? [], place, made);
      const leavesWater = holds?.startsFlat(layer as never);
      const kept = inner.fields.filter((name) => !leavesWater || !WATERS.includes(name));
      const waters = water === 'running' ? WATERS : water ? [WATER] : [];
      return {
        layers: layer.name ? [...inner.layers, layer.name] : inner.layers,
        fields: [...new Set([...made.fields, ...kept, ...waters, ...writes])],
      };
    }, before);
  const found: ReturnType<typeof withMadeBefore> = [];
  const made = walk(recipe.layers, [], { layers: [], fields: recipe.seaLevel === undefined ? [] : [WATER] });
  return { found, made };
}

export function madeBefore(recipe: Recipe, place: Place): Made {
  return withMadeBefore(recipe).find((each) => isSamePlace(each.place, place))?.made ?? { layers: [], fields: [] };
}

export function namesIn({ layers, fields }: Made): string[] {
  return [...new Set([...layers, ...fields])];
}

/** Of the names that a layer's mask reads, those of layers. */
export function layersReadBy({ mask }: Layer, made: Made): string[] {
  return namesReadBy(mask).filter((name) => made.layers.includes(name));
}

/** Whether the layer's mask, or that of one which it holds, may look at water. */
export function readsWater(layer: Layer): boolean {
  return namesReadBy(layer.mask).some((name) => WATERS.includes(name)) || (heldBy(layer) ?? []).some(readsWater);
}

/** A mask's term that names nothing. */
export class UnmadeNameError extends InputError {
  readonly place: Place;
  readonly unmade: string;

  constructor(message: string, place: Place, unmade: string) {
    super(message);
    this.place = place;
    this.unmade = unmade;
  }
}

export function checkMaskNames(recipe: Recipe): void {
  for (const { layer, place, made } of withMadeBefore(recipe)) {
    const { name, path } = unmadeIn(layer.mask, made) ?? {};
    if (name === undefined) continue;
    const owner = layer.name ? quote(layer.name) : layer.type;
    throw new UnmadeNameError(
      `${pathOf(place)}${path} must be a field or a layer that comes earlier, but no earlier layer makes ${quote(name)} (in ${owner}). ${available(made)}`,
      place,
      name,
    );
  }
  const made = madeByAll(recipe);
  for (const { entry, path: owner } of surfaceEntries(recipe)) {
    const { name, path } = unmadeIn(entry.mask, made) ?? {};
    if (name === undefined) continue;
    throw new InputError(
      `${owner}${path} must be a field or a named layer, but no layer makes ${quote(name)} (in ${quote(entry.name)}). ${available(made)}`,
    );
  }
}

/** The first name that a mask gives in vain, and its path from the mask's owner. */
export function unmadeIn(mask: Mask | undefined, made: Made): { name: string; path: string } | undefined {
  for (const [index, term] of termsOf(mask).entries()) {
    if (term.by !== 'field' || made.layers.includes(term.name) || made.fields.includes(term.name)) continue;
    return { name: term.name, path: `.mask${Array.isArray(mask) ? `[${index}]` : ''}.name` };
  }
  return undefined;
}

function available(made: Made): string {
  const names = namesIn(made);
  const listed = names.slice(-MOST_LISTED).map(quote).join(', ') + (names.length > MOST_LISTED ? ' and more' : '');
  return `Available: ${listed || 'none'}.`;
}
