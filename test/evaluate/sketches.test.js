import { expect, test, vi } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { addSketches, sketchesIn } from '../../src/evaluate/sketches.ts';
import { withSamples } from '../../src/recipe/resize.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

const at = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const HILLS = { type: 'noise', height: 300 };
const EVERY_KIND = [
  HILLS,
  { type: 'erosion' },
  { type: 'group', strength: 0.8, layers: [{ type: 'glacier' }] },
  { type: 'rivers', mask: { by: 'height', max: 200 } },
  { type: 'pad', points: at([500, 500], [800, 500], [800, 800]) },
  { type: 'road', points: at([300, 1000], [1500, 1400]), maxGrade: 0.3 },
];
const RECIPES = {
  'every kind of layer that has a sketch': { version: 2, size: 161, layers: EVERY_KIND },
  'a routed road': { version: 2, size: 161, layers: [...EVERY_KIND.slice(0, 5), { ...EVERY_KIND[5], route: true }] },
  'a long map': { version: 2, size: [201, 90], layers: EVERY_KIND.slice(0, 4) },
  'a map that wraps': { version: 2, size: 81, wrap: true, layers: [HILLS, { type: 'erosion' }, { type: 'rivers' }] },
  'version 1': { version: 1, size: 161, layers: [HILLS, { type: 'erosion' }] },
};

function lentBy(draft, recipe) {
  const cache = new LayerCache(1e8);
  evaluateParsed(draft, { cache });
  const sketches = sketchesIn(cache, recipe);
  const sent = structuredClone(sketches);
  expect(sent.decisions).toStrictEqual(sketches.decisions);
  const borrower = new LayerCache(1e8);
  addSketches(borrower, sent);
  return borrower;
}

const bytesOf = ({ heights, water, paths }) => [
  ...[heights, water].map(({ buffer }) => Buffer.from(buffer).toString('base64')),
  JSON.stringify(paths),
];

test.each([...Object.keys(RECIPES).map((name) => [name, 129]), ['version 1', 145]])(
  '%s takes all its sketches from a draft of %d, and comes out the same',
  (name, size) => {
    const recipe = parseRecipe(RECIPES[name]);
    const cache = lentBy(withSamples(recipe, size), recipe);
    const { sketches } = cache;
    const stored = vi.spyOn(sketches, 'set');
    const decision = sketches.decision.bind(sketches);
    sketches.decision = (key) => decision(key, () => expect.unreachable('It decided again'));
    expect(bytesOf(evaluateParsed(recipe, { cache }))).toEqual(bytesOf(evaluateParsed(recipe)));
    expect(stored).not.toHaveBeenCalled();
  },
);

test('the sketches of another edit change nothing', () => {
  const [before, after] = [0.5, 0.6].map((depth) =>
    parseRecipe({ version: 2, size: 161, layers: [HILLS, { type: 'erosion', depth }, { type: 'rivers' }] }),
  );
  const cache = lentBy(withSamples(before, 129), before);
  expect(bytesOf(evaluateParsed(after, { cache }))).toEqual(bytesOf(evaluateParsed(after)));
});
