// The screwdriver, the jump and the meteor. Each works on `draft`, the game being made, and replaces what it changes.
import { hash, streamSeed } from '../terrain/random.ts';
import { distance, groundAt, indexOf, OPEN, squaresAround, squaresOf, WATER } from './board.ts';
import type { Game, Square } from './game.ts';
import { type Cause, recordLoss } from './march.ts';

export const SCREWDRIVER_REACH = 3;
/** Squares destroyed round the impact. */
export const METEOR_REACH = 1;
/** How far from the Doctor he can aim. */
export const METEOR_RANGE = 6;

export function fireScrewdriver(draft: Game): void {
  draft.events.push({ kind: 'screwdriver', at: draft.doctor });
  clearAround(draft, draft.doctor, SCREWDRIVER_REACH, 'screwdriver');
}

export function jump(draft: Game, at: Square): void {
  draft.events.push({ kind: 'jump', from: draft.doctor, at });
  draft.doctor = at;
}

/** The first empty square in an order that only the seed and the jumps left decide, so undo cannot re-roll it. */
export function landingOf(game: Game): Square | undefined {
  const taken = new Set([game.doctor, ...game.daleks, ...game.rocks].map((piece) => indexOf(game, piece)));
  const order = streamSeed(game.seed, 'jump', game.charges.jump);
  let landing: Square | undefined;
  let lowest = Infinity;
  for (const [index, square] of squaresOf(game).entries()) {
    const rank = hash(order, index);
    if (rank < lowest && !taken.has(index) && groundAt(game, square) === OPEN) [landing, lowest] = [square, rank];
  }
  return landing;
}

export function callMeteor(draft: Game, { x, y }: Square): void {
  const at = { x, y };
  const flooded = squaresAround(draft, at, METEOR_REACH + 1).some((square) => groundAt(draft, square) === WATER);
  draft.events.push({ kind: 'meteor', at, flooded });
  draft.craters = [...draft.craters, { x, y, flooded }];
  clearAround(draft, at, METEOR_REACH, 'meteor');
  if (!flooded || !draft.ground) return;
  const ground = draft.ground.split('');
  for (const square of squaresAround(draft, at, METEOR_REACH)) ground[indexOf(draft, square)] = WATER;
  draft.ground = ground.join('');
}

function clearAround(draft: Game, centre: Square, reach: number, cause: Cause): void {
  const isSpared = (piece: Square): boolean => distance(piece, centre) > reach;
  for (const dalek of draft.daleks) if (!isSpared(dalek)) recordLoss(draft, dalek, cause);
  draft.daleks = draft.daleks.filter(isSpared);
  draft.rocks = draft.rocks.filter(isSpared);
}
