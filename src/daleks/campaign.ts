// The campaign's levels, each dealt again until the solver wins it.
import { InputError } from '../params/input-error.ts';
import { seed, whole } from '../params/params.ts';
import { parseParams } from '../params/parse.ts';
import type { Terrain } from '../terrain/land.ts';
import { Random, streamSeed } from '../terrain/random.ts';
import { type Board, distance, groundAt, indexOf, newGame, OPEN, shuffled, squaresAround, squaresOf } from './board.ts';
import { HEAD_START } from './deal.ts';
import type { Action, Gadget, Game, Placement, Square } from './game.ts';
import { groundOf } from './ground.ts';
import { playTurn } from './rules.ts';
import { solve } from './solver.ts';

/** What the Doctor takes from one level to the next. */
export interface Carried {
  score: number;
  charges: Record<Gadget, number>;
}

export interface LevelChoice {
  seed: number;
  /** From 1. */
  level: number;
  carried?: Carried;
}

const campaignParams = {
  seed: seed(1, 'Another seed gives other levels.'),
  level: whole({ min: 1, max: 1_000_000, default: 1, help: 'Later levels are larger and have more Daleks.' }),
};

/** The most charges of each gadget that he can hold. */
const MAX_CHARGES = 3;
const FIRST_FAST_LEVEL = 4;
const FAST_HEAD_START = 5;
const ROCK_SHARE = 0.025;
const MOST_DALEKS = 0.08;

const ATTEMPTS = 60;
const BUDGET = 1_200_000;
/** A level is meant to last this many turns. */
const SHORTEST_WIN = 4;

export function boardSizeOf(level: number): number {
  return Math.min(12 + 2 * level, 40);
}

export function carryOver({ score, charges }: Game): Carried {
  return { score, charges: { ...charges } };
}

/** What a level's first position was dealt with, so that dealing it again loses nothing and gains nothing. */
export function carriedInto({ score, charges }: Game, level: number): Carried {
  const brought = (gadget: Gadget): number => Math.max(0, charges[gadget] - grantOf(level)[gadget]);
  return { score, charges: { screwdriver: brought('screwdriver'), jump: brought('jump'), meteor: brought('meteor') } };
}

/** The charges that a level adds to those carried. */
export function grantOf(level: number): Record<Gadget, number> {
  return { screwdriver: level % 2, jump: Number(level % 3 === 1), meteor: 1 };
}

/** A level and the actions that win it. What is `carried` changes only its score and charges. */
export function dealLevel(
  terrain: Terrain,
  placement: Placement,
  { carried, ...choice }: LevelChoice,
): { game: Game; win: Action[] } {
  const { seed, level } = parseParams(campaignParams, choice, '');
  const size = boardSizeOf(level);
  const board = { width: size, height: size, ground: groundOf(terrain, placement, size) };
  const { game, win } = findDeal(board, streamSeed(seed, 'campaign', level), level);
  if (!carried) return { game, win };
  const held = (gadget: Gadget): number => Math.min(MAX_CHARGES, game.charges[gadget] + carried.charges[gadget]);
  const charges = { screwdriver: held('screwdriver'), jump: held('jump'), meteor: held('meteor') };
  return { game: { ...game, score: carried.score, charges }, win };
}

function findDeal(board: Board, seed: number, level: number): { game: Game; win: Action[] } {
  const open = squaresOf(board).filter((square) => groundAt(board, square) === OPEN);
  const home = largestRegion(board, open);
  const random = new Random(seed);
  let dull: { game: Game; win: Action[] } | undefined;
  for (let attempt = 0; attempt < ATTEMPTS && open.length > 0; attempt++) {
    // The army shrinks with each failure, so that cramped land gets a level too.
    const wanted = Math.min(3 + 3 * level, open.length * MOST_DALEKS + 2) * (1 - attempt / ATTEMPTS);
    const pieces = layOut(board, shuffled(open, random), shuffled(home, random), Math.ceil(wanted), level);
    const game = { ...newGame(board, seed, pieces), charges: grantOf(level) };
    const idle = winsByWaiting(game);
    const win = idle && dull ? undefined : solve(game, BUDGET);
    if (!win) continue;
    if (!idle && win.length >= SHORTEST_WIN) return { game, win };
    if (!idle || !dull) dull = { game, win };
  }
  if (dull) return dull;
  throw new InputError('There is too little dry ground here for a level. Move the board, or lower the water.');
}

/** Takes the pieces' squares from the front of the shuffled lists. */
function layOut(board: Board, open: Square[], home: Square[], count: number, level: number) {
  // The most central of a few squares, so that he is seldom cornered from the start.
  const middle = { x: (board.width - 1) / 2, y: (board.height - 1) / 2 };
  const [doctor] = home.slice(0, 4).sort((a, b) => distance(a, middle) - distance(b, middle));
  const free = open.filter((square) => square !== doctor);
  const rocks = free.splice(0, Math.ceil(open.length * ROCK_SHARE));
  const distant = free.filter((square) => distance(square, doctor) > HEAD_START);
  // Most Daleks have a clear run at him, or the land would win the level unaided.
  const hunters = distant.filter((square) => hasClearRun(board, square, doctor)).slice(0, Math.ceil(0.7 * count));
  const army = [...new Set([...hunters, ...distant])].slice(0, count);
  const fastCount = level < FIRST_FAST_LEVEL ? 0 : Math.min(level - FIRST_FAST_LEVEL + 1, Math.floor(count / 4));
  const fast = army.filter((square) => distance(square, doctor) > FAST_HEAD_START).slice(0, fastCount);
  return { doctor, rocks, daleks: [...new Set([...fast, ...army])], fast: fast.length };
}

function hasClearRun(board: Board, from: Square, to: Square): boolean {
  for (let { x, y } = from; x !== to.x || y !== to.y; x += Math.sign(to.x - x), y += Math.sign(to.y - y)) {
    if (groundAt(board, { x, y }) !== OPEN) return false;
  }
  return true;
}

function winsByWaiting(start: Game): boolean {
  let game = start;
  while (game.status === 'playing') game = playTurn(game, 'stay');
  return game.status === 'won';
}

/** The most squares of `open` that he can walk between. */
function largestRegion(board: Board, open: Square[]): Square[] {
  const unvisited = new Map(open.map((square) => [indexOf(board, square), square]));
  let largest: Square[] = [];
  for (const [index, first] of unvisited) {
    unvisited.delete(index);
    const region = [first];
    for (const square of region) {
      for (const near of squaresAround(board, square, 1)) {
        const next = unvisited.get(indexOf(board, near));
        if (!next) continue;
        unvisited.delete(indexOf(board, near));
        region.push(next);
      }
    }
    if (region.length > largest.length) largest = region;
  }
  return largest;
}
