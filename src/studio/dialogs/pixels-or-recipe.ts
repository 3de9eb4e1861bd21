import { el } from '../page/dom.ts';
import { openDialog, tile, tiles } from './dialog.ts';

/** For an exported PNG that shows other ground than the recipe in it. */
export function askPixelsOrRecipe(
  fileName: string,
  disagreement: string,
  open: Record<'pixels' | 'recipe', () => void>,
): void {
  openDialog('Open the pixels or the recipe?', [
    el('p', {}, el('strong', {}, fileName), ` holds both. ${disagreement}`),
    tiles([
      tile('The pixels', 'The image as it is, as one imported layer.', open.pixels),
      tile('The recipe', 'The layers as they were exported, without the changes to the image.', open.recipe),
    ]),
  ]);
}
