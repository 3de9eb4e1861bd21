import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { Store } from '../../src/studio/state/store.ts';

const withSeed = (seed) => parseRecipe({ version: 1, seed });

test('a drag is one undo step', () => {
  const store = new Store(withSeed(0));
  for (const seed of [1, 2, 3]) store.drag(withSeed(seed));
  store.endDrag();
  store.undo();
  expect(store.recipe.seed).toBe(0);
  expect(store.canUndo).toBe(false);
  store.redo();
  expect(store.recipe.seed).toBe(3);
});

test('a drag that ends where it began is no step', () => {
  const store = new Store(withSeed(0));
  store.drag(withSeed(1));
  store.drag(withSeed(0));
  store.endDrag();
  expect(store.canUndo).toBe(false);
});

test('undo and redo walk the list of edits', () => {
  const actions = fc.array(fc.constantFrom('edit', 'undo', 'redo'), { maxLength: 60 });
  fc.assert(
    fc.property(actions, (list) => {
      const store = new Store(withSeed(0));
      const past = [0];
      let future = [];
      list.forEach((action, index) => {
        if (action === 'edit') {
          store.commit(withSeed(index + 1));
          past.push(index + 1);
          future = [];
        } else {
          store[action]();
          if (action === 'undo' && past.length > 1) future.push(past.pop());
          if (action === 'redo' && future.length > 0) past.push(future.pop());
        }
        expect(store.recipe.seed).toBe(past.at(-1));
      });
    }),
  );
});

test('undoing the opening of another terrain is announced as an opening', () => {
  const store = new Store(withSeed(0));
  store.commit(withSeed(1));
  store.commit(withSeed(2), 'link');
  const causes = [];
  store.subscribe((cause) => causes.push(cause));
  store.undo();
  store.undo();
  expect(causes).toEqual(['open', 'edit']);
});

test('the history forgets its oldest steps', () => {
  const store = new Store(withSeed(0));
  for (let seed = 1; seed <= 600; seed++) store.commit(withSeed(seed));
  while (store.canUndo) store.undo();
  expect(store.recipe.seed).toBe(101);
});
