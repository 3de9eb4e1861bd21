// The user's saved terrains, to open, rename, duplicate or delete.
import { Copy, Pencil, Trash2 } from 'lucide';
import { button, el } from '../page/dom.ts';
import type { Autosave, Slot } from '../state/autosave.ts';
import { copyName } from '../state/copy-name.ts';
import { withValue } from '../state/edits.ts';
import { STORAGE_REFUSES } from '../state/safekeeping.ts';
import { startingRecipe } from '../state/starting-values.ts';
import type { Store } from '../state/store.ts';
import { openDialog, tiles } from './dialog.ts';
import { askForName, askToDelete } from './questions.ts';
import { inWords, TerrainTiles, titleOf } from './terrain-tiles.ts';

const NONE_YET = 'Nothing here yet. A terrain is saved here as soon as you edit or name it.';
const WHERE_KEPT = 'Saved as you work, in this browser only. To keep one elsewhere, open it and export a project.';
const NO_ROOM = `${STORAGE_REFUSES} Delete terrains to make room, or open each unsaved one and export a project.`;

export function showMyTerrains(store: Store, autosave: Autosave): void {
  const terrainTiles = new TerrainTiles(store);
  const note = el('p', { role: 'status' });
  const list = tiles([]);
  const dialog = openDialog('My terrains', [note, list], 'broad live');

  function rename(slot: Slot, name: string): void {
    if (autosave.isOpen(slot)) store.commit(withValue(store.recipe, ['name'], name));
    else autosave.rename(slot, name);
  }

  function duplicate({ recipe, savedAt }: Slot): void {
    const taken = autosave.terrains().map((slot) => slot.recipe.name);
    // A moment older, so that it comes next in the list.
    autosave.add({ ...recipe, name: copyName(titleOf(recipe), taken) }, savedAt - 1);
  }

  function remove(slot: Slot): void {
    const wasOpen = autosave.isOpen(slot);
    autosave.remove(slot);
    if (wasOpen) store.commit(startingRecipe(), 'open');
  }

  function card(slot: Slot): HTMLElement {
    const { recipe, savedAt, unsaved } = slot;
    const [title, isOpen] = [titleOf(recipe), autosave.isOpen(slot)];
    return el(
      'div',
      { className: 'saved-terrain', role: 'group', ariaLabel: title, ariaCurrent: String(isOpen) },
      terrainTiles.create(recipe, isOpen ? 'Open now' : inWords(savedAt)),
      unsaved ? el('p', { className: 'warning' }, 'Not saved') : '',
      el(
        'footer',
        {},
        button('Rename', () => askForName(recipe.name, (name) => rename(slot, name)), { icon: Pencil }),
        button('Duplicate', () => duplicate(slot), { icon: Copy }),
        button('Delete', () => askToDelete(title, () => remove(slot)), { icon: Trash2 }),
      ),
    );
  }

  function update(): void {
    const slots = autosave.terrains();
    const full = autosave.unsaved.length > 0;
    note.className = full ? 'warning' : 'quiet';
    note.textContent = full ? NO_ROOM : slots.length > 0 ? WHERE_KEPT : NONE_YET;
    keepingFocus(dialog, () => list.replaceChildren(...slots.map(card)));
    terrainTiles.paint(dialog);
  }

  const unsubscribe = autosave.subscribe(update);
  window.addEventListener('storage', update);
  dialog.addEventListener('close', () => {
    unsubscribe();
    window.removeEventListener('storage', update);
  });
  update();
}

/** Gives the focus to the button that takes the focused one's place, or else to the last. */
function keepingFocus(dialog: HTMLElement, rebuild: () => void): void {
  const buttons = (): HTMLElement[] => [...dialog.querySelectorAll('button')];
  const index = buttons().indexOf(document.activeElement as HTMLElement);
  rebuild();
  if (index >= 0) (buttons()[index] ?? buttons().at(-1))?.focus({ preventScroll: true });
}
