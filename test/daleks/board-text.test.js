import { expect, test } from 'vitest';
import { formatBoard, InputError, parseBoard } from '../../src/index.ts';

const CLEAN = '@.#\n..D';

test('a board is read and written back', () => {
  const game = parseBoard(CLEAN);
  expect(formatBoard(game)).toBe(CLEAN);
  expect(game).toMatchObject({ width: 3, height: 2, status: 'playing', daleks: [{ x: 2, y: 1 }] });
  expect(game.charges).toEqual({ screwdriver: 1, jump: 1, meteor: 0 });
});

test('a board with no Daleks is won', () => expect(parseBoard('@.').status).toBe('won'));

test.each(['@.#\r\n..D\r\n', '\uFEFF@.#\n..D', '@.#  \n..D\t\n\n', '\n@.#\n..D\n'])('%j is the same board', (text) => {
  expect(parseBoard(text)).toEqual(parseBoard(CLEAN));
});

test.each([
  ['', /line 1, column 1: it has no squares/],
  ['@..\n.x.', /line 2, column 2: "x"/],
  ['\n@..\n.👾.', /line 3, column 2: "👾"/],
  ['@..\n..', /line 2, column 3: this row is 2 wide/],
  ['@..\n.....', /line 2, column 4: this row is 5 wide/],
  ['@..\n\n..D', /line 2, column 1/],
  ['@..\n..@', /line 2, column 3: there is a second Doctor/],
  ['...\n..D', /line 2, column 3: it ends without a Doctor/],
  [7, /must be text/],
])('%j is malformed', (text, message) => {
  expect(() => parseBoard(text)).toThrow(InputError);
  expect(() => parseBoard(text)).toThrow(message);
});
