// What the Draw tool offers, and the layers that it makes.
import { definitionOf, type LayerType, layerTypes, paramsOf, type Version } from '../../../layers/index.ts';
import type { ListParam, Params } from '../../../params/params.ts';
import type { LayerInput, Recipe } from '../../../recipe/schema.ts';
import type { Point } from '../../../scene/lens.ts';
import { positionOn } from '../../state/edits.ts';
import { scaledDefaults, scaleOf } from '../../state/map-scale.ts';
import type { Figure } from './figures.ts';

export interface Drawable {
  type: LayerType;
  shape: Figure['shape'];
  summary: string;
}

/** The layer types that are placed on the land: the land's shapes first, and then what is built on it. */
export function drawablesOf(version: Version): Drawable[] {
  const rank = (type: LayerType): number => (definitionOf(type, version).stage === 'sketch' ? 0 : 1);
  return layerTypes
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((type) => {
      const { params, stage, summary } = definitionOf(type, version);
      const shape = pointsIn(params)?.[1].shape ?? (stage && params.x && !params.file ? 'point' : undefined);
      return shape ? [{ type, shape, summary }] : [];
    });
}

/** A layer on those points, of a size that suits the map. */
export function layerOn(recipe: Recipe, type: LayerType, points: readonly Point[]): LayerInput {
  const params = paramsOf(type, recipe.version);
  const scale = scaleOf(recipe.extent);
  const layer = { type, ...startingValues(params, scale), ...definitionOf(type, recipe.version).whenDrawn };
  const [name, list] = pointsIn(params) ?? [];
  if (!name || !list) return { ...layer, ...positionOn(recipe, points[0]) } as LayerInput;
  return { ...layer, [name]: entriesOn(recipe, list.item, points) } as LayerInput;
}

export function entriesOn(recipe: Recipe, item: Params, points: readonly Point[]): object[] {
  return points.map((point) => ({ ...positionOn(recipe, point), ...startingValues(item, scaleOf(recipe.extent)) }));
}

/** Heights shrink with a small map, where they would make a spike, and stay as they are on a wide one. */
function startingValues(params: Params, scale: number): object {
  const heights = Object.entries(params).flatMap(([name, param]) =>
    param.kind === 'number' && param.handle === 'height' && param.default
      ? [[name, Number((param.default * Math.min(scale, 1)).toPrecision(3))]]
      : [],
  );
  return { ...scaledDefaults(params, scale), ...Object.fromEntries(heights) };
}

function pointsIn(params: Params): [string, ListParam] | undefined {
  return Object.entries(params).find((entry): entry is [string, ListParam] => 'shape' in entry[1]);
}
