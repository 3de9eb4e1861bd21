import { X } from 'lucide';
import { button, el, iconButton } from '../page/dom.ts';
import { bringsAnotherTerrain, type Store } from '../state/store.ts';

/** A modal dialog that leaves the page when it closes. */
export function openDialog(title: string, content: Node[], className = ''): HTMLDialogElement {
  const dialog = el('dialog', { className, ariaLabel: title });
  const close = iconButton('Close', X, () => dialog.close());
  dialog.append(el('header', {}, el('h2', {}, title), close), el('div', {}, ...content));
  closeOnBackdrop(dialog);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** WebKit lacks the `closedby` attribute. A drag that only begins or ends beside the dialog leaves it open. */
function closeOnBackdrop(dialog: HTMLDialogElement): void {
  const isBeside = ({ target, clientX, clientY }: MouseEvent): boolean => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
  };
  let beganBeside = false;
  dialog.addEventListener('pointerdown', (event) => {
    beganBeside = isBeside(event);
  });
  dialog.addEventListener('click', (event) => beganBeside && isBeside(event) && dialog.close());
}

/** A drop or a link can open a terrain behind a dialog that was made for the one before. A `live` dialog keeps up by itself. */
export function closeDialogsOnOpening(store: Store): void {
  store.subscribe((cause) => {
    if (!bringsAnotherTerrain(cause)) return;
    for (const dialog of document.querySelectorAll<HTMLDialogElement>('dialog:not(.live)')) dialog.close();
  });
}

export function buttonRow(...buttons: HTMLElement[]): HTMLElement {
  return el('div', { className: 'buttons' }, ...buttons);
}

/** A large button in a grid of choices. It closes its dialog. */
export function tile(title: string, detail: string, onChoose: () => void, picture?: HTMLElement): HTMLElement {
  const element = el(
    'button',
    { type: 'button', className: 'tile' },
    picture ?? '',
    el('strong', {}, title),
    el('span', {}, detail),
  );
  element.addEventListener('click', () => {
    element.closest('dialog')?.close();
    onChoose();
  });
  return element;
}

export function tiles(children: HTMLElement[]): HTMLElement {
  return el('div', { className: 'tiles' }, ...children);
}

/** Copies text, and says on itself whether that worked. */
export function copyButton(label: string, text: () => string, className = 'filled'): HTMLButtonElement {
  const element = button(
    label,
    async () => {
      const caption = element.querySelector('span') as HTMLElement;
      try {
        await navigator.clipboard.writeText(text());
        caption.textContent = 'Copied';
      } catch {
        caption.textContent = 'Select the text to copy it';
      }
      setTimeout(() => caption.replaceChildren(label), 2500);
    },
    { className },
  );
  return element;
}
