// The geometry of a board, and the position that a game starts from.
import type { Random } from '../terrain/random.ts';
import type { Game, Square } from './game.ts';

export const OPEN = '.';
export const WATER = '~';
export const CLIFF = '^';

export type Board = Pick<Game, 'width' | 'height' | 'ground'>;

/** Diagonals count as 1. */
export function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function indexOf({ width }: Board, { x, y }: Square): number {
  return y * width + x;
}

export function isOnBoard({ width, height }: Board, { x, y }: Square): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function groundAt(board: Board, square: Square): string {
  return board.ground === undefined ? OPEN : board.ground[indexOf(board, square)];
}

/** Row by row from the north-west corner. */
export function squaresOf({ width, height }: Board): Square[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
}

/** The squares of the board within `reach` of `centre`, itself included. */
export function squaresAround({ width, height }: Board, centre: Square, reach: number): Square[] {
  const squares: Square[] = [];
  for (let y = Math.max(0, centre.y - reach); y <= Math.min(height - 1, centre.y + reach); y++) {
    for (let x = Math.max(0, centre.x - reach); x <= Math.min(width - 1, centre.x + reach); x++) squares.push({ x, y });
  }
  return squares;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let i = order.length - 1; i > 0; i--) {
    const other = random.integer(0, i);
    [order[i], order[other]] = [order[other], order[i]];
  }
  return order;
}

/** A game before its first turn, with one screwdriver and one jump. The first `fast` Daleks are fast. */
export function newGame(
  board: Board,
  seed: number,
  { doctor, daleks, rocks, fast = 0 }: { doctor: Square; daleks: Square[]; rocks: Square[]; fast?: number },
): Game {
  return {
    ...board,
    doctor,
    daleks: daleks.map(({ x, y }, id) => ({ x, y, id, fast: id < fast })),
    rocks: rocks.map(({ x, y }) => ({ x, y, wreck: false })),
    status: daleks.length > 0 ? 'playing' : 'won',
    turn: 0,
    seed,
    charges: { screwdriver: 1, jump: 1, meteor: 0 },
    craters: [],
    score: 0,
    events: [],
  };
}
