// Guards the user's work against a browser that clears its storage, or has no room in it.
import { parseRecipe } from '../../recipe/schema.ts';
import { tell } from '../page/notices.ts';
import type { Autosave } from './autosave.ts';
import { orNothing } from './or-nothing.ts';
import { hasUnsavedSource } from './sources.ts';
import type { Store } from './store.ts';

/** In `sessionStorage`, which has room of its own and lasts through a reload. */
const UNSAVED_KEY = 'meteor-garden/unsaved';

export const STORAGE_REFUSES = 'Autosave is off: this browser’s storage is full or blocked.';

export function guardWork(store: Store, autosave: Autosave): void {
  let askedToPersist = false;
  let unsavedCount = 0;
  const check = (): void => {
    const { length } = autosave.unsaved;
    if (length > unsavedCount) tell(`${STORAGE_REFUSES} My terrains holds your work until this tab closes.`);
    unsavedCount = length;
    if (askedToPersist || !autosave.holdsWork) return;
    // Firefox puts the question to the user, so it waits until there is work to keep. Plain HTTP has no such API.
    askedToPersist = true;
    navigator.storage?.persist().catch(() => {});
  };
  autosave.subscribe(check);
  check();

  window.addEventListener('beforeunload', (event) => {
    const recipes = [store.recipe, ...autosave.terrains().map((slot) => slot.recipe)];
    if (autosave.unsaved.length > 0 || recipes.some(hasUnsavedSource)) event.preventDefault();
  });
  window.addEventListener('pagehide', () => {
    const unsaved = autosave.unsaved.map(({ recipe, savedAt }) => ({ recipe, savedAt }));
    orNothing(() => sessionStorage.setItem(UNSAVED_KEY, JSON.stringify(unsaved)));
  });
}

/** Takes back the work that was unsaved when this tab last left the page. */
export function recoverUnsaved(autosave: Autosave): void {
  orNothing(() => {
    const unsaved = JSON.parse(sessionStorage.getItem(UNSAVED_KEY) ?? '[]');
    for (const { recipe, savedAt } of unsaved) autosave.add(parseRecipe(recipe), savedAt);
    sessionStorage.removeItem(UNSAVED_KEY);
  });
}
