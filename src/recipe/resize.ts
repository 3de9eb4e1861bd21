// Changing a recipe's grid. Positions move with the map's edges, so that none is left outside them.

import { paramsOf } from '../layers/index.ts';
import { type Coordinate, mapCoordinates } from '../params/walk.ts';
import { tidy } from '../terrain/digits.ts';
import { extentOf, regrid } from '../terrain/heightfield.ts';
import { gridOfRecipe, parseRecipe, type Recipe, sizeOfGrid } from './schema.ts';
import { mapSurfaceEntries } from './surface-lists.ts';
import { mapLayers } from './tree.ts';

export function longerSide(recipe: Recipe): number {
  const { width, height } = gridOfRecipe(recipe);
  return Math.max(width, height);
}

/** The same ground with `samples` along its longer side. */
export function withSamples(recipe: Recipe, samples: number): Recipe {
  return reshaped(recipe, { size: sizeOfGrid(regrid(gridOfRecipe(recipe), samples - 1)) });
}

export function reshaped(recipe: Recipe, change: Partial<Pick<Recipe, 'size' | 'extent'>>): Recipe {
  const empty = parseRecipe({ ...recipe, ...change, layers: [], materials: undefined, scatter: undefined });
  const [from, to] = [recipe, empty].map((each) => extentOf(gridOfRecipe(each)));
  if (from.x === to.x && from.y === to.y) return { ...recipe, ...empty, layers: recipe.layers };

  const move = (value: number, { axis, mayLeaveMap }: Coordinate): number => {
    const moved = from[axis] === to[axis] ? value : tidy((value / from[axis]) * to[axis]);
    return mayLeaveMap ? moved : Math.min(moved, to[axis]);
  };
  const layers = mapLayers(recipe.layers, (layer) => mapCoordinates(paramsOf(layer, recipe.version), layer, move));
  return { ...empty, layers, ...mapSurfaceEntries(recipe, (entry, params) => mapCoordinates(params, entry, move)) };
}
