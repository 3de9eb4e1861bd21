import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateInSteps, evaluateParsed } from '../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

const LAND_BYTES = 65 * 65 * 4;
const LAYERS = [{ type: 'faults', count: 9 }, { type: 'hills', count: 9 }, { type: 'jitter' }, { type: 'smooth' }];
const TYPES = LAYERS.map(({ type }) => type);
const recipe = parseRecipe({ version: 1, size: 65, layers: LAYERS });
const edited = (index, change) => ({
  ...recipe,
  layers: recipe.layers.with(index, { ...recipe.layers[index], ...change }),
});

/** The types of the layers that had to be computed. */
function computed(recipe, cache) {
  const layers = new Set();
  evaluateParsed(recipe, { cache, progress: (_, layer) => layers.add(layer.type) });
  return [...layers];
}

test.each([0, 1, 2, 3])('editing layer %d recomputes from it on, and undoing recomputes nothing', (index) => {
  const cache = new LayerCache(1e6);
  expect(computed(recipe, cache)).toEqual(TYPES);
  expect(computed(edited(index, { seed: 5 }), cache)).toEqual(TYPES.slice(index));
  expect(computed(recipe, cache)).toEqual([]);
});

test('the name, the look and the sea level recompute nothing', () => {
  const cache = new LayerCache(1e6);
  computed(recipe, cache);
  expect(computed(parseRecipe({ ...recipe, name: 'Other', seaLevel: 3, look: { snow: 1 } }), cache)).toEqual([]);
});

test('a long drag in a tight budget keeps the land that it starts from', () => {
  const cache = new LayerCache(2.5 * LAND_BYTES);
  computed(edited(2, { seed: 99 }), cache);
  computed(edited(2, { seed: 98 }), cache);
  for (let seed = 1; seed < 9; seed++) expect(computed(edited(2, { seed }), cache)).toEqual(['jitter', 'smooth']);
});

test('work dropped halfway is taken up where it stopped', async () => {
  const cache = new LayerCache(1e6);
  const checkpoint = () => Promise.reject(new Error('Dropped'));
  await expect(evaluateInSteps(recipe, { cache, checkpoint })).rejects.toThrow('Dropped');
  expect(computed(recipe, cache)).toEqual(TYPES.slice(1));
});

test('any run of recipes equals fresh evaluations and stays in the budget', () => {
  const anyLayer = fc.tuple(fc.constantFrom(...LAYERS), fc.boolean()).map(([layer, muted]) => ({ ...layer, muted }));
  const anyRecipe = fc.record({
    version: fc.constantFrom(1, 2),
    seed: fc.nat(1),
    size: fc.constantFrom(9, [9, 5]),
    extent: fc.constantFrom(1000, 2000),
    seaLevel: fc.constantFrom(undefined, 2),
    layers: fc.array(anyLayer, { maxLength: 4 }),
  });
  fc.assert(
    fc.property(
      fc.array(anyRecipe, { minLength: 10, maxLength: 25 }),
      fc.constantFrom(0, 2000, 1e6),
      (recipes, budget) => {
        const cache = new LayerCache(budget);
        for (const given of recipes) {
          const terrain = evaluateParsed(parseRecipe(given), { cache });
          expect(terrain).toEqual(evaluate(given));
          expect(cache.bytes).toBeLessThanOrEqual(budget);
          // The caller owns the result, so this must not reach the cache.
          terrain.heights.fill(-1);
        }
      },
    ),
    { numRuns: 40 },
  );
});
