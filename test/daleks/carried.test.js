import { expect, test } from 'vitest';
import { carriedInto, dealLevel } from '../../src/daleks/campaign.ts';
import { evaluate } from '../../src/evaluate/evaluate.ts';

test('dealing a level again keeps the score and the charges that it began with', () => {
  const deal = (seed, carried) =>
    dealLevel(evaluate({ version: 1, size: 9 }), { x: 0, y: 0, side: 1000 }, { seed, level: 3, carried }).game;
  const first = deal(1, { score: 70, charges: { screwdriver: 1, jump: 2, meteor: 3 } });
  expect(deal(2, carriedInto(first, 3))).toMatchObject({ score: 70, charges: first.charges });
});
