// Where the canvas lies for something that is placed on a map that wraps.
import type { Params } from '../../params/params.ts';
import { mapCoordinates } from '../../params/walk.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { extentOf, type Grid } from '../../terrain/heightfield.ts';
import { type Bounds, snapped } from './frame.ts';

/** In sides of the map: how far a shape may reach from its points, and the most that a canvas spans. */
export const SHAPE_REACH = 0.625;
const WIDEST_CANVAS = 2;

/** Positions along each axis, in sides of the map. */
export type Places = Record<'x' | 'y', number[]>;

export function placesOf(params: Params, values: object, map: Grid): Places {
  const extent = extentOf(map);
  const places: Places = { x: [], y: [] };
  mapCoordinates(params, values, (value, { axis }) => places[axis].push(clamp(value / extent[axis], 0, 1)));
  return places;
}

/** A canvas with the places in its middle. Without any, that is the middle of the map. */
export function boundsOver(map: Grid, places: Places, reach: number): Bounds {
  const [x, y] = [places.x, places.y].map((shares): Bounds['x'] => {
    const [first, last] = [Math.min, Math.max].map((pick) => shares.reduce((a, b) => pick(a, b), shares[0] ?? 0.5));
    const margin = Math.min(reach, (WIDEST_CANVAS - (last - first)) / 2);
    return [first - margin, last + margin];
  });
  return snapped(map, { x, y });
}

/** The values with their positions measured from `origin`. */
export function seenFrom<Values extends object>(
  origin: Record<'x' | 'y', number>,
  params: Params,
  values: Values,
): Values {
  return mapCoordinates(params, values, (value, { axis }) => value - origin[axis]);
}
