// The Daleks' half of a turn.
import { distance, groundAt, indexOf, OPEN, WATER } from './board.ts';
import type { Dalek, Game, GameEvent, Rock } from './game.ts';

export type Cause = Extract<GameEvent, { kind: 'destroyed' }>['by'];

const POINTS = 10;
const FAST_POINTS = 25;

/** A square's mark is its number of Daleks, or ROCK. */
const ROCK = -1;
const WRECKED = -2;
/** All 0 between calls. It is kept because the solver plays some 100,000 turns a second. */
let marks = new Int32Array(0);

/** Scores and reports a Dalek that the caller removes from `draft`, the game being made. */
export function recordLoss(draft: Game, { id, x, y, fast }: Dalek, by: Cause): void {
  draft.score += fast ? FAST_POINTS : POINTS;
  draft.events.push({ kind: 'destroyed', id, at: { x, y }, by });
}

/** Moves every Dalek of `draft` once, then the fast ones again. The old lists are replaced, never changed. */
export function marchDaleks(draft: Game): void {
  stepTogether(draft, false);
  if (!draft.daleks.some((dalek) => dalek.fast)) return;
  stepTogether(draft, true);
  const killer = draft.daleks.find((dalek) => distance(dalek, draft.doctor) === 0);
  if (!killer) return;
  draft.status = 'dead';
  draft.events.push({ kind: 'caught', id: killer.id, at: draft.doctor });
}

function stepTogether(draft: Game, onlyFast: boolean): void {
  const { doctor, rocks, width, height } = draft;
  if (marks.length < width * height) marks = new Int32Array(width * height);
  const moved = draft.daleks.map((dalek) => {
    const { x, y, id, fast } = dalek;
    return onlyFast && !fast ? dalek : { x: x + Math.sign(doctor.x - x), y: y + Math.sign(doctor.y - y), id, fast };
  });
  for (const dalek of moved) marks[indexOf(draft, dalek)]++;
  for (const rock of rocks) marks[indexOf(draft, rock)] = ROCK;
  // Daleks that reach the Doctor have got him, however many they are.
  marks[indexOf(draft, doctor)] = 0;

  const wrecks: Rock[] = [];
  draft.daleks = moved.filter((dalek) => {
    const index = indexOf(draft, dalek);
    const cause = causeAt(groundAt(draft, dalek), marks[index]);
    if (!cause) return true;
    recordLoss(draft, dalek, cause);
    if (cause === 'dalek' && marks[index] !== WRECKED) {
      marks[index] = WRECKED;
      wrecks.push({ x: dalek.x, y: dalek.y, wreck: true });
    }
    return false;
  });
  if (wrecks.length > 0) draft.rocks = rocks.concat(wrecks);

  for (const dalek of moved) marks[indexOf(draft, dalek)] = 0;
  for (const rock of rocks) marks[indexOf(draft, rock)] = 0;
}

function causeAt(ground: string, mark: number): Cause | undefined {
  if (ground !== OPEN) return ground === WATER ? 'water' : 'cliff';
  if (mark === ROCK) return 'rock';
  return mark > 1 || mark === WRECKED ? 'dalek' : undefined;
}
