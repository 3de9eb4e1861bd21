import { expect, test } from 'vitest';
import { evaluate, maskOfLayer } from '../../src/evaluate/evaluate.ts';
import { surveyLayer } from '../../src/evaluate/survey.ts';
import { presets } from '../../src/recipe/presets.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { withValue } from '../../src/studio/state/edits.ts';
import { startingBounds, startingRecipe, startingSeaLevel } from '../../src/studio/state/starting-values.ts';
import { rangeOf } from '../../src/terrain/heightfield.ts';

const classic = parseRecipe({ ...presets.classic, size: 65, layers: presets.classic.layers.slice(0, 3) });
const masked = (index, mask) => withValue(classic, ['layers', index, 'mask'], mask);

function shareChosen(by, index) {
  const weights = maskOfLayer(
    masked(index, { by, softness: 0.2, ...startingBounds(by, surveyLayer(classic, [index])) }),
    [index],
  );
  return weights.reduce((sum, weight) => sum + weight) / weights.length;
}

test.each(['height', 'slope'])("a new %s mask on Classic's hills chooses a part of the sea floor", (by) => {
  expect(shareChosen(by, 2)).toBeGreaterThan(0.2);
  expect(shareChosen(by, 2)).toBeLessThan(0.8);
});

test.each(['height', 'slope'])('a new %s mask on flat ground chooses all of it', (by) => {
  expect(shareChosen(by, 0)).toBe(1);
});

test('a survey gives the ground before the layer, and whether the mask misses it', () => {
  const survey = (mask) => surveyLayer(masked(2, mask), [2]);
  expect(survey({ by: 'height', min: 0, softness: 0 })).toMatchObject({
    heights: { min: -170, max: 10 },
    choosesNothing: false,
  });
  expect(survey({ by: 'height', min: 100, softness: 0.2 }).choosesNothing).toBe(true);
  expect(survey({ by: 'height', min: 100, softness: 0.2, invert: true }).choosesNothing).toBe(false);
});

test.each([
  [{ min: -100, max: 300 }, undefined, 0],
  [{ min: -100, max: 300 }, 40, 40],
  [{ min: 0, max: 0 }, undefined, -30],
  [{ min: 0, max: 800 }, undefined, 100],
  [{ min: 200, max: 1000 }, 40, 300],
  [{ min: -900, max: -100 }, undefined, -800],
])('on ground of %j, after a sea at %s, a new one starts at %s', (ground, last, expected) => {
  expect(startingSeaLevel(ground, last)).toBe(expected);
});

test('a new terrain is a dry plain near 60 m, in which a sunken ridge fills as a bay', () => {
  const recipe = { ...startingRecipe(), size: 65 };
  const plain = evaluate(recipe);
  const { min, max } = rangeOf(plain.heights);
  expect([min > 45, max < 75, max - min > 10, rangeOf(plain.water).max]).toEqual([true, true, true, 0]);
  const bay = { type: 'ridge', points: [3300, 4096].map((at) => ({ x: at, y: at, height: -150 })) };
  expect(evaluate(parseRecipe({ ...recipe, layers: [...recipe.layers, bay] })).water.at(-1)).toBeGreaterThan(20);
});
