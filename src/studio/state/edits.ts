// Every edit makes a new recipe, and throws an InputError instead if that recipe would be invalid.
import { definitionOf, type Layer, paramsOf } from '../../layers/index.ts';
import {
  gridOfRecipe,
  type LayerInput,
  parseLayer,
  parseRecipe,
  type Recipe,
  sizeOfGrid,
} from '../../recipe/schema.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { extentOf, regrid } from '../../terrain/heightfield.ts';
import type { Params } from '../../terrain/params.ts';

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
  if (key === 'extent') return keepingPlaces(recipe, next);
  if (key === 'layers' && path.length === 3) {
    // One end of a range pushes the other along, so that a slider never sticks.
    const layer = next.layers[Number(index)] as unknown as Holder;
    for (const [low, high] of definitionOf(next.layers[Number(index)].type).ordered ?? []) {
      if (Number(layer[low]) > Number(layer[high])) layer[name === low ? high : low] = value;
    }
  }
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
  return withLayers(recipe, recipe.layers.toSpliced(at, 0, parseLayer({ ...input, seed }, `layers[${at}]`)));
}

/** Adds an entry to a list of the last layer, if that layer has these `settings`, or else to a new layer on top. */
export function withEntry(recipe: Recipe, settings: LayerInput, list: string, entry: object): Recipe {
  const last: Holder | undefined = recipe.layers.at(-1);
  const fits = last && !last.muted && Object.entries(settings).every(([name, value]) => last[name] === value);
  if (!fits) return withNewLayer(recipe, { ...settings, [list]: [entry] });
  const entries = [...(last[list] as object[]), entry];
  const index = recipe.layers.length - 1;
  return withLayers(recipe, recipe.layers.with(index, parseLayer({ ...last, [list]: entries }, `layers[${index}]`)));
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

export function longerSide(recipe: Recipe): number {
  const { width, height } = gridOfRecipe(recipe);
  return Math.max(width, height);
}

/** The same ground with `samples` along its longer side. */
export function withSamples(recipe: Recipe, samples: number): Recipe {
  return keepingPlaces(recipe, { ...recipe, size: sizeOfGrid(regrid(gridOfRecipe(recipe), samples - 1)) });
}

/** Moves every position with the map's edges, so that none is left outside them. */
function keepingPlaces(before: Recipe, after: Recipe): Recipe {
  checked({ ...after, layers: [] });
  const [from, to] = [before, after].map((recipe) => extentOf(gridOfRecipe(recipe)));
  if (from.x === to.x && from.y === to.y) return after;
  const move = (value: number, axis: 'x' | 'y'): number =>
    Math.min(to[axis], Number(((value / from[axis]) * to[axis]).toPrecision(7)));
  const moved = (params: Params, values: Holder): Holder => {
    const entries = Object.entries(values).map(([name, value]) => {
      const param = params[name];
      if (param?.kind === 'number' && param.axis) return [name, move(value as number, param.axis)];
      if (param?.kind === 'path') return [name, (value as number[]).map((at, i) => move(at, i % 2 ? 'y' : 'x'))];
      return [name, param?.kind === 'list' ? (value as Holder[]).map((item) => moved(param.item, item)) : value];
    });
    return Object.fromEntries(entries);
  };
  return withLayers(
    after,
    after.layers.map((layer) => moved(paramsOf(layer.type), { ...layer }) as unknown as Layer),
  );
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
