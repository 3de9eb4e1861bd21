import { expect, test } from 'vitest';
import { parseBoard } from '../../src/daleks/board-text.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { boardOf, dealFromFields, fieldsOf, placementOf } from '../../src/studio/daleks/deal.ts';
import { turned } from '../../src/studio/daleks/keys.ts';
import { Match } from '../../src/studio/daleks/match.ts';
import { turnInWords } from '../../src/studio/daleks/narration.ts';

test('a last stand waits to the end, and is taken back as one move', () => {
  const match = new Match(parseBoard('@..#....D'));
  expect(match.lastStand()).toHaveLength(5);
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
