// What a recipe has placed on the land, as its layers' definitions tell it.
import { type Layer, paramsOf } from '../../../layers/index.ts';
import { surfaceMaskParam } from '../../../layers/masks/mask.ts';
import type { Shape } from '../../../params/outline.ts';
import { type ListParam, labelOf, membersOf, type NumberParam, type Params } from '../../../params/params.ts';
import { gridOfRecipe, type Recipe } from '../../../recipe/schema.ts';
import { allLayers, isSamePlace, type Place } from '../../../recipe/tree.ts';
import type { Point } from '../../../scene/lens.ts';
import { extentOf } from '../../../terrain/heightfield.ts';
import { type Path, pathTo, valueIn } from '../../state/edits.ts';
import type { ListEntry } from '../../state/mask-edits.ts';

export type Values = Record<string, unknown>;

/** A number that can be dragged. */
export interface Knob {
  name: string;
  role: NonNullable<NumberParam['handle']>;
  param: NumberParam;
  /** Absent where the recipe leaves it to the layer. */
  value?: number;
}

export interface Vertex extends Point {
  knobs: Knob[];
}

/** A line, a polygon, or a single position. */
export interface Figure {
  /** The same for as long as the figure stays where it is in the recipe. */
  id: string;
  label: string;
  /** Absent in the mask of a material or a kind of scatter. */
  layer?: Place;
  /** The object that holds it, which is a layer, a mask term or an entry of a list, and the way there. */
  values: Values;
  path: Path;
  shape: Shape | 'point';
  /** The key of its points and their definition, unless it is a single position. */
  list?: string;
  param?: ListParam;
  points: Vertex[];
  /** Those of the whole figure. */
  knobs: Knob[];
}

export type LayerFigure = Figure & { layer: Place };

/** The figures of every layer, or of the one at `only`. */
export function figuresOf(recipe: Recipe, only?: Place): LayerFigure[] {
  const middle = middleOf(recipe);
  return allLayers(recipe.layers)
    .filter(({ place }) => !only || isSamePlace(place, only))
    .flatMap(({ layer, place }) => {
      const found = figuresIn(paramsOf(layer.type, recipe.version), layer, pathTo(place), nameOf(layer), middle);
      return found.map((figure) => ({ ...figure, layer: place, id: figure.path.join('.') }));
    });
}

/** The shapes in the mask of a material or a kind of scatter. A palette's own lists have none. */
export function figuresOfEntry(recipe: Recipe, { list, index }: ListEntry): Figure[] {
  const entry = valueIn(recipe, [list, index]) as Values | undefined;
  if (!entry) return [];
  const found = figuresIn({ mask: surfaceMaskParam }, entry, [list, index], String(entry.name), middleOf(recipe));
  return found.map((figure) => ({ ...figure, id: figure.path.join('.') }));
}

/** Whether it is a layer's own figure, or a mask's, and not one of many entries such as a meteor's strike. */
export function isDrawn({ path, layer }: Figure): boolean {
  return !layer || (path[2 * layer.length] ?? 'mask') === 'mask';
}

function middleOf(recipe: Recipe): Point {
  const { x, y } = extentOf(gridOfRecipe(recipe));
  return { x: x / 2, y: y / 2 };
}

function nameOf({ name, type }: Layer): string {
  return name || labelOf(type);
}

function figuresIn(
  params: Params,
  values: Values,
  path: Path,
  label: string,
  middle: Point,
): Omit<Figure, 'id' | 'layer'>[] {
  const knobs = knobsOf(params, values);
  const own = { label, values, path, knobs };
  // A layer without a position stands in the middle if it has a size, and otherwise covers the map.
  const isPlaced = values.x !== undefined || knobs.some(({ role, value }) => isSize(role) && value !== undefined);
  const { x = middle.x, y = middle.y } = values as Partial<Point>;
  const hasPosition = params.x?.kind === 'number' && params.x.axis && isPlaced;
  const inner = Object.entries(params).flatMap(([name, param]) => {
    const value = values[name];
    if (value === undefined) return [];
    if (param.kind === 'group')
      return figuresIn(param.members, value as Values, [...path, name], `${label}, ${name}`, middle);
    if (param.kind === 'variants')
      return ([value].flat() as Values[]).flatMap((term, index) => {
        const place = Array.isArray(value) ? [...path, name, index] : [...path, name];
        return figuresIn(membersOf(param, term), term, place, `${label}, ${term[param.key]} ${name}`, middle);
      });
    if (param.kind !== 'list') return [];
    const entries = value as (Values & Point)[];
    if (!param.shape)
      return entries.flatMap((entry, index) =>
        figuresIn(param.item, entry, [...path, name, index], `${label}, ${param.noun} ${index + 1}`, middle),
      );
    const points = entries.map((entry) => ({ x: entry.x, y: entry.y, knobs: knobsOf(param.item, entry) }));
    return [{ ...own, shape: param.shape, list: name, param, points }];
  });
  return hasPosition ? [{ ...own, shape: 'point', points: [{ x, y, knobs: [] }] }, ...inner] : inner;
}

export function isSize(role: Knob['role']): boolean {
  return role === 'radius' || role === 'width';
}

function knobsOf(params: Params, values: Values): Knob[] {
  return Object.entries(params).flatMap(([name, param]) =>
    param.kind === 'number' && param.handle
      ? [{ name, role: param.handle, param, value: values[name] as number | undefined }]
      : [],
  );
}
