// Every edit makes a new recipe, and throws an InputError instead if that recipe would be invalid.
import { isBlended } from '../../layers/blend.ts';
import { definitionOf, type Layer } from '../../layers/index.ts';
import { reshaped } from '../../recipe/resize.ts';
import { gridOfRecipe, type LayerInput, parseLayer, parseRecipe, type Recipe } from '../../recipe/schema.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { extentOf } from '../../terrain/heightfield.ts';

/** The most samples along a side that the studio evaluates. */
export const STUDIO_MAX_SIZE = 4097;

export type Path = readonly (string | number)[];
type Holder = Record<string | number, unknown>;

export function valueIn(recipe: Recipe, path: Path): unknown {
  return path.reduce<unknown>((holder, key) => (holder as Holder | undefined)?.[key], recipe);
}

/** Sets one value; `undefined` removes it. */
export function withValue(recipe: Recipe, path: Path, value: unknown): Recipe {
  const next = replaced(recipe, path, value) as Recipe;
  const [key, index, name] = path;
  if (key === 'extent') return reshaped(recipe, { extent: next.extent });
  if (key === 'layers' && path.length === 3) {
    // One end of a range pushes the other along, so that a slider never sticks.
    const layer = next.layers[Number(index)] as unknown as Holder;
    for (const [low, high] of definitionOf(next.layers[Number(index)].type, next.version).ordered ?? []) {
      if (Number(layer[low]) > Number(layer[high])) layer[name === low ? high : low] = value;
    }
  }
  const mask = name === 'mask' && path.length === 4 ? next.layers[Number(index)].mask : undefined;
  if (mask && Number(mask.min) > Number(mask.max)) mask.min = mask.max = value as number;
  return checked(next);
}

export function withLayers(recipe: Recipe, layers: Layer[]): Recipe {
  return checked({ ...recipe, layers });
}

/** Inserts a layer with a seed that no other of its type has, so that two alike do not draw the same features. */
export function withNewLayer(recipe: Recipe, input: LayerInput, at = recipe.layers.length): Recipe {
  const taken = new Set(recipe.layers.filter((layer) => layer.type === input.type).map((layer) => layer.seed));
  let seed = 0;
  while (taken.has(seed)) seed++;
  return withLayers(
    recipe,
    recipe.layers.toSpliced(at, 0, parseLayer({ ...input, seed }, `layers[${at}]`, recipe.version)),
  );
}

/** Adds an entry to a list of the last layer, if that layer has these `settings`, or else to a new layer on top. */
export function withEntry(recipe: Recipe, settings: LayerInput, list: string, entry: object): Recipe {
  const last: Holder | undefined = recipe.layers.at(-1);
  const fits =
    last && !last.muted && !isBlended(last) && Object.entries(settings).every(([name, value]) => last[name] === value);
  if (!fits) return withNewLayer(recipe, { ...settings, [list]: [entry] });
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

export function withLayerMoved(recipe: Recipe, from: number, to: number): Recipe {
  return withLayers(recipe, recipe.layers.toSpliced(from, 1).toSpliced(to, 0, recipe.layers[from]));
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}

function checked(recipe: Recipe): Recipe {
  parseRecipe(recipe);
  return recipe;
}

function replaced(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  const child = rest.length > 0 ? replaced((holder as Holder)[key], rest, value) : value;
  if (Array.isArray(holder))
    return child === undefined ? holder.toSpliced(Number(key), 1) : holder.with(Number(key), child);
  const copy = { ...(holder as Holder), [key]: child };
  if (child === undefined) delete copy[key];
  return copy;
}
