// Lets controls edit a list that a recipe may leave to its palette.
import type { Recipe } from '../../recipe/schema.ts';
import type { Editable } from './store.ts';

/** Shows each recipe as `listed` states it in full, and stores each edit as `kept` trims it. */
export function storeThrough<Listed extends Recipe>(
  store: Editable,
  listed: (recipe: Recipe) => Listed,
  kept: (recipe: Recipe) => Recipe,
): Editable & { recipe: Listed } {
  return {
    get recipe() {
      return listed(store.recipe);
    },
    commit: (recipe) => store.commit(kept(recipe)),
    drag: (recipe) => store.drag(kept(recipe)),
    endDrag: () => store.endDrag(),
    undo: () => store.undo(),
  };
}
