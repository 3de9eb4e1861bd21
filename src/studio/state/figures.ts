// Lines and polygons that are valid from the start, and stay so as points are added.
import { type LayerType, paramsOf } from '../../layers/index.ts';
import type { Shape } from '../../params/outline.ts';
import { gridOfRecipe, type LayerInput, type Recipe } from '../../recipe/schema.ts';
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

/** A layer of this type that fits the map. One with a line or a polygon has no points yet, which starts the Draw tool. */
export function startingLayer(recipe: Recipe, type: LayerType): LayerInput {
  const { version, extent } = recipe;
  const shape = drawablesOf(version).find((drawable) => drawable.type === type)?.shape;
  if (shape) return layerOn(recipe, type, shape === 'point' ? [nearMiddle(recipe, 0, 0)] : []);
  return { type, ...scaledDefaults(paramsOf(type, version), scaleOf(extent)) } as LayerInput;
}

export function startingFigure(recipe: Recipe, shape: Shape): Point[] {
  return FIGURES[shape].map(([east, south]) => nearMiddle(recipe, east, south));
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

export function nearMiddle(recipe: Recipe, east: number, south: number): Point {
  const { x, y } = extentOf(gridOfRecipe(recipe));
  const side = Math.min(x, y);
  return positionOn(recipe, { x: x / 2 + east * side, y: y / 2 + south * side });
}
