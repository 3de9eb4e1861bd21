import { expect, test } from 'vitest';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { withLayerMoved, withNewLayer, withValue } from '../../src/studio/state/edits.ts';
import { LayerIds } from '../../src/studio/state/layer-ids.ts';

const start = parseRecipe({ version: 1, layers: [{ type: 'hills' }, { type: 'hills' }, { type: 'smooth' }] });

test.each([
  ['an edit', (recipe) => withValue(recipe, ['layers', 1, 'count'], 3), [1, 2, 3]],
  ['a new extent', (recipe) => withValue(recipe, ['extent'], 1000), [1, 2, 3]],
  ['a move past an equal layer', (recipe) => withLayerMoved(recipe, [0], [2]), [2, 1, 3]],
  ['a removal', (recipe) => withValue(recipe, ['layers', 0], undefined), [2, 3]],
  ['an insertion', (recipe) => withNewLayer(recipe, { type: 'hills' }, [0]), [4, 1, 2, 3]],
  ['a repeated object', ({ layers }) => ({ layers: [layers[0], ...layers] }), [1, 4, 2, 3]],
])('ids survive %s, its undo and its redo', (_, edit, expected) => {
  const ids = new LayerIds();
  const edited = edit(start);
  const seen = [start, edited, start, edited].map(({ layers }) => ids.of(layers));
  expect(seen).toEqual([[1, 2, 3], expected, [1, 2, 3], expected]);
});

test('an edit after an undo starts from the ids that the undo brought back', () => {
  const ids = new LayerIds();
  for (const { layers } of [start, withLayerMoved(start, [0], [2]), start]) ids.of(layers);
  expect(ids.of(withValue(start, ['extent'], 1000).layers)).toEqual([1, 2, 3]);
});
