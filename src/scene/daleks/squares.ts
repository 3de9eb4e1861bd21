import { isOnBoard } from '../../daleks/board.ts';
import type { Game, Square } from '../../daleks/game.ts';

export interface Marks {
  threatened: Square[];
  /** Steps that the Doctor can safely take. */
  safe: Square[];
  hint?: Square;
  /** Under the cursor, or a meteor's reach. */
  aim?: Square[];
  /** Where a meteor may be aimed. */
  range?: Square[];
}

/** As shaders/board.frag numbers them. */
export const FLAGS = { water: 1, cliff: 2, threatened: 4, safe: 8, hint: 16, aim: 32, range: 64 };
const GROUND_FLAGS: Record<string, number> = { '~': FLAGS.water, '^': FLAGS.cliff };

/** What each square shows, row by row. */
export function flagsOf(game: Game, marks: Marks): Uint8Array {
  const flags = new Uint8Array(game.width * game.height).map((_, i) => GROUND_FLAGS[game.ground?.[i] ?? ''] ?? 0);
  for (const name of ['threatened', 'safe', 'hint', 'aim', 'range'] as const) {
    for (const square of [marks[name] ?? []].flat()) {
      if (isOnBoard(game, square)) flags[square.y * game.width + square.x] |= FLAGS[name];
    }
  }
  return flags;
}
