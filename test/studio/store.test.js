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

function causesIn(store) {
  const causes = [];
  store.subscribe((cause) => causes.push(cause));
  return causes;
}

test('returning to the middle of a drag is an edit, and Redo leads to its end', () => {
  const store = new Store(withSeed(0));
  const paused = withSeed(1);
  store.drag(paused);
  store.drag(withSeed(2));
  store.endDrag();
  const causes = causesIn(store);
  store.returnTo(paused);
  expect([store.recipe, store.edited]).toEqual([paused, true]);
  store.redo();
  expect(store.recipe.seed).toBe(2);
  store.undo();
  store.undo();
  expect([store.recipe.seed, store.edited]).toEqual([0, false]);
  expect(causes).toEqual(['edit', 'edit', 'edit', 'edit']);
});

test('returning to an edit that left the history opens its own terrain, as edited', () => {
  const store = new Store(withSeed(0));
  const undone = withSeed(1);
  store.commit(undone);
  store.undo();
  store.commit(withSeed(2), 'open');
  const causes = causesIn(store);
  store.returnTo(undone);
  expect([store.recipe, store.edited, causes]).toEqual([undone, true, ['open']]);
});

test('opening another terrain first ends the edit that is under way', () => {
  const store = new Store(withSeed(0));
  store.drag(withSeed(1));
  const heard = [];
  store.subscribe((cause) => heard.push([cause, store.recipe.seed]));
  store.commit(withSeed(2), 'open');
  expect(heard).toEqual([
    ['edit', 1],
    ['open', 2],
  ]);
});
