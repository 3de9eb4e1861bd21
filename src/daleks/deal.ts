// The classic deal.
import { number, seed, type ValuesOf, whole } from '../params/params.ts';
import { parseParams } from '../params/parse.ts';
import { Random, streamSeed } from '../terrain/random.ts';
import { distance, newGame, shuffled, squaresOf } from './board.ts';
import type { Game } from './game.ts';

/** No Dalek starts within this many squares of the Doctor. */
export const HEAD_START = 2;

export const classicParams = {
  size: whole({ min: 10, max: 100, default: 20, help: 'Squares along each side of the board.' }),
  rocks: number({ min: 0, max: 50, default: 2, unit: '%', slider: [0, 20], help: 'Squares that hold a rock.' }),
  daleks: number({
    min: 0,
    max: 50,
    default: 2,
    unit: '%',
    slider: [0, 20],
    help: 'Squares that hold a Dalek. There is always at least one.',
  }),
  seed: seed(1, 'Another seed gives another deal.'),
};

/** On a board too crowded for both, the Daleks are dealt first and the rocks get what is left. */
export function dealClassic(settings: ValuesOf<typeof classicParams>): Game {
  const { size, rocks, daleks, seed } = parseParams(classicParams, settings, '');
  const board = { width: size, height: size };
  const countOf = (percent: number): number => Math.round((size * size * percent) / 100);
  const [doctor, ...others] = shuffled(squaresOf(board), new Random(streamSeed(seed, 'classic')));
  const army = new Set(
    others.filter((square) => distance(square, doctor) > HEAD_START).slice(0, Math.max(1, countOf(daleks))),
  );
  return newGame(board, seed, {
    doctor,
    daleks: [...army],
    rocks: others.filter((square) => !army.has(square)).slice(0, countOf(rocks)),
  });
}
