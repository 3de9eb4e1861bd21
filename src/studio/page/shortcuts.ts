import { openDialog } from '../dialogs/dialog.ts';
import { el } from './dom.ts';

export interface Shortcut {
  /** As shown to the user: "R", "?", "Ctrl+Z", "Ctrl+Shift+Z". Ctrl stands for Cmd too. */
  keys: string[];
  does: string;
  run(): void;
}

const VIEW_KEYS = [
  { keys: ['←', '↑', '→', '↓'], does: 'Orbit, while the view has the focus' },
  { keys: ['+', '−'], does: 'Zoom, while the view has the focus' },
];

const shortcuts: Shortcut[] = [{ keys: ['?'], does: 'List the shortcuts', run: showShortcuts }];

export function addShortcuts(...added: Shortcut[]): void {
  shortcuts.push(...added);
}

let firstClaim: ((event: KeyboardEvent) => boolean) | undefined;

/** Gives a mode the plain keys before the shortcuts see them. `claim` returns whether it used the key. */
export function claimKeys(claim?: (event: KeyboardEvent) => boolean): void {
  firstClaim = claim;
}

/** True while a key belongs to a text field or a dialog, and not to the studio. */
function isTyping({ target }: KeyboardEvent): boolean {
  const inField = target instanceof Element && target.matches('input:not([type=checkbox], [type=range]), textarea');
  return inField || document.querySelector('dialog:modal') !== null;
}

export function listenForShortcuts(): void {
  // A focused lil-gui controller stops key events, so they are caught on the way down.
  window.addEventListener(
    'keydown',
    (event) => {
      if (isTyping(event) || event.altKey || event.defaultPrevented) return;
      const command = event.ctrlKey || event.metaKey;
      if (!command && firstClaim?.(event)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      if (!command && event.target instanceof HTMLSelectElement) return;
      const pressed = `${command ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}` : ''}${event.key}`.toLowerCase();
      const shortcut = shortcuts.find(({ keys }) => keys.some((key) => key.toLowerCase() === pressed));
      if (!shortcut) return;
      event.preventDefault();
      shortcut.run();
    },
    { capture: true },
  );

  // A slider takes no focus, so without this the keys would stay with the field that was last typed in.
  window.addEventListener('pointerdown', ({ target }) => {
    if (target instanceof Element && target.closest('.lil-slider')) (document.activeElement as HTMLElement).blur();
  });
}

export function showShortcuts(): void {
  const rows = [...shortcuts, ...VIEW_KEYS].flatMap(({ keys, does }) => [
    el('dt', {}, ...keys.flatMap((key) => [el('kbd', {}, key), ' '])),
    el('dd', {}, does),
  ]);
  openDialog('Keyboard shortcuts', [
    el('dl', { className: 'rows' }, ...rows),
    el('p', { className: 'quiet' }, 'On a Mac, Cmd does what Ctrl does.'),
  ]);
}
