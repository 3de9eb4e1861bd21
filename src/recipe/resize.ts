// Changing a recipe's grid. Positions move with the map's edges, so that none is left outside them.

import { type Layer, paramsOf } from '../layers/index.ts';
import { tidy } from '../terrain/digits.ts';
import { extentOf, regrid } from '../terrain/heightfield.ts';
import type { Params } from '../terrain/params.ts';
import { gridOfRecipe, parseRecipe, type Recipe, sizeOfGrid } from './schema.ts';

type Values = Record<string, unknown>;

export function longerSide(recipe: Recipe): number {
  const { width, height } = gridOfRecipe(recipe);
  return Math.max(width, height);
}

/** The same ground with `samples` along its longer side. */
export function withSamples(recipe: Recipe, samples: number): Recipe {
  return reshaped(recipe, { size: sizeOfGrid(regrid(gridOfRecipe(recipe), samples - 1)) });
}

export function reshaped(recipe: Recipe, change: Partial<Pick<Recipe, 'size' | 'extent'>>): Recipe {
  const empty = parseRecipe({ ...recipe, ...change, layers: [] });
  const [from, to] = [recipe, empty].map((each) => extentOf(gridOfRecipe(each)));
  if (from.x === to.x && from.y === to.y) return { ...empty, layers: recipe.layers };

  const move = (value: number, axis: 'x' | 'y'): number =>
    from[axis] === to[axis] ? value : tidy((value / from[axis]) * to[axis]);
  const moved = (params: Params, values: Values): Values => {
    const entries = Object.entries(values).map(([name, value]) => {
      const param = params[name];
      if (param?.kind === 'number' && param.axis)
        return [name, Math.min(move(value as number, param.axis), to[param.axis])];
      if (param?.kind === 'path') return [name, (value as number[]).map((at, i) => move(at, i % 2 ? 'y' : 'x'))];
      return [name, param?.kind === 'list' ? (value as Values[]).map((item) => moved(param.item, item)) : value];
    });
    return Object.fromEntries(entries);
  };
  return { ...empty, layers: recipe.layers.map((layer) => moved(paramsOf(layer.type), layer) as Layer) };
}
