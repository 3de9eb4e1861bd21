import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../src/daleks/board.ts';
import { dealClassic } from '../../src/daleks/deal.ts';
import { STEPS } from '../../src/daleks/game.ts';
import { Adviser } from '../../src/daleks/hints.ts';
import { isFatal, playTurn, refusalOf, threatenedSquares } from '../../src/daleks/rules.ts';
import { board } from './positions.js';

const percent = (max) => fc.integer({ min: 0, max });
const settings = (most) =>
  fc.record({ size: fc.integer({ min: 10, max: 24 }), rocks: percent(most), daleks: percent(most), seed: fc.nat() });
const names = (squares) => squares.map(({ x, y }) => `${x},${y}`).sort();

/** The Daleks' move, as the rules word it. */
function plainMarch({ daleks, rocks }, doctor) {
  const moved = names(daleks.map(({ x, y }) => ({ x: x + Math.sign(doctor.x - x), y: y + Math.sign(doctor.y - y) })));
  const met = moved.filter((name, i) => moved.indexOf(name) !== i);
  const after = [...new Set([...names(rocks), ...met])].sort();
  return { daleks: moved.filter((name) => !after.includes(name)), rocks: after };
}

test('the default deal is 20 × 20, with 8 rocks and 8 Daleks, and follows its seed', () => {
  const game = dealClassic({ seed: 5 });
  expect([game.width, game.height, game.rocks.length, game.daleks.length]).toEqual([20, 20, 8, 8]);
  expect(dealClassic({ seed: 5 })).toEqual(game);
  expect(dealClassic({ seed: 6 }).daleks).not.toEqual(game.daleks);
  expect(() => dealClassic({ size: 101 })).toThrow(/size must be a whole number from 10 to 100/);
});

test('every deal has a Dalek, none near the Doctor, and one piece a square', () => {
  const check = (chosen) => {
    const { doctor, daleks, rocks } = dealClassic(chosen);
    const pieces = names([doctor, ...daleks, ...rocks]);
    expect(new Set(pieces).size).toBe(pieces.length);
    expect(daleks.length).toBe(Math.max(1, Math.round((chosen.size * chosen.size * chosen.daleks) / 100)));
    expect(daleks.every((dalek) => distance(dalek, doctor) > 2)).toBe(true);
  };
  fc.assert(fc.property(settings(50), check), { examples: [[{ size: 10, rocks: 50, daleks: 50, seed: 1 }]] });
});

test('turns follow the plain rules, change no argument, and kill just on the threatened squares', () => {
  const actions = fc.array(fc.constantFrom(...Object.keys(STEPS), 'screwdriver', 'jump'), { minLength: 12 });
  fc.assert(
    fc.property(settings(6), actions, (chosen, played) => {
      let game = dealClassic(chosen);
      for (const action of played) {
        const before = JSON.stringify(game);
        const next = playTurn(game, action);
        expect(JSON.stringify(game)).toBe(before);
        expect(next === game).toBe(refusalOf(game, action) !== undefined);
        if (next !== game && action in STEPS) {
          const threatened = names(threatenedSquares(game)).includes(names([next.doctor])[0]);
          expect([next.status === 'dead', isFatal(game, action)]).toEqual([threatened, threatened]);
          const expected = threatened
            ? { daleks: names(game.daleks), rocks: names(game.rocks) }
            : plainMarch(game, next.doctor);
          expect({ daleks: names(next.daleks), rocks: names(next.rocks) }).toEqual(expected);
        }
        game = next;
      }
    }),
  );
});

test.each([
  [20, 0],
  [20, 1],
  [50, 2],
  [100, 1],
])('hints count down to a win on a board of %i, seed %i', (size, seed) => {
  const adviser = new Adviser();
  let game = dealClassic({ size, seed });
  for (let turns = adviser.hint(game).turns; turns > 0; turns--) {
    const hint = adviser.hint(structuredClone(game));
    expect(hint.turns).toBe(turns);
    game = playTurn(game, hint.action);
  }
  expect(game.status).toBe('won');
  expect(adviser.hint(game)).toBeUndefined();
});

test('a hint spends the screwdriver when it must, and never gambles on a jump', () => {
  const cornered = board('@D.......');
  expect(new Adviser().hint(cornered)).toEqual({ action: 'screwdriver', turns: 1 });
  expect(new Adviser().hint({ ...cornered, charges: { screwdriver: 0, jump: 1, meteor: 0 } })).toBeUndefined();
});
