import { paramsOf } from '../layers/index.ts';
import { InputError } from '../params/input-error.ts';
import type { Params } from '../params/params.ts';
import { mapCoordinates } from '../params/walk.ts';
import { tidy } from '../terrain/digits.ts';
import { type Grid, MAX_SIZE } from '../terrain/heightfield.ts';
import type { Recipe } from './schema.ts';
import { surfaceEntries } from './surface-lists.ts';
import { allLayers, inLayer, pathOf } from './tree.ts';

/** Keeps the far edge on the map when it was rounded to single precision or to the digits of our message. */
const ROUNDING = 1 + 1e-6;

/** Layers work on up to twice the side of a map that wraps. */
export const MAX_WRAPPED_SIZE = (MAX_SIZE + 1) / 2;

/** Throws an `InputError` if the map cannot keep its rules. */
export function checkRules({ wrap, symmetry }: Recipe, { width, height }: Grid): void {
  if (symmetry === 'quarter-turn' && width !== height) {
    throw new InputError(
      `symmetry "quarter-turn" needs a square map, not one of ${width} × ${height} samples. "half-turn" fits any.`,
    );
  }
  if (wrap && Math.max(width, height) > MAX_WRAPPED_SIZE) {
    throw new InputError(`wrap needs a size of at most ${MAX_WRAPPED_SIZE}, not ${width} × ${height}`);
  }
}

/** Throws an `InputError` that names the first position which lies off the map. */
export function checkOnMap(recipe: Recipe, { width, height, spacing }: Grid): void {
  const edges = { x: (width - 1) * spacing, y: (height - 1) * spacing };
  const check = (params: Params, values: { name?: string }, owner: string): unknown =>
    mapCoordinates(params, values, (value, { axis, path, mayLeaveMap }) => {
      if (mayLeaveMap || (value >= 0 && value <= edges[axis] * ROUNDING)) return value;
      const edge = tidy(edges[axis]);
      throw new InputError(
        `${owner}${path} is off the map: it must be from 0 to ${edge} m, not ${value}${inLayer(values.name)}`,
      );
    });
  for (const { layer, place } of allLayers(recipe.layers)) check(paramsOf(layer, recipe.version), layer, pathOf(place));
  for (const { entry, params, path } of surfaceEntries(recipe)) check(params, entry, path);
}
