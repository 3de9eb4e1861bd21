import { expect, test } from 'vitest';
import { maskOfLayer } from '../../src/evaluate/evaluate.ts';
import { surveyLayer } from '../../src/evaluate/survey.ts';
import { decodeProject, encodeProject } from '../../src/formats/project.ts';
import { maskParam } from '../../src/layers/masks/mask.ts';
import { sourceNames, withDigestNames } from '../../src/recipe/project.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { withLayerMoved, withValue } from '../../src/studio/state/edits.ts';
import { startingTerm, withTerm } from '../../src/studio/state/mask-edits.ts';
import { withDuplicate, withName } from '../../src/studio/state/tree-edits.ts';

const recipeOf = (layers, more) => parseRecipe({ version: 2, size: 65, layers, ...more });
const masked = (name) => ({ type: 'hills', mask: { by: 'field', name } });
const withStarted = (recipe, index, by) =>
  withTerm(recipe, [1], index, startingTerm(recipe, [1], index, by, surveyLayer(recipe, [1])));
const shareChosen = (recipe) => maskOfLayer(recipe, [1]).filter((weight) => weight > 0.5).length / 65 ** 2;
const visible = Object.keys(maskParam.variants).filter((by) => by !== 'painted' && by !== 'image');

test.each(visible)('a new term by %s chooses a part of the map', (by) => {
  const recipe = recipeOf([{ type: 'noise', height: 400 }, { type: 'hills' }], { seaLevel: -50 });
  const share = shareChosen(withStarted(recipe, 0, by));
  expect(share).toBeGreaterThan(0.05);
  expect(share).toBeLessThan(0.9);
});

test.each([100, 100_000])('a new circle suits a map %i m wide, and a second one adds to it', (extent) => {
  const one = withStarted(recipeOf([{ type: 'noise' }, { type: 'hills' }], { extent }), 0, 'circle');
  expect(shareChosen(one)).toBeCloseTo(0.08, 1);
  const two = withStarted(one, 1, 'circle');
  expect(shareChosen(two)).toBeGreaterThan(1.4 * shareChosen(one));
  expect(withTerm(two, [1], 1)).toEqual(one);
  expect(withTerm(one, [1], 0).layers[1]).not.toHaveProperty('mask');
});

test('a field term says what to do when there is nothing to choose by', () => {
  expect(() => withStarted(recipeOf([{ type: 'noise' }, { type: 'hills' }]), 0, 'field')).toThrow(
    'Give an earlier layer a name',
  );
});

test('renaming a layer updates the masks that name it, and not those that mean a field', () => {
  const recipe = recipeOf([{ type: 'dunes' }, masked('sand'), { ...masked('sand'), name: 'sand' }, masked('sand')]);
  const names = ({ layers }) => layers.slice(1).map(({ mask }) => mask.name);
  expect(names(withName(recipe, [2], 'beach'))).toEqual(['sand', 'sand', 'beach']);
  expect(names(withDuplicate(recipe, [2]))).toEqual(['sand', 'sand', 'sand', 'sand']);
});

test('a layer that a mask needs is not removed, moved past it or left without its name', () => {
  const recipe = recipeOf([{ type: 'landform', name: 'tor' }, masked('tor')]);
  const refusal = 'The mask of "Hills" needs "tor" to come before it';
  expect(() => withValue(recipe, ['layers', 0], undefined)).toThrow(refusal);
  expect(() => withLayerMoved(recipe, [0], [2])).toThrow(refusal);
  expect(() => withName(recipe, [0], '')).toThrow(refusal);
});

test("a project carries a mask's picture, from within a group too", () => {
  const picture = { width: 2, height: 2, spacing: 1, heights: Float32Array.of(0, 1, 0, 1) };
  const mask = [{ by: 'slope' }, { by: 'image', source: 'picture', file: 'woods.png' }];
  const recipe = recipeOf([{ type: 'group', layers: [{ type: 'hills', mask }] }]);
  const project = decodeProject(encodeProject(withDigestNames({ recipe, sources: { picture } })));
  const [name] = sourceNames(project.recipe);
  expect(name).not.toBe('picture');
  expect(project.sources).toEqual({ [name]: picture });
  expect(() => encodeProject({ recipe, sources: {} })).toThrow('"woods.png"');
});
