// Edits of a figure. Each makes a new recipe, or throws an InputError if the figure would be invalid.
import { gridOfRecipe, type Recipe } from '../../../recipe/schema.ts';
import type { Point } from '../../../scene/lens.ts';
import { clamp } from '../../../terrain/exact-math.ts';
import { extentOf } from '../../../terrain/heightfield.ts';
import { positionOn, valueIn, withValue } from '../../state/edits.ts';
import type { Figure, Knob, Values } from './figures.ts';
import { distance, nearestSide, plus, roundedTo, sidesOf } from './geometry.ts';

export const FEWEST_POINTS = { point: 1, line: 2, polygon: 3 };

export function withPointAt(recipe: Recipe, figure: Figure, index: number, to: Point): Recipe {
  const entries = entriesOf(figure);
  return withEntries(recipe, figure, entries.with(index, { ...entries[index], ...positionOn(recipe, to) }));
}

/** The figure stops at the map's edge, and keeps its shape. */
export function withFigureMoved(recipe: Recipe, figure: Figure, by: Point): Recipe {
  const extent = extentOf(gridOfRecipe(recipe));
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const values = figure.points.map((point) => point[axis]);
    return clamp(by[axis], -Math.min(...values), extent[axis] - Math.max(...values));
  });
  const moved = (entry: Values, index: number): Values => ({
    ...entry,
    ...positionOn(recipe, plus(figure.points[index], { x, y })),
  });
  return withEntries(recipe, figure, entriesOf(figure).map(moved));
}

/** Sets a knob of the whole figure, or of the point at `index`. */
export function withKnob(recipe: Recipe, figure: Figure, knob: Knob, value: number, index?: number): Recipe {
  const change = { [knob.name]: allowed(knob, value) };
  if (index === undefined) return withValue(recipe, figure.path, { ...figure.values, ...change });
  const entries = entriesOf(figure);
  return withEntries(recipe, figure, entries.with(index, { ...entries[index], ...change }));
}

/** Adds to that knob of every point. */
export function withPointsRaised(recipe: Recipe, figure: Figure, knob: Knob, by: number): Recipe {
  const raised = (entry: Values): Values => ({
    ...entry,
    [knob.name]: allowed(knob, roundedTo(Number(entry[knob.name] ?? 0) + by, 1e-6)),
  });
  return withEntries(recipe, figure, entriesOf(figure).map(raised));
}

/** The new point comes at `index`, and takes its height and the like from its neighbours. */
export function withPointInserted(recipe: Recipe, figure: Figure, index: number, at: Point): Recipe {
  const entries = entriesOf(figure);
  const last = entries.length - 1;
  const [before, after] = [index - 1, index].map((near) =>
    figure.shape === 'polygon' ? (near + entries.length) % entries.length : clamp(near, 0, last),
  );
  const [toBefore, toAfter] = [before, after].map((near) => distance(figure.points[near], at));
  const entry: Values = { ...entries[before], ...positionOn(recipe, at) };
  for (const { name, value } of figure.points[before].knobs) {
    const next = entries[after][name];
    if (value === undefined || typeof next !== 'number' || next === value) continue;
    entry[name] = Number((value + (next - value) * (toBefore / (toBefore + toAfter) || 0)).toPrecision(3));
  }
  return withEntries(recipe, figure, entries.toSpliced(index, 0, entry));
}

/** Where a point belongs that is put beside the figure: in the nearest side, or past an end of a line. */
export function indexFor({ points, shape }: Figure, at: Point): number {
  const { index, share } = nearestSide(sidesOf(points, shape === 'polygon'), at);
  if (shape === 'line' && index === 0 && share === 0) return 0;
  return shape === 'line' && index === points.length - 2 && share === 1 ? points.length : index + 1;
}

export function canTakePoint({ points, param }: Figure): boolean {
  return points.length < (param?.maxLength ?? 0);
}

export function canSparePoint({ points, shape }: Figure): boolean {
  return points.length > FEWEST_POINTS[shape];
}

export function withoutPoint(recipe: Recipe, figure: Figure, index: number): Recipe {
  return withEntries(recipe, figure, entriesOf(figure).toSpliced(index, 1));
}

/** Removes the layer, the mask term or the entry that holds it. */
export function withoutFigure(recipe: Recipe, { path }: Figure): Recipe {
  const holder = path.slice(0, -1);
  const isWholeMask = holder.at(-1) === 'mask' && (valueIn(recipe, holder) as unknown[]).length === 1;
  return withValue(recipe, isWholeMask ? holder : path, undefined);
}

export function withEntries(recipe: Recipe, { path, values, list }: Figure, entries: object[]): Recipe {
  return withValue(recipe, path, list ? { ...values, [list]: entries } : entries[0]);
}

function entriesOf({ values, list }: Figure): Values[] {
  return list ? (values[list] as Values[]) : [values];
}

/** A turn goes round, and anything else stops at the end of its range. */
function allowed({ role, param: { min, max, slider } }: Knob, value: number): number {
  if (role !== 'turn') return clamp(value, min, max);
  const lowest = slider?.[0] ?? min;
  return clamp(value - 360 * Math.floor((value - lowest) / 360), min, max);
}
