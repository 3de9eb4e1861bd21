// The games in progress and the best scores. Each game has a key of its own, so that starting one never ends another.
// Without storage they last as long as the page.
import type { Action, Game } from '../../daleks/game.ts';
import { parseParams } from '../../params/parse.ts';
import { gridOfRecipe, parseRecipe, type Recipe } from '../../recipe/schema.ts';
import { streamSeed } from '../../terrain/random.ts';
import { orNothing } from '../state/or-nothing.ts';
import { type Deal, dealParams } from './deal.ts';
import { Match } from './match.ts';

const GAMES = 'meteor-garden/daleks/games/';
/** The id of the game that this tab played last. */
const OWN = 'meteor-garden/daleks/own';
/** Where version 1 of the save held the one game. */
const ONLY_GAME = 'meteor-garden/daleks/game';
const BEST = 'meteor-garden/daleks/best/';
/** How many classic games and untouched campaigns are kept. */
const MOST_SPARE = 12;

export interface Sitting {
  /** Stays the same from deal to deal, and from level to level. */
  id: string;
  deal: Deal;
  match: Match;
  /** Whether fatal moves are refused. */
  guard?: boolean;
}

export interface Saved extends Sitting {
  /** `landOf` the terrain that it was last played on, and that terrain's name. Version 1 has neither. */
  land?: number;
  terrainName?: string;
}

interface Stored extends Omit<Saved, 'match'> {
  version: number;
  savedAt: number;
  start: Game;
  moves: Action[][];
}

export function newId(): string {
  return Math.random().toString(36).slice(2);
}

/** A digest of what shapes the land, which a terrain's name, look and detail do not. */
export function landOf(recipe: Recipe): number {
  const { name: _name, look: _look, size: _size, ...shape } = parseRecipe(recipe);
  const { width, height } = gridOfRecipe(recipe);
  return streamSeed(JSON.stringify([shape, (height - 1) / (width - 1)]));
}

/** Whether it is a campaign in which something has been played. Only the player deletes those. */
export function isEarned({ deal, match }: Sitting): boolean {
  return hasProgress({ deal, start: match.start, moves: match.moves });
}

function hasProgress({ deal, start, moves }: Pick<Stored, 'deal' | 'start' | 'moves'>): boolean {
  return deal.game === 'campaign' && (start.score > 0 || moves.length > 0);
}

export class SavedGames {
  /** What this page saved last under each id. */
  private readonly written = new Map<string, Stored>();

  /** The storages are functions because merely naming one throws where the browser blocks it. */
  constructor(
    private readonly shared: () => Storage,
    private readonly tab: () => Storage,
  ) {
    for (const [savedAt, storage] of [shared, tab].entries()) orNothing(() => this.migrate(storage(), savedAt));
  }

  /** The games that can be read: this tab's own, and then the newest first. */
  list(): Saved[] {
    const own = orNothing(() => this.tab().getItem(OWN));
    return this.stored()
      .sort((a, b) => Number(b.id === own) - Number(a.id === own))
      .flatMap((stored) => orNothing(() => replay(stored)) ?? []);
  }

  /** Returns the game's id, which is a new one if another tab has played on under the old. */
  save({ id, deal, match, guard }: Sitting, recipe: Recipe): string {
    const play = { start: match.start, moves: [...match.moves] };
    const [ours, theirs] = [this.written.get(id), this.read(id)];
    const overtaken =
      ours && theirs && theirs.savedAt > ours.savedAt && !isSamePlay(theirs, ours) && !isSamePlay(theirs, play);
    const isNew = overtaken || !(ours ?? theirs);
    const stored: Stored = {
      version: 2,
      id: overtaken ? newId() : id,
      // Later than all that this page knows of, even within one tick of the clock.
      savedAt: Math.max(Date.now(), ...[theirs, ...this.written.values()].map((other) => (other?.savedAt ?? 0) + 1)),
      land: landOf(recipe),
      terrainName: recipe.name,
      deal,
      guard,
      ...play,
    };
    orNothing(() => this.write(stored));
    orNothing(() => this.tab().setItem(OWN, stored.id));
    if (isNew) this.dropSpare();
    return stored.id;
  }

  delete(id: string): void {
    this.written.delete(id);
    orNothing(() => this.shared().removeItem(GAMES + id));
  }

  private dropSpare(): void {
    const spare = this.stored().filter((stored) => orNothing(() => !hasProgress(stored)));
    for (const { id } of spare.slice(MOST_SPARE)) this.delete(id);
  }

  /** Newest first. */
  private stored(): Stored[] {
    const newest = new Map(this.written);
    for (const key of orNothing(() => Object.keys(this.shared())) ?? []) {
      const stored = key.startsWith(GAMES) ? this.read(key.slice(GAMES.length)) : undefined;
      if (stored && stored.savedAt > (newest.get(stored.id)?.savedAt ?? -1)) newest.set(stored.id, stored);
    }
    return [...newest.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  private read(id: string): Stored | undefined {
    return orNothing(() => JSON.parse(this.shared().getItem(GAMES + id) ?? '')) ?? undefined;
  }

  private write(stored: Stored): void {
    this.written.set(stored.id, stored);
    this.shared().setItem(GAMES + stored.id, JSON.stringify(stored));
  }

  /** Version 1's digest of the terrain is left behind: it changes whenever a recipe gains a key. */
  private migrate(storage: Storage, savedAt: number): void {
    const text = storage.getItem(ONLY_GAME);
    if (!text) return;
    const { deal, guard, start, moves } = JSON.parse(text);
    const id = streamSeed(text).toString(36);
    if (!this.read(id)) this.write({ version: 2, id, savedAt, deal, guard, start, moves });
    storage.removeItem(ONLY_GAME);
  }
}

function isSamePlay(...[a, b]: Pick<Stored, 'start' | 'moves'>[]): boolean {
  return JSON.stringify([a.start, a.moves]) === JSON.stringify([b.start, b.moves]);
}

function replay({ id, land, terrainName, deal, guard, start, moves }: Stored): Saved | undefined {
  const match = new Match(start);
  for (const move of moves) match.play(move);
  if (![match.game.daleks, match.game.rocks, match.game.craters].every(Array.isArray)) return undefined;
  return { id, land, terrainName, deal: parseParams(dealParams, deal, ''), match, guard: guard === true };
}

/** Notes a score and returns the best so far. */
export function bestScore(mode: Deal['game'], score: number): number {
  const best = orNothing(() => Number(localStorage.getItem(BEST + mode))) || 0;
  if (score > best) orNothing(() => localStorage.setItem(BEST + mode, String(score)));
  return Math.max(best, score);
}
