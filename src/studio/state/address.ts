// The address bar holds the recipe and, during a game, the fields of its deal.
import { linkFields, recipeToHash } from '../../recipe/link.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { orNothing } from './or-nothing.ts';

const SETTLE_MS = 400;
const LAG_KEY = 'meteor-garden/address-lag';

let game = new URLSearchParams();
let timer = 0;
/** The recipe that the address has yet to show. */
let waiting: Recipe | undefined;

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

/** Browsers refuse changes of address that come too fast: Safari throws, and Chrome ignores them. Those are tried again. */
export function showInAddress(recipe: Recipe): void {
  const link = linkTo(recipe, game);
  if (link !== location.href) orNothing(() => history.replaceState(null, '', link));
  if (link !== location.href) {
    showInAddressSoon(recipe);
  } else {
    clearTimeout(timer);
    waiting = undefined;
  }
}

/** For a drag, which would use up the changes that the browser allows. */
export function showInAddressSoon(recipe: Recipe): void {
  waiting = recipe;
  clearTimeout(timer);
  timer = window.setTimeout(() => showInAddress(recipe), SETTLE_MS);
}

/** For a page that is being left. It is too late to change the address that a reload asks for, so this leaves a note. */
export function noteAddressLag(): void {
  orNothing(() => {
    if (!waiting) return sessionStorage.removeItem(LAG_KEY);
    sessionStorage.setItem(LAG_KEY, JSON.stringify({ shown: location.href, meant: linkTo(waiting, game) }));
  });
}

/** For a page that is starting: if its address was out of date when the tab left it, puts the right one in its place. */
export function catchUpAddress(): void {
  orNothing(() => {
    const { shown, meant } = JSON.parse(sessionStorage.getItem(LAG_KEY) ?? '{}');
    sessionStorage.removeItem(LAG_KEY);
    if (shown === location.href) history.replaceState(null, '', meant);
  });
}
