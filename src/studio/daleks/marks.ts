import { squaresAround } from '../../daleks/board.ts';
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

export function marksOf(game: Game, { cursor, aiming, hint }: Pointing): Marks {
  if (game.status !== 'playing') return { threatened: [], safe: [] };
  return {
    threatened: threatenedSquares(game),
    safe: aiming ? [] : safeSteps(game).map((step) => stepFrom(game.doctor, step)),
    hint: hint && squareOf(game, hint),
    aim: cursor && (aiming ? squaresAround(game, cursor, METEOR_REACH) : stepTo(game, cursor) && [cursor]),
    range: aiming ? squaresAround(game, game.doctor, METEOR_RANGE) : undefined,
  };
}

function squareOf({ doctor }: Game, action: Action): Square {
  if (typeof action !== 'string') return action.meteor;
  return action === 'jump' || action === 'screwdriver' ? doctor : stepFrom(doctor, action);
}
