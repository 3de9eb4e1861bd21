// What names a game: with the terrain, it is all that a friend needs to be dealt the same one.
import { classicParams } from '../../daleks/deal.ts';
import type { Placement } from '../../daleks/game.ts';
import { choice, number, share, type ValuesOf, whole } from '../../params/params.ts';
import { parseParams } from '../../params/parse.ts';
import { gridOfRecipe, type Recipe } from '../../recipe/schema.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { extentOf } from '../../terrain/heightfield.ts';

/** In shares and not in metres, so that the board stays on the map when the extent changes. */
export const boardParams = {
  east: share(0.5, 'Where the board lies, from the west edge to the east.'),
  south: share(0.5, 'Where the board lies, from the north edge to the south.'),
  span: number({ min: 0.05, max: 1, default: 0.3, help: 'How much of the map the board covers.' }),
};

export const dealParams = {
  game: choice(['classic', 'campaign'], 'The rules.'),
  level: whole({ min: 1, max: 1000, default: 1, help: 'The level of the campaign.' }),
  ...classicParams,
  ...boardParams,
};

export type Deal = ValuesOf<typeof dealParams>;
type Board = ValuesOf<typeof boardParams>;

export function dealFromFields(fields: URLSearchParams): Deal {
  const known = [...fields].filter(([name]) => Object.hasOwn(dealParams, name));
  const values = known.map(([name, text]) => [name, text === '' || Number.isNaN(Number(text)) ? text : Number(text)]);
  return parseParams(dealParams, Object.fromEntries(values), "The link's game");
}

export function fieldsOf(deal: Deal): URLSearchParams {
  return new URLSearchParams(Object.keys(dealParams).map((name) => [name, String(deal[name as keyof Deal])]));
}

export function placementOf({ east, south, span }: Board, recipe: Recipe): Placement {
  const { x, y } = extentOf(gridOfRecipe(recipe));
  const side = span * Math.min(x, y);
  return { x: east * (x - side), y: south * (y - side), side };
}

export function boardOf(placement: Placement, recipe: Recipe): Board {
  const { x, y } = extentOf(gridOfRecipe(recipe));
  const part = (length: number, whole: number): number =>
    whole > 0 ? Number(clamp(length / whole, 0, 1).toFixed(3)) : 0;
  return {
    east: part(placement.x, x - placement.side),
    south: part(placement.y, y - placement.side),
    span: Math.max(boardParams.span.min, part(placement.side, Math.min(x, y))),
  };
}
