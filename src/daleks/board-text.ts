// A classic position as text, one line a row.
import { InputError, quote } from '../params/input-error.ts';
import { streamSeed } from '../terrain/random.ts';
import { indexOf, newGame, OPEN } from './board.ts';
import type { Game, Square } from './game.ts';

const DOCTOR = '@';
const DALEK = 'D';
const ROCK = '#';

/** Reads `@` Doctor, `D` Dalek, `#` rock and `.` empty. Throws an `InputError` that names the line and the column. */
export function parseBoard(text: string): Game {
  if (typeof text !== 'string') throw new InputError(`A board must be text, not ${quote(text)}`);
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const first = Math.max(0, lines.findIndex(Boolean));
  const rows = lines.slice(first, lines.findLastIndex(Boolean) + 1);
  const fault = ({ x, y }: Square, problem: string): InputError =>
    new InputError(`The board is malformed at line ${first + y + 1}, column ${x + 1}: ${problem}`);
  if (rows.length === 0) throw fault({ x: 0, y: 0 }, 'it has no squares');

  const width = rows[0].length;
  const daleks: Square[] = [];
  const rocks: Square[] = [];
  let doctor: Square | undefined;
  for (const [y, row] of rows.entries()) {
    let x = 0;
    for (const symbol of row) {
      const square = { x: x++, y };
      if (symbol === DALEK) daleks.push(square);
      else if (symbol === ROCK) rocks.push(square);
      else if (symbol === DOCTOR) {
        if (doctor) throw fault(square, 'there is a second Doctor');
        doctor = square;
      } else if (symbol !== OPEN) {
        throw fault(square, `${quote(symbol)} is not a square. Allowed: @ Doctor, D Dalek, # rock, . empty`);
      }
    }
    if (x !== width) throw fault({ x: Math.min(x, width), y }, `this row is ${x} wide, but the first is ${width}`);
  }
  if (!doctor) throw fault({ x: width - 1, y: rows.length - 1 }, 'it ends without a Doctor (@)');
  return newGame({ width, height: rows.length }, streamSeed(rows.join()), { doctor, daleks, rocks });
}

/** The rows, with no final newline. A Dalek hides the Doctor who stepped onto it. */
export function formatBoard(game: Game): string {
  const { width, height } = game;
  const symbols = (game.ground ?? OPEN.repeat(width * height)).split('');
  for (const rock of game.rocks) symbols[indexOf(game, rock)] = ROCK;
  symbols[indexOf(game, game.doctor)] = DOCTOR;
  for (const dalek of game.daleks) symbols[indexOf(game, dalek)] = DALEK;
  return Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join('')).join('\n');
}
