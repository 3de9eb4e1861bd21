import { expect, test } from 'vitest';
import { distance, groundAt } from '../../src/daleks/board.ts';
import { boardSizeOf, carryOver, dealLevel, grantOf } from '../../src/daleks/campaign.ts';
import { craterLayers } from '../../src/daleks/craters.ts';
import { centreOf, groundOf, placeBoard } from '../../src/daleks/ground.ts';
import { Adviser } from '../../src/daleks/hints.ts';
import { evaluate, InputError, presets } from '../../src/index.ts';
import { indexAt } from '../../src/terrain/heightfield.ts';
import { play, level as position } from './positions.js';

const MAP = { x: 4096, y: 4096 };
const MIDDLE = { x: 1500, y: 1500, side: 1100 };
const island = evaluate({ ...presets.classic, size: 257 });

/** Land of 129 × 129 samples, with the sea at 0. */
function land(heightAt) {
  const heights = Float32Array.from({ length: 129 * 129 }, (_, i) =>
    heightAt(32 * (i % 129), 32 * Math.floor(i / 129)),
  );
  return evaluate({ version: 1, seaLevel: 0 }, { base: { width: 129, height: 129, spacing: 32, heights } });
}

test('the solver wins 200 deals on real terrain, and waiting wins none', { timeout: 120_000 }, () => {
  const places = [placeBoard(island, MAP, 20), MIDDLE, { x: 400, y: 1400, side: 1200 }];
  const met = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const level = 1 + (seed % 10);
    const { game, win } = dealLevel(island, places[seed % 3], { seed, level });
    expect(win).not.toContain('jump');
    expect(play(game, ...win)).toMatchObject({ status: 'won', turn: win.length });
    expect(play(game, ...Array(80).fill('stay')).status).toBe('dead');
    expect(game).toMatchObject({ width: boardSizeOf(level), charges: grantOf(level) });
    expect([game.doctor, ...game.daleks, ...game.rocks].every((piece) => groundAt(game, piece) === '.')).toBe(true);
    expect(game.daleks.every((dalek) => distance(dalek, game.doctor) > 2)).toBe(true);
    if (level < 4) expect(game.daleks.some((dalek) => dalek.fast)).toBe(false);
    for (const kind of game.ground) met.add(kind);
    if (game.daleks.some((dalek) => dalek.fast)) met.add('fast');
  }
  expect(met).toEqual(new Set(['.', '~', '^', 'fast']));
});

test('hints win a campaign, and what is carried changes no deal', { timeout: 60_000 }, () => {
  const adviser = new Adviser();
  let carried = { score: 0, charges: { screwdriver: 0, jump: 0, meteor: 0 } };
  for (let level = 1; level <= 8; level++) {
    let { game } = dealLevel(island, MIDDLE, { seed: 3, level, carried });
    const bare = dealLevel(island, MIDDLE, { seed: 3, level }).game;
    expect({ ...game, score: 0, charges: bare.charges }).toEqual(bare);
    expect(game.score).toBe(carried.score);
    for (let turns = adviser.hint(game).turns; turns > 0; turns--) game = play(game, adviser.hint(game).action);
    expect(game.status).toBe('won');
    expect(game.score).toBeGreaterThan(carried.score);
    carried = carryOver(game);
  }
  expect(carried.charges.jump).toBe(3);
});

test.each([
  ['flat land', () => 5],
  ['one great cliff', (x) => 5 + 3 * x],
  ['crags', (x, y) => 900 + 800 * Math.sin(x / 70) * Math.sin(y / 90)],
  ['an islet', (x, y) => 200 - Math.hypot(x - 2048, y - 2048)],
  ['a causeway', (_, y) => 70 - Math.abs(y - 2048)],
  ['a marsh', (x, y) => Math.sin(x / 50) * Math.sin(y / 60) - 0.3],
])('%s gets levels that can be won', { timeout: 60_000 }, (_, heightAt) => {
  for (const level of [1, 6, 20]) {
    const { game, win } = dealLevel(land(heightAt), MIDDLE, { seed: 1, level });
    expect([game.status, play(game, ...win).status]).toEqual(['playing', 'won']);
  }
});

test('open sea asks the player to move the board', () => {
  const sea = land(() => -5);
  const deal = () => dealLevel(sea, MIDDLE, { seed: 1, level: 1 });
  expect(deal).toThrow(InputError);
  expect(deal).toThrow(/Move the board/);
});

test('the board goes to the dry and gentle part, and stays on a narrow map', () => {
  const shore = land((x, y) => (x < 2300 ? -5 : 5 + Math.max(0, 2300 - y)));
  expect(groundOf(shore, placeBoard(shore, MAP, 20), 20)).toBe('.'.repeat(400));
  const strip = evaluate({ version: 1, size: [257, 9] });
  expect(placeBoard(strip, { x: 4096, y: 128 }, 20)).toEqual({ x: 1984, y: 0, side: 128 });
});

test('craters become layers that dig their squares and fill the flooded ones', () => {
  const start = position(['~......@......', ...Array(12).fill('.'.repeat(14)), '.............D'].join(' '));
  expect(craterLayers(start, MIDDLE)).toEqual([]);
  const targets = [
    { x: 2, y: 2 },
    { x: 9, y: 5 },
  ];
  const armed = { ...start, charges: { ...start.charges, meteor: 2 } };
  const game = play(armed, ...targets.map((meteor) => ({ meteor })));
  const terrain = evaluate({ version: 1, size: 257, layers: craterLayers(game, MIDDLE) });
  const at = (square) => indexAt(terrain, ...Object.values(centreOf(MIDDLE, 14, square)));
  for (const target of targets) {
    expect(terrain.heights[at(target)]).toBeLessThan(-20);
    expect(terrain.heights[at({ ...target, x: target.x + 2 })]).toBeGreaterThan(-1);
  }
  const wet = [...targets, { x: 3, y: 2 }, { x: 4, y: 2 }].map((square) => terrain.water[at(square)] > 0);
  expect(wet).toEqual([true, false, true, false]);

  const kept = craterLayers(play(armed, { meteor: targets[0] }), MIDDLE);
  expect(craterLayers(game, MIDDLE, kept)).toMatchObject([{ strikes: [centreOf(MIDDLE, 14, targets[1])] }]);
  expect(craterLayers(game, MIDDLE, craterLayers(game, MIDDLE))).toEqual([]);
});
