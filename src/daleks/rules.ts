// A turn, and what a player may know before playing one.
import { InputError, quote } from '../params/input-error.ts';
import { CLIFF, distance, groundAt, indexOf, isOnBoard, OPEN, squaresAround, WATER } from './board.ts';
import { callMeteor, fireScrewdriver, jump, landingOf, METEOR_RANGE, METEOR_REACH } from './gadgets.ts';
import { type Action, type Gadget, type Game, type Square, STEPS, type Step } from './game.ts';
import { marchDaleks } from './march.ts';

export { METEOR_RANGE, METEOR_REACH, SCREWDRIVER_REACH } from './gadgets.ts';

const STEP_NAMES = Object.keys(STEPS) as Step[];
const WORDS: unknown[] = [...STEP_NAMES, 'screwdriver', 'jump'];
/** A win scores this for each column of the board. */
const WIN_POINTS = 5;

/**
 * The game after one turn. A refused action, or any action once the game is over, returns `game` itself.
 *
 * @example
 * playTurn(parseBoard('@.#D'), 'stay').status; // 'won'
 */
export function playTurn(game: Game, action: Action): Game {
  if (refusalOf(game, action) !== undefined) return game;
  const draft: Game = { ...game, turn: game.turn + 1, events: [] };
  act(draft, action);
  answer(draft);
  return draft;
}

/** Why the action would cost no turn, as a sentence for the player. */
export function refusalOf(game: Game, action: Action): string | undefined {
  checkAction(action);
  if (game.status !== 'playing') return 'The game is over.';
  if (typeof action === 'object') return refusalOfMeteor(game, action.meteor);
  if (action === 'screwdriver') return game.charges.screwdriver > 0 ? undefined : 'The sonic screwdriver is spent.';
  if (action !== 'jump') return obstacleAt(game, afterStep(game.doctor, action));
  if (game.charges.jump < 1) return 'No jump is left.';
  return landingOf(game) ? undefined : 'There is no empty square to land on.';
}

/** Whether he would die by this very action. */
export function isFatal(game: Game, action: Action): boolean {
  return game.status === 'playing' && playTurn(game, action).status === 'dead';
}

/** The steps, `stay` among them, that are neither refused nor fatal. */
export function safeSteps(game: Game): Step[] {
  return STEP_NAMES.filter((step) => refusalOf(game, step) === undefined && !isFatal(game, step));
}

/** The squares that he could stand on, but where ending this move would kill him. */
export function threatenedSquares(game: Game): Square[] {
  const threatened = new Map<number, Square>();
  const rocks = new Set(game.rocks.map((rock) => indexOf(game, rock)));
  for (const dalek of game.daleks) {
    for (const square of squaresAround(game, dalek, dalek.fast ? 2 : 1)) {
      const index = indexOf(game, square);
      if (threatened.has(index) || rocks.has(index) || groundAt(game, square) !== OPEN) continue;
      if (distance(dalek, square) <= 1 || diesAt(game, square)) threatened.set(index, square);
    }
  }
  return [...threatened.values()];
}

function diesAt(game: Game, doctor: Square): boolean {
  const draft: Game = { ...game, doctor, status: 'playing', events: [] };
  answer(draft);
  return draft.status === 'dead';
}

/** The Doctor's half of a turn. */
function act(draft: Game, action: Action): void {
  if (typeof action === 'object') {
    callMeteor(draft, action.meteor);
    spend(draft, 'meteor');
  } else if (action === 'screwdriver') {
    fireScrewdriver(draft);
    spend(draft, action);
  } else if (action === 'jump') {
    jump(draft, landingOf(draft) as Square);
    spend(draft, action);
  } else draft.doctor = afterStep(draft.doctor, action);
}

/** The rest of a turn: he dies on or beside a Dalek, or else they move. */
function answer(draft: Game): void {
  if (draft.daleks.some((dalek) => distance(dalek, draft.doctor) <= 1)) {
    draft.status = 'dead';
    return;
  }
  marchDaleks(draft);
  if (draft.daleks.length > 0) return;
  draft.status = 'won';
  draft.score += WIN_POINTS * draft.width;
}

function spend(draft: Game, gadget: Gadget): void {
  draft.charges = { ...draft.charges, [gadget]: draft.charges[gadget] - 1 };
}

function afterStep({ x, y }: Square, step: Step): Square {
  return { x: x + STEPS[step][0], y: y + STEPS[step][1] };
}

function obstacleAt(game: Game, square: Square): string | undefined {
  if (!isOnBoard(game, square)) return 'That is the edge of the board.';
  const ground = groundAt(game, square);
  if (ground === WATER) return 'Water is in the way.';
  if (ground === CLIFF) return 'A cliff is in the way.';
  const rock = game.rocks.find(({ x, y }) => x === square.x && y === square.y);
  return rock && `A ${rock.wreck ? 'wreck' : 'rock'} is in the way.`;
}

function refusalOfMeteor(game: Game, target: Square): string | undefined {
  if (game.charges.meteor < 1) return game.ground ? 'No meteor is left.' : 'Meteors fall only in the campaign.';
  if (!isOnBoard(game, target)) return 'Aim at a square of the board.';
  const away = distance(game.doctor, target);
  if (away <= METEOR_REACH) return 'That is too close: the meteor would hit the Doctor.';
  return away > METEOR_RANGE ? `That is too far: aim within ${METEOR_RANGE} squares of the Doctor.` : undefined;
}

function checkAction(action: Action): void {
  const target = typeof action === 'object' ? action?.meteor : undefined;
  if (target ? Number.isInteger(target.x) && Number.isInteger(target.y) : WORDS.includes(action)) return;
  throw new InputError(`${quote(action)} is not an action. Allowed: ${WORDS.join(', ')}, { meteor: { x, y } }.`);
}
