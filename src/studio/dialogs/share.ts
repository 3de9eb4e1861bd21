import { sourceNames } from '../../recipe/project.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { button, el } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { linkTo } from '../state/address.ts';
import { download } from '../work/files.ts';
import { buttonRow, copyButton, openDialog } from './dialog.ts';

/** `fields` add a game to the link. */
export function showLink(title: string, explanation: string, recipe: Recipe, fields?: URLSearchParams): void {
  if (sourceNames(recipe).length > 0) {
    const save = button('Save project', () => attempt(() => download(recipe, { format: 'mgproject' })), {
      className: 'primary',
    });
    const reason =
      'A link cannot carry an imported heightmap. Send a project file instead: it holds the recipe and the import.';
    const dialog = openDialog(title, [el('p', {}, reason), buttonRow(save)]);
    save.addEventListener('click', () => dialog.close());
    return;
  }
  const link = linkTo(recipe, fields);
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
  showLink('Share this terrain', 'The link holds the whole recipe. Nothing is uploaded.', recipe);
}
