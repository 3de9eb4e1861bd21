import { describe, expect, test } from 'vitest';
import { isFatal, playTurn, refusalOf, safeSteps, threatenedSquares } from '../../src/daleks/rules.ts';
import { InputError } from '../../src/params/input-error.ts';
import { board, level, play, rowsOf } from './positions.js';

describe('a classic turn', () => {
  test.each([
    ['Daleks move by the sign on each axis', 'D..... ...... ...@.D', 'stay', '...... .D.... ...@D.', 'playing'],
    ['they chase his new square', '.@..D .....', 'sw', '..... @..D.', 'playing'],
    ['he dies on a Dalek, which remains', '@D..D', 'e', '.D..D', 'dead'],
    ['he dies beside a Dalek, and none moves', '@.... ..D.D', 'e', '.@... ..D.D', 'dead'],
    ['staying beside a Dalek kills', '@D', 'stay', '@D', 'dead'],
    ['he can step away from a Dalek', '.@D', 'w', '@D.', 'playing'],
    ['a rock destroys a Dalek and stays', '@.#D.D', 'stay', '@.#.D.', 'playing'],
    ['Daleks that meet leave a rock', '..D @.. ..D', 'stay', '... @#. ...', 'won'],
    ['Daleks in file do not meet', '@..DD', 'stay', '@.DD.', 'playing'],
    ['the screwdriver clears 3 squares, and is his move', '@D#D#.D', 'screwdriver', '@...#D.', 'playing'],
    ['the screwdriver counts diagonals as 1', '@... .... .... ...D', 'screwdriver', '@... .... .... ....', 'won'],
    ['a jump lands on an empty square, and is his move', '@#.##D', 'jump', '.#@##.', 'won'],
    ['a jump can be fatal', '@#.D', 'jump', '.#@D', 'dead'],
  ])('%s', (_, before, action, after, status) => {
    const game = playTurn(board(before), action);
    expect([rowsOf(game), game.status, game.turn]).toEqual([after, status, 1]);
  });

  test.each([
    ['off the board', board('@..D'), 'n', /edge/],
    ['onto a rock', board('@#.D'), 'e', /rock/],
    ['into water', level('@~.D'), 'e', /Water/],
    ['up a cliff', level('@^.D'), 'e', /cliff/],
    ['a second screwdriver', play(board('@......D'), 'screwdriver'), 'screwdriver', /spent/],
    ['a second jump', play({ ...board(`@${'.'.repeat(40)}D`), seed: 1 }, 'jump'), 'jump', /No jump/],
    ['a jump with nowhere to land', board('@#D'), 'jump', /no empty square/],
    ['a classic meteor', board('@..D'), { meteor: { x: 3, y: 0 } }, /campaign/],
    ['a meteor on himself', level('@..D'), { meteor: { x: 1, y: 0 } }, /too close/],
    ['a meteor out of range', level('@......D'), { meteor: { x: 7, y: 0 } }, /too far/],
    ['a meteor off the board', level('@..D'), { meteor: { x: 3, y: 1 } }, /square of the board/],
    ['a step after death', play(board('.@D'), 'stay'), 'w', /over/],
  ])('refuses %s', (_, game, action, reason) => {
    expect(playTurn(game, action)).toBe(game);
    expect(refusalOf(game, action)).toMatch(reason);
    expect(isFatal(game, action)).toBe(false);
  });

  test.each(['north', 'N', 'toString', undefined, null, 3, {}, { meteor: { x: 0.5, y: 1 } }])(
    '%j is no action',
    (action) => expect(() => playTurn(board('@..D'), action)).toThrow(InputError),
  );

  test('three Daleks that meet leave one wreck, and each scores', () => {
    const game = play(board('..D @.D ..D'), 'stay');
    expect(game.rocks).toEqual([{ x: 1, y: 1, wreck: true }]);
    expect(game.events).toEqual([0, 1, 2].map((id) => ({ kind: 'destroyed', id, at: { x: 1, y: 1 }, by: 'dalek' })));
    expect(game.score).toBe(3 * 10 + 3 * 5);
  });

  test('a jump lands on the same square whenever and from wherever he makes it', () => {
    const game = board(`@${'.'.repeat(40)}D ${'.'.repeat(42)}`);
    const { doctor } = play(game, 'jump');
    expect(play(game, 's', 'e', 'jump').doctor).toEqual(doctor);
    const landings = Array.from({ length: 40 }, (_, seed) => play({ ...game, seed }, 'jump').doctor.x);
    expect(new Set(landings).size).toBeGreaterThan(15);
  });

  test('a jump counts as fatal only when its landing is', () => {
    expect([isFatal(board('@#.D'), 'jump'), isFatal(board('@#.##D'), 'jump')]).toEqual([true, false]);
  });
});

describe('a campaign turn', () => {
  test.each([
    ['water drowns Daleks and leaves no wreck', '..D @~. ..D', 'stay', '... @~. ...', 'won'],
    ['a cliff wrecks a Dalek', '@.^D', 'stay', '@.^.', 'won'],
    ['a fast Dalek steps twice', '@..F', 'stay', '@D..', 'playing'],
    ['a fast Dalek that reaches him kills', '@.F', 'stay', 'D..', 'dead'],
    ['a fast Dalek does not leap a rock', '@#F', 'stay', '@#.', 'won'],
    ['a fast Dalek runs into a slow one', '@..DF', 'stay', '@.#..', 'won'],
    ['a jump avoids water and cliffs', '@~^.~~D', 'jump', '.~^@~~.', 'won'],
    ['a meteor clears its squares', '@#D.#.D', { meteor: { x: 3, y: 0 } }, '@#...D.', 'playing'],
    ['a meteor that reaches water floods', '@.... ....~ ....D', { meteor: { x: 2, y: 1 } }, '@~~~. .~~~~ .~~~.', 'won'],
  ])('%s', (_, before, action, after, status) => {
    const game = playTurn(level(before), action);
    expect([rowsOf(game), game.status]).toEqual([after, status]);
  });

  test('a fast Dalek threatens 2 squares, unless something stops it', () => {
    const game = level('@..F#..');
    expect(threatenedSquares(game).map(({ x }) => x)).toEqual([1, 2, 3]);
    expect(safeSteps(game)).toEqual(['stay']);
  });
});
