// Every edit makes a new recipe, and throws an InputError instead if that recipe would be invalid.
import { isBlended } from '../../layers/blend.ts';
import { definitionOf, type Layer } from '../../layers/index.ts';
import { InputError, quote } from '../../params/input-error.ts';
import { labelOf } from '../../params/params.ts';
import { madeByAll, UnmadeNameError, unmadeIn } from '../../recipe/mask-names.ts';
import { reshaped } from '../../recipe/resize.ts';
import { gridOfRecipe, type LayerInput, parseLayer, parseRecipe, type Recipe } from '../../recipe/schema.ts';
import { surfaceEntries } from '../../recipe/surface-lists.ts';
import { allLayers, isWithin, layerAt, type Place, pathOf, spliceLayers } from '../../recipe/tree.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import { placeForNew } from './layer-order.ts';

/** The most samples along a side that the studio evaluates. */
export const STUDIO_MAX_SIZE = 4097;
export const STUDIO_SIZES = [65, 129, 257, 513, 1025, 2049, STUDIO_MAX_SIZE];

export type Path = readonly (string | number)[];
type Holder = Record<string | number, unknown>;

export function valueIn(recipe: Recipe, path: Path): unknown {
  return path.reduce<unknown>((holder, key) => (holder as Holder | undefined)?.[key], recipe);
}

/** The path of a layer, or of a value in it. */
export function pathTo(place: Place, ...keys: Path): Path {
  return [...place.flatMap((index) => ['layers', index]), ...keys];
}

/** Sets one value; `undefined` removes it. */
export function withValue(recipe: Recipe, path: Path, value: unknown): Recipe {
  const next = replaced(recipe, path, value) as Recipe;
  if (path[0] === 'extent') return reshaped(recipe, { extent: next.extent });
  // One end of a range pushes the other along, so that a slider never sticks.
  const holder = valueIn(next, path.slice(0, -1)) as Holder;
  const ranges = path.at(-3) === 'layers' ? definitionOf((holder as Layer).type, next.version).ordered : undefined;
  for (const [low, high] of ranges ?? (path.includes('mask') ? [['min', 'max']] : [])) {
    if (Number(holder[low]) > Number(holder[high])) holder[path.at(-1) === low ? high : low] = value;
  }
  return checked(next);
}

export function withLayers(recipe: Recipe, layers: Layer[]): Recipe {
  return checked({ ...recipe, layers });
}

/**
 * Inserts a layer, where it belongs unless `at` says otherwise. It gets a seed that no other of its type has, so that
 * two alike do not draw the same features.
 */
export function withNewLayer(recipe: Recipe, input: LayerInput, at = placeForNew(recipe, input.type)): Recipe {
  const taken = new Set(allLayers(recipe.layers).map(({ layer }) => layer.type === input.type && layer.seed));
  let seed = 0;
  while (taken.has(seed)) seed++;
  const layer = parseLayer({ ...input, seed }, pathOf(at), recipe.version);
  return withLayers(recipe, spliceLayers(recipe.layers, at, 0, layer));
}

/** Adds an entry to a list of the last layer, if that layer has these `settings`, or else to a new layer on top. */
export function withEntry(recipe: Recipe, settings: LayerInput, list: string, entry: object): Recipe {
  const last: Holder | undefined = recipe.layers.at(-1);
  const fits =
    last && !last.muted && !isBlended(last) && Object.entries(settings).every(([name, value]) => last[name] === value);
  if (!fits) return withNewLayer(recipe, { ...settings, [list]: [entry] }, [recipe.layers.length]);
  const entries = [...(last[list] as object[]), entry];
  const index = recipe.layers.length - 1;
  return withLayers(
    recipe,
    recipe.layers.with(index, parseLayer({ ...last, [list]: entries }, `layers[${index}]`, recipe.version)),
  );
}

/** A position with the few digits that keep a link short, and surely on the map. */
export function positionOn(recipe: Recipe, { x, y }: { x: number; y: number }): { x: number; y: number } {
  const extent = extentOf(gridOfRecipe(recipe));
  const decimals = clamp(5 - Math.ceil(Math.log10(recipe.extent)), 0, 12);
  return { x: clamp(Number(x.toFixed(decimals)), 0, extent.x), y: clamp(Number(y.toFixed(decimals)), 0, extent.y) };
}

/** `to` is a gap in the recipe as it stands: the place of the layer to go before, or the one past a list's end. */
export function withLayerMoved(recipe: Recipe, from: Place, to: Place): Recipe {
  if (isWithin(to, from)) return recipe;
  const last = from.length - 1;
  const shifts = isWithin(to, from.slice(0, last)) && to[last] > from[last];
  const others = spliceLayers(recipe.layers, from, 1);
  const layer = layerAt(recipe.layers, from) as Layer;
  return withLayers(recipe, spliceLayers(others, shifts ? to.with(last, to[last] - 1) : to, 0, layer));
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}

function checked(recipe: Recipe): Recipe {
  try {
    parseRecipe(recipe);
    return recipe;
  } catch (error) {
    if (!(error instanceof UnmadeNameError)) throw unmadeOnSurface(recipe) ?? error;
    const { name, type } = layerAt(recipe.layers, error.place) as Layer;
    throw new InputError(
      `The mask of ${quote(name || labelOf(type))} needs ${quote(error.unmade)} to come before it, so nothing was changed. Change that mask first.`,
    );
  }
}

function unmadeOnSurface(recipe: Recipe): InputError | undefined {
  for (const { entry } of surfaceEntries(recipe)) {
    const { name } = unmadeIn(entry.mask, madeByAll(recipe)) ?? {};
    if (name !== undefined)
      return new InputError(
        `The mask of ${quote(entry.name)} needs ${quote(name)}, so nothing was changed. Change that mask first.`,
      );
  }
  return undefined;
}

function replaced(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  const child = rest.length > 0 ? replaced((holder as Holder)[key], rest, value) : value;
  if (Array.isArray(holder))
    return child === undefined ? holder.toSpliced(Number(key), 1) : holder.with(Number(key), child);
  const copy = { ...(holder as Holder), [key]: child };
  if (child === undefined) delete copy[key];
  return copy;
}
