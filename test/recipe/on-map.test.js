import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { createHeightfield } from '../../src/terrain/heightfield.ts';

const strikeAt = (x, y, world) => ({
  version: 1,
  ...world,
  layers: [
    { type: 'jitter' },
    {
      type: 'meteors',
      strikes: [
        { x: 0, y: 0 },
        { x, y },
      ],
    },
  ],
});

test.each([
  [4097, 0, {}, 'x is off the map: it must be from 0 to 4096 m, not 4097'],
  [5, -1, {}, 'y is off the map: it must be from 0 to 4096 m, not -1'],
  [900, 501, { size: [65, 33], extent: 1000 }, 'y is off the map: it must be from 0 to 500 m, not 501'],
])('a strike at %d, %d on %j is refused by name', (x, y, world, message) => {
  expect(() => parseRecipe(strikeAt(x, y, world))).toThrow(`layers[1].strikes[1].${message}`);
});

test.each(['flood', 'pour'])('a source of a %s is checked too', (type) => {
  const recipe = { version: 1, layers: [{ type, sources: [{ x: 1, y: 5000 }] }] };
  expect(() => parseRecipe(recipe)).toThrow('layers[0].sources[0].y is off the map');
});

test('the far corner is on the map at every size', () => {
  for (let side = 2; side < 200; side++) {
    expect(() => parseRecipe(strikeAt(1000, 2000, { size: [side, 2 * side - 1], extent: 1000 }))).not.toThrow();
  }
});

test("a base takes the place of the recipe's map", () => {
  const { heights } = evaluate(strikeAt(8000, 8000), { base: createHeightfield(81, 81, 100) });
  expect(heights.at(-1)).toBeLessThan(-20);
  expect(() => evaluate(strikeAt(100, 0), { base: createHeightfield(9, 9, 10) })).toThrow('from 0 to 80 m, not 100');
});
