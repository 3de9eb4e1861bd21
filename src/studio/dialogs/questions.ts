// Small dialogs that ask one thing. Closing one answers nothing.
import { worldParams } from '../../recipe/schema.ts';
import { button, el } from '../page/dom.ts';
import { buttonRow, openDialog } from './dialog.ts';
import { dialogForm, row, sendButton } from './form.ts';

export function askForName(name: string, onAnswer: (name: string) => void): void {
  const field = el('input', { className: 'field', value: name, maxLength: worldParams.name.maxLength });
  const fields = el('div', { className: 'rows' }, row('Name', field));
  ask('Rename terrain', fields, sendButton('Rename'), () => onAnswer(field.value.trim()));
  field.focus();
  field.select();
}

export function askToDelete(title: string, onYes: () => void, kind = 'terrain'): void {
  const question = el('p', {}, el('strong', {}, title), ' will be deleted from this browser for good.');
  ask(`Delete ${kind}?`, question, el('button', { className: 'button destructive' }, 'Delete'), onYes);
}

export function askToUpgrade(onYes: () => void): void {
  const paragraphs = [
    'This terrain uses the models of an earlier Meteor Garden, and keeps its exact heights until you upgrade it.',
    'The newest models are faster and finer. Your layers and the large shapes stay, but valleys and rivers will move. Undo brings them back.',
  ];
  const question = el('div', {}, ...paragraphs.map((text) => el('p', {}, text)));
  ask('Upgrade terrain?', question, sendButton('Upgrade'), onYes);
}

export function askAboutMaterials(palette: string, onAnswer: (keeps: boolean) => void): void {
  const text = `This terrain has materials of its own. Keep them under the sky and water of ${palette}, or replace them with that palette’s?`;
  ask('Keep your materials?', el('p', {}, text), sendButton('Keep mine'), () => onAnswer(true), {
    Replace: () => onAnswer(false),
  });
}

/** `others` are further answers, by their labels. */
export function ask(
  title: string,
  content: Node,
  send: HTMLButtonElement,
  onSend: () => void,
  others: Record<string, () => void> = {},
): HTMLDialogElement {
  const answer = (act: () => void) => (): void => {
    // Closing hands the focus back, so it comes before the answer changes the page.
    dialog.close();
    act();
  };
  const more = Object.entries(others).map(([label, act]) => button(label, answer(act), { className: 'filled' }));
  const cancel = button('Cancel', () => dialog.close(), { className: 'filled' });
  const form = dialogForm([content, buttonRow(cancel, ...more, send)], answer(onSend));
  const dialog = openDialog(title, [form], 'slim');
  cancel.focus();
  return dialog;
}
