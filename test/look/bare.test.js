import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { prepareSurface } from '../../src/look/surface.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { standingOn } from './standing.js';

const fromMiddle = (column, row) => 8 * Math.hypot(column - 64, row - 64);

function struck(meteors) {
  const layers = [{ type: 'meteors', strikes: [{ x: 512, y: 512, power: 4, rate: 2 }], ...meteors }];
  const recipe = parseRecipe({ version: 1, size: 129, extent: 1024, look: { forest: 1, snow: 0 }, layers });
  const terrain = evaluate(recipe);
  return { ...prepareSurface(terrain, recipe.look), ...standingOn(terrain, recipe) };
}

function treesWithin({ trees }, radius) {
  return trees.filter(({ x, y }) => fromMiddle(x / 8, y / 8) < radius).length;
}

describe.each(['natural', 'classic'])('a bare %s crater', (shape) => {
  const [wooded, bare] = [struck({ shape }), struck({ shape, bare: true })];

  test('is rock without trees', () => {
    expect([treesWithin(wooded, 90) > 10, treesWithin(bare, 90)]).toEqual([true, 0]);
    const [rock, , , forest] = bare.coverMap.subarray(4 * (64 * 129 + 64));
    expect([rock > 128, forest]).toEqual([true, 0]);
  });

  test('has the same heights, and leaves the cover far from it alone', () => {
    const farCover = ({ coverMap }) => coverMap.filter((_, k) => fromMiddle((k >> 2) % 129, (k >> 2) / 129) > 270);
    expect([bare.heights, farCover(bare), wooded.bare]).toEqual([wooded.heights, farCover(wooded), undefined]);
  });
});

test('a weaker layer strips less', () => {
  expect(struck({ bare: true, strength: 0.25 }).bare[64 * 129 + 64]).toBe(0.25);
});
