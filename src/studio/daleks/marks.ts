import { type Action, type Game, type Square, STEPS, type Step } from '../../daleks/game.ts';
import { METEOR_RANGE, METEOR_REACH, safeSteps, threatenedSquares } from '../../daleks/rules.ts';
import type { Marks } from '../../scene/daleks/board-view.ts';

export interface Pointing {
  /** The square under the cursor, or the meteor's target while `aiming`. */
  cursor?: Square;
  aiming: boolean;
  hint?: Action;
}

export function stepFrom({ x, y }: Square, step: Step): Square {
  return { x: x + STEPS[step][0], y: y + STEPS[step][1] };
}

/** The step that leads the Doctor to a square, if it is his own or a neighbour. */
export function stepTo({ doctor }: Game, { x, y }: Square): Step | undefined {
  return (Object.keys(STEPS) as Step[]).find(
    (step) => STEPS[step][0] === x - doctor.x && STEPS[step][1] === y - doctor.y,
  );
}

export function isOnBoard({ width, height }: Game, { x, y }: Square): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function marksOf(game: Game, { cursor, aiming, hint }: Pointing): Marks {
  if (game.status !== 'playing') return { threatened: [], safe: [] };
  return {
    threatened: threatenedSquares(game),
    safe: aiming ? [] : safeSteps(game).map((step) => stepFrom(game.doctor, step)),
    hint: hint && squareOf(game, hint),
    aim: cursor && (aiming ? around(game, cursor, METEOR_REACH) : stepTo(game, cursor) && [cursor]),
    range: aiming ? around(game, game.doctor, METEOR_RANGE) : undefined,
  };
}

function squareOf({ doctor }: Game, action: Action): Square {
  if (typeof action !== 'string') return action.meteor;
  return action === 'jump' || action === 'screwdriver' ? doctor : stepFrom(doctor, action);
}

function around(game: Game, { x, y }: Square, reach: number): Square[] {
  const side = 2 * reach + 1;
  const squares = Array.from({ length: side * side }, (_, i) => ({
    x: x - reach + (i % side),
    y: y - reach + Math.floor(i / side),
  }));
  return squares.filter((square) => isOnBoard(game, square));
}
