import type { Recipe } from '../../recipe/schema.ts';
import { el } from '../page/dom.ts';
import { linkTo } from '../state/address.ts';
import { buttonRow, copyButton, openDialog } from './dialog.ts';

export function showLink(title: string, explanation: string, link: string): void {
  const field = el('input', { className: 'field', readOnly: true, value: link, ariaLabel: 'Link' });
  field.style.width = '100%';
  openDialog(title, [
    el('p', { className: 'quiet' }, explanation),
    field,
    buttonRow(copyButton('Copy link', () => link, 'primary')),
  ]);
  field.focus();
  field.select();
}

export function showShare(recipe: Recipe): void {
  showLink('Share this terrain', 'The link holds the whole recipe. Nothing is uploaded.', linkTo(recipe));
}
