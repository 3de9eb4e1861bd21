// The address bar holds the recipe and, during a game, the fields of its deal.
import { linkFields, recipeToHash } from '../../recipe/link.ts';
import type { Recipe } from '../../recipe/schema.ts';

const SETTLE_MS = 400;

let game = new URLSearchParams();
let timer = 0;

export function gameFields(): URLSearchParams {
  return game;
}

export function setGameFields(recipe: Recipe, fields: URLSearchParams): void {
  game = fields;
  showInAddress(recipe);
}

/** Takes over the game of a link that has just been opened. */
export function adoptGameFields(): void {
  game = linkFields(location.hash);
  game.delete('recipe');
  if (!game.has('game')) game = new URLSearchParams();
}

export function linkTo(recipe: Recipe, fields = new URLSearchParams()): string {
  return new URL(recipeToHash(recipe) + (fields.size > 0 ? `&${fields}` : ''), location.href).href;
}

// Browsers drop changes of address that come too fast, so a drag waits, and the last change is always checked again.
export function showInAddress(recipe: Recipe): void {
  showInAddressSoon(recipe);
  write(recipe);
}

export function showInAddressSoon(recipe: Recipe): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => write(recipe), SETTLE_MS);
}

function write(recipe: Recipe): void {
  const link = linkTo(recipe, game);
  if (link !== location.href) history.replaceState(null, '', link);
}
