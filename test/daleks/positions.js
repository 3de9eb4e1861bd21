import { formatBoard, parseBoard } from '../../src/daleks/board-text.ts';
import { playTurn } from '../../src/daleks/rules.ts';

/** A classic position, with spaces between its rows. */
export const board = (rows) => parseBoard(rows.replaceAll(' ', '\n'));
export const rowsOf = (game) => formatBoard(game).replaceAll('\n', ' ');
export const play = (game, ...actions) => actions.reduce((before, action) => playTurn(before, action), game);

/** A campaign position with one meteor, where `~` is water, `^` a cliff and `F` a fast Dalek. */
export function level(rows) {
  const game = board(rows.replace(/[~^]/g, '.').replaceAll('F', 'D'));
  const squares = rows.replaceAll(' ', '');
  return {
    ...game,
    ground: squares.replace(/[^~^]/g, '.'),
    daleks: game.daleks.map((dalek) => ({ ...dalek, fast: squares[dalek.y * game.width + dalek.x] === 'F' })),
    charges: { ...game.charges, meteor: 1 },
  };
}
