// Lines and polygons that are valid from the start, and stay so as points are added.
import { type LayerType, paramsOf } from '../../layers/index.ts';
import type { Shape } from '../../params/outline.ts';
import { gridOfRecipe, type LayerInput, type Recipe } from '../../recipe/schema.ts';
import { allLayers } from '../../recipe/tree.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import { drawablesOf, layerOn } from '../tools/draw/new-figures.ts';
import { positionOn } from './edits.ts';
import { scaledDefaults, scaleOf } from './map-scale.ts';

export type Point = { x: number; y: number } & Record<string, number | undefined>;

/** From the middle, in shares of the map's shorter side. */
const FIGURES: Record<Shape, [number, number][]> = {
  line: [
    [-0.25, 0.06],
    [0, -0.04],
    [0.25, 0.02],
  ],
  polygon: [
    [-0.05, -0.05],
    [0.05, -0.05],
    [0.05, 0.05],
    [-0.05, 0.05],
  ],
};
/** Each new figure stands aside from the last, so that its handles can be told apart. */
const SHIFTS = [0, 0.12, -0.12, 0.24, -0.24];

/** A layer of this type that fits the map and shows on it. */
export function startingLayer(recipe: Recipe, type: LayerType): LayerInput {
  const { version, layers, extent } = recipe;
  const shape = drawablesOf(version).find((drawable) => drawable.type === type)?.shape;
  if (!shape) return { type, ...scaledDefaults(paramsOf(type, version), scaleOf(extent)) } as LayerInput;
  const placed = allLayers(layers).filter(({ layer }) => 'points' in layer || 'x' in layer).length;
  const shift = SHIFTS[placed % SHIFTS.length];
  const isFigure = shape === 'line' || shape === 'polygon';
  return layerOn(recipe, type, isFigure ? startingFigure(recipe, shape, shift) : [nearMiddle(recipe, 0, shift)]);
}

export function startingFigure(recipe: Recipe, shape: Shape, shift = 0): Point[] {
  return FIGURES[shape].map(([east, south]) => nearMiddle(recipe, east, south + shift));
}

/** Adds a point halfway to the next. A line grows past its last one, where the map has room. */
export function withPointAfter(recipe: Recipe, shape: Shape, points: Point[], index: number): Point[] {
  const point = points[index];
  const next = points[shape === 'polygon' ? (index + 1) % points.length : index + 1];
  if (next) return points.toSpliced(index + 1, 0, halfway(recipe, point, next));
  const before = points[index - 1];
  const beyond = positionOn(recipe, { x: 1.5 * point.x - before.x / 2, y: 1.5 * point.y - before.y / 2 });
  if (beyond.x === point.x && beyond.y === point.y) return withPointAfter(recipe, shape, points, index - 1);
  return [...points, { ...point, ...beyond }];
}

function halfway(recipe: Recipe, from: Point, to: Point): Point {
  const means = Object.entries(from).map(([name, value]) => [name, (Number(value) + Number(to[name] ?? value)) / 2]);
  const middle = Object.fromEntries(means);
  return { ...middle, ...positionOn(recipe, middle) };
}

function nearMiddle(recipe: Recipe, east: number, south: number): Point {
  const { x, y } = extentOf(gridOfRecipe(recipe));
  const side = Math.min(x, y);
  return positionOn(recipe, { x: x / 2 + east * side, y: y / 2 + south * side });
}
