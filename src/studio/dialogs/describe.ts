import { describeRecipe } from '../../recipe/describe.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { el } from '../page/dom.ts';
import { buttonRow, copyButton, openDialog } from './dialog.ts';

export function showDescription(recipe: Recipe): void {
  const text = describeRecipe(recipe);
  openDialog(
    'How this terrain is made',
    [el('pre', {}, text), buttonRow(copyButton('Copy text', () => text))],
    'broad',
  );
}
