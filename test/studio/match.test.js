import { expect, test } from 'vitest';
import { parseBoard } from '../../src/daleks/board-text.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { boardOf, dealFromFields, fieldsOf, placementOf } from '../../src/studio/daleks/deal.ts';
import { turned } from '../../src/studio/daleks/keys.ts';
import { Match } from '../../src/studio/daleks/match.ts';
import { turnInWords } from '../../src/studio/daleks/narration.ts';
import { level, play } from '../daleks/positions.js';

test('a last stand waits to the end, and is taken back as one move', () => {
  const match = new Match(parseBoard('@..#....D'));
  expect(match.play(match.lastStand())).toHaveLength(5);
  expect(match.game.status).toBe('won');
  match.undo();
  expect(match.game).toBe(match.start);
});

test('undo does not re-roll a jump', () => {
  const match = new Match(parseBoard(`@${'.'.repeat(40)}D`));
  const [first] = match.play(['jump']);
  match.undo();
  expect(match.play(['jump'])[0].doctor).toEqual(first.doctor);
});

test('moves that were taken back can be made again, until another is made', () => {
  const match = new Match(parseBoard(`@${'.'.repeat(20)}D`));
  match.play(['e']);
  const [second] = match.play(['stay']);
  expect([match.undo(), match.undo(), match.undo()]).toEqual([true, true, false]);
  expect([match.redo(), match.redo(), match.redo()]).toEqual([true, true, false]);
  expect(match.game).toEqual(second);
  match.undo();
  match.play(['w']);
  expect(match.redo()).toBe(false);
});

test.each([
  ['@.F', 'stay', 'A violet Dalek stepped twice and caught you.'],
  ['@.F', 'e', 'within a square of a Dalek.'],
  ['@F.', 'e', 'within a square of a Dalek.'],
  ['@#.D', 'jump', 'The jump landed you next to a Dalek.'],
])('on %s, death by %s is reported as it happened', (rows, action, cause) => {
  expect(turnInWords(play(level(rows), action), action)).toContain(cause);
});

test('a level with violet Daleks begins by saying what they do', () => {
  expect(turnInWords(level('@......F'))).toContain('Violet Daleks step twice');
  expect(turnInWords(level('@......D'))).not.toContain('Violet');
});

test('says so when no safe move is left', () => {
  expect(turnInWords(parseBoard('@.\n.D'))).toMatch(/No safe move is left.*screwdriver/);
});

test('directions turn with the camera', () => {
  expect([turned('n', 2), turned('nw', 1), turned('stay', 3)]).toEqual(['e', 'n', 'stay']);
});

test('a deal survives its link, and a bad field is named', () => {
  const deal = dealFromFields(new URLSearchParams('game=campaign&level=4&seed=-9&east=0.25'));
  expect(dealFromFields(fieldsOf(deal))).toEqual(deal);
  expect(() => dealFromFields(new URLSearchParams('game=classic&size=7'))).toThrow(
    /size must be a whole number from 10/,
  );
});

test('a board keeps its place on a rectangular map', () => {
  const recipe = parseRecipe({ version: 1, size: [201, 101], extent: 2000 });
  const placement = { x: 1200, y: 250, side: 500 };
  expect(placementOf(boardOf(placement, recipe), recipe)).toEqual(placement);
});
