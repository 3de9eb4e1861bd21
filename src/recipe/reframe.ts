// Moves a map's edges over the ground. Whatever was placed on it stays on the same ground, as far as that is still there.
import { type Layer, paramsOf } from '../layers/index.ts';
import { faultOf, type Shape } from '../params/outline.ts';
import { membersOf, type Params } from '../params/params.ts';
import { clamp, length, lerp } from '../terrain/exact-math.ts';
import { extentOf } from '../terrain/heightfield.ts';
import { gridOfRecipe, parseRecipe, type Recipe } from './schema.ts';
import { mapSurfaceEntries, type SurfaceEntry } from './surface-lists.ts';
import { mapLayers } from './tree.ts';

type Axis = 'x' | 'y';
type Point = Record<Axis, number>;
type Values = Record<string, unknown>;

/** The new map's corner and sides, in shares of the old map's sides. */
export type Frame = Record<Axis | 'width' | 'height', number>;

export interface Reframed {
  recipe: Recipe;
  /** The layers, materials and kinds of scatter that reach past the new edges, as they were. */
  cut: (Layer | SurfaceEntry)[];
}

const AXES = ['x', 'y'] as const;

/** No layer is removed. Figures end at the edge, single points past it go, and a layer whose centre is past it is muted. */
export function reframed(recipe: Recipe, grid: Pick<Recipe, 'size' | 'extent'>, frame: Frame): Reframed {
  const [from, to] = [recipe, grid].map((each) => extentOf(gridOfRecipe(each)));
  const sides = { x: frame.width, y: frame.height };
  const shift = (value: number, axis: Axis): number =>
    Number((((value / from[axis] - frame[axis]) / sides[axis]) * to[axis]).toFixed(decimalsFor(to[axis])));
  const cut: Reframed['cut'] = [];

  const carry = <Owner extends Layer | SurfaceEntry>(owner: Owner, params: Params): Owner => {
    let isCut = false;
    const walk = (members: Params, values: Values): Values => {
      const next = { ...values };
      for (const [name, param] of Object.entries(members)) {
        const value = values[name];
        if (param.kind === 'number' && param.axis && (value !== undefined || isCentred(values))) {
          next[name] = shift((value as number | undefined) ?? from[param.axis] / 2, param.axis);
        } else if (value === undefined) continue;
        else if (param.kind === 'path') next[name] = (value as number[]).map((at, i) => shift(at, AXES[i % 2]));
        else if (param.kind === 'variants') {
          const term = (item: Values): Values => held(walk(membersOf(param, item), item), membersOf(param, item));
          next[name] = Array.isArray(value) ? value.map(term) : term(value as Values);
        } else if (param.kind === 'list') {
          const items = (value as Values[]).map((item) => walk(param.item, item));
          const fits = !isPlaced(param.item) || (items as Point[]).every((item) => isOn(item, to));
          next[name] = fits ? items : within(items as Point[], to, param.shape);
          isCut ||= !fits;
        }
      }
      return next;
    };
    const held = (values: Values, members: Params): Values => {
      if (!isPlaced(members) || values.x === undefined || isOn(values as Point, to)) return values;
      isCut = true;
      return { ...values, ...onto(values as Point, to) };
    };
    const moved = walk(params, owner as Values);
    const kept = held(moved, params);
    if (isCut) cut.push(owner);
    return (kept === moved ? kept : { ...kept, muted: true }) as Owner;
  };

  const layers = mapLayers(recipe.layers, (layer) => carry(layer, paramsOf(layer, recipe.version)));
  const lists = mapSurfaceEntries(recipe, carry);
  return { recipe: parseRecipe({ ...recipe, size: grid.size, extent: grid.extent, layers, ...lists }), cut };
}

/** Enough for a millionth of the map. */
function decimalsFor(extent: number): number {
  return Math.max(0, 7 - String(Math.round(extent)).length);
}

function isPlaced({ x }: Params): boolean {
  return x?.kind === 'number' && x.axis !== undefined;
}

/** Without a position it stands in the middle of the map, unless it is an import that covers the map. */
function isCentred({ type, x, y, size }: Values): boolean {
  return type !== 'import' || (x ?? y ?? size) !== undefined;
}

function isOn({ x, y }: Point, extent: Point): boolean {
  return x >= 0 && y >= 0 && x <= extent.x && y <= extent.y;
}

function onto({ x, y }: Point, extent: Point): Point {
  return { x: clamp(x, 0, extent.x), y: clamp(y, 0, extent.y) };
}

/** Of a line that leaves the map and comes back, the longest part is kept. */
function within(points: Point[], extent: Point, shape?: Shape): Point[] {
  if (!shape) return points.filter((point) => isOn(point, extent));
  let parts = [points];
  for (const axis of AXES) {
    for (const depthOf of [(point: Point) => point[axis], (point: Point) => extent[axis] - point[axis]]) {
      parts = parts.flatMap((part) =>
        shape === 'line' ? runsOf(part, depthOf) : [runsOf([...part, ...part.slice(0, 1)], depthOf).flat()],
      );
    }
  }
  const [longest = []] = parts.sort((a, b) => lengthOf(b) - lengthOf(a));
  const kept = longest
    .map((point) => ({ ...point, ...onto(point, extent) }))
    .filter(({ x, y }, index, all) => all.findIndex((other) => other.x === x && other.y === y) === index);
  return faultOf(shape, kept) ? [] : kept;
}

/** The stretches of a line that lie inside one edge, where `depthOf` is 0 or more. */
function runsOf(points: Point[], depthOf: (point: Point) => number): Point[][] {
  const runs: Point[][] = [[]];
  for (const [index, point] of points.entries()) {
    const [before, depth] = [points[index - 1] ?? point, depthOf(point)];
    if (depthOf(before) < 0 !== depth < 0) {
      if (depth >= 0) runs.push([]);
      runs[runs.length - 1].push(between(before, point, depthOf(before) / (depthOf(before) - depth)));
    }
    if (depth >= 0) runs[runs.length - 1].push(point);
  }
  return runs;
}

/** A point may also have a height or a width. */
function between(from: Record<string, number>, to: Record<string, number>, share: number): Point {
  const names = Object.keys(from).filter((name) => from[name] !== undefined);
  return Object.fromEntries(
    names.map((name) => [name, Number(lerp(from[name], to[name] ?? from[name], share).toPrecision(7))]),
  ) as Point;
}

function lengthOf(points: Point[]): number {
  return points.slice(1).reduce((sum, { x, y }, index) => sum + length(x - points[index].x, y - points[index].y), 0);
}
