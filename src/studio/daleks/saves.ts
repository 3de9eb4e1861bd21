// The game in progress and the best scores. Without storage the game still plays.
import type { Action, Game } from '../../daleks/game.ts';
import { parseRecipe, type Recipe } from '../../recipe/schema.ts';
import { parseParams } from '../../terrain/parse-params.ts';
import { streamSeed } from '../../terrain/random.ts';
import { orNothing } from '../state/or-nothing.ts';
import { type Deal, dealParams } from './deal.ts';
import { Match } from './match.ts';

const GAME = 'meteor-garden/daleks/game';
const BEST = 'meteor-garden/daleks/best/';

export interface Saved {
  deal: Deal;
  match: Match;
  guard: boolean;
}

export function saveGame({ deal, match, guard }: Saved, recipe: Recipe): void {
  const text = JSON.stringify({
    version: 1,
    terrain: fingerprint(recipe),
    deal,
    guard,
    start: match.start,
    moves: match.moves,
  });
  // The tab's own copy keeps two tabs' games apart; the shared one outlives the tab.
  orNothing(() => sessionStorage.setItem(GAME, text));
  orNothing(() => localStorage.setItem(GAME, text));
}

/** The saved game, if it was played on this terrain. */
export function loadGame(recipe: Recipe): Saved | undefined {
  const read = (storage: Storage): Saved | undefined => {
    const { terrain, deal, guard, start, moves } = JSON.parse(storage.getItem(GAME) ?? '{}');
    if (terrain !== fingerprint(recipe)) return undefined;
    const match = new Match(start as Game);
    for (const move of moves as Action[][]) match.play(move);
    const intact = [match.game.daleks, match.game.rocks, match.game.craters].every(Array.isArray);
    return intact ? { deal: parseParams(dealParams, deal, ''), match, guard: guard === true } : undefined;
  };
  return orNothing(() => read(sessionStorage)) ?? orNothing(() => read(localStorage));
}

/** Notes a score and returns the best so far. */
export function bestScore(mode: Deal['game'], score: number): number {
  const best = orNothing(() => Number(localStorage.getItem(BEST + mode))) || 0;
  if (score > best) orNothing(() => localStorage.setItem(BEST + mode, String(score)));
  return Math.max(best, score);
}

function fingerprint(recipe: Recipe): number {
  return streamSeed(JSON.stringify(parseRecipe(recipe)));
}
