import type { IconNode } from 'lucide';
import { openDialog } from '../dialogs/dialog.ts';
import { el, iconButton } from './dom.ts';
import { canRedoTyping, canUndoTyping, watchTyping } from './typing.ts';

export interface Shortcut {
  /** As shown to the user: "R", "?", "Ctrl+Z", "Ctrl+Shift+Z". Ctrl stands for Cmd too. */
  keys: string[];
  does: string;
  run(): void;
  /** For a button that does the same. */
  isEnabled?(): boolean;
}

export const UNDO_KEYS = ['Ctrl+Z'];
export const REDO_KEYS = ['Ctrl+Shift+Z', 'Ctrl+Y'];

const TEXT_FIELD = 'input:not([type=checkbox], [type=range]), textarea';

const VIEW_KEYS = [
  { keys: ['←', '↑', '→', '↓'], does: 'Orbit, while the view has the focus' },
  { keys: ['+', '−'], does: 'Zoom, while the view has the focus' },
];

const shortcuts: Shortcut[] = [{ keys: ['?'], does: 'List the shortcuts', run: showShortcuts }];

export function addShortcuts(...added: Shortcut[]): void {
  shortcuts.push(...added);
}

let firstClaim: ((event: KeyboardEvent) => boolean) | undefined;
let overrides: Shortcut[] = [];

/**
 * Gives a mode the plain keys before the shortcuts see them; `claim` returns whether it used the key.
 * The mode's `own` shortcuts take the place of those with the same keys.
 */
export function claimKeys(claim?: (event: KeyboardEvent) => boolean, own: Shortcut[] = []): void {
  firstClaim = claim;
  overrides = own;
  refreshShortcutButtons();
}

const buttons = new Map<HTMLButtonElement, string[]>();

/** A button that does whatever `keys` do at the time, in a mode too. */
export function shortcutButton(label: string, icon: IconNode, keys: string[]): HTMLButtonElement {
  const element = iconButton(label, icon, () => shortcutOf(keys)?.run());
  buttons.set(element, keys);
  return element;
}

export function refreshShortcutButtons(): void {
  for (const [element, keys] of buttons) {
    const shortcut = shortcutOf(keys);
    element.disabled = shortcut?.isEnabled?.() === false;
    element.title = `${shortcut?.does} (${keys[0]})`;
  }
}

function shortcutOf([key]: string[]): Shortcut | undefined {
  return activeShortcuts().find(({ keys }) => keys[0] === key);
}

function activeShortcuts(): Shortcut[] {
  return shortcuts.map((shortcut) => overrides.find(({ keys }) => keys[0] === shortcut.keys[0]) ?? shortcut);
}

function isAmong(keys: string[], { ctrlKey, metaKey, shiftKey, key }: KeyboardEvent): boolean {
  const pressed = `${ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}` : ''}${key}`.toLowerCase();
  return keys.some((known) => known.toLowerCase() === pressed);
}

/** Undo and redo belong to a field while it holds typing that they would act on, or throw away. */
function editsTyping(field: Element, event: KeyboardEvent): boolean {
  if (isAmong(UNDO_KEYS, event)) return canUndoTyping(field);
  return isAmong(REDO_KEYS, event) && (canRedoTyping(field) || canUndoTyping(field));
}

/** Leaving a field commits its text, and lets it show what a shortcut then brings. False if the text was refused. */
function commit(field: HTMLElement): boolean {
  const errors = (): Element[] => [...document.querySelectorAll('[role=alert]')];
  const earlier = errors();
  field.blur();
  return errors().every((error) => earlier.includes(error));
}

function onKey(event: KeyboardEvent): void {
  if (event.altKey || event.defaultPrevented || document.querySelector('dialog:modal')) return;
  const { target } = event;
  const command = event.ctrlKey || event.metaKey;
  const field = target instanceof HTMLElement && target.matches(TEXT_FIELD) ? target : undefined;
  if (field && (!command || editsTyping(field, event))) return;
  if (!command && firstClaim?.(event)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  if (!command && target instanceof HTMLSelectElement) return;
  const shortcut = activeShortcuts().find(({ keys }) => isAmong(keys, event));
  if (!shortcut) return;
  event.preventDefault();
  if (!field || commit(field)) shortcut.run();
  field?.focus({ preventScroll: true });
}

export function listenForShortcuts(): void {
  // A focused lil-gui controller stops key events, so they are caught on the way down.
  window.addEventListener('keydown', onKey, { capture: true });
  watchTyping();

  // A slider takes no focus, so without this the keys would stay with the field that was last typed in.
  window.addEventListener('pointerdown', ({ target }) => {
    if (target instanceof Element && target.closest('.lil-slider')) (document.activeElement as HTMLElement).blur();
  });
}

export function showShortcuts(): void {
  const rows = [...activeShortcuts(), ...VIEW_KEYS].flatMap(({ keys, does }) => [
    el('dt', {}, ...keys.flatMap((key) => [el('kbd', {}, key), ' '])),
    el('dd', {}, does),
  ]);
  openDialog('Keyboard shortcuts', [
    el('dl', { className: 'rows' }, ...rows),
    el('p', { className: 'quiet' }, 'On a Mac, Cmd does what Ctrl does.'),
  ]);
}
