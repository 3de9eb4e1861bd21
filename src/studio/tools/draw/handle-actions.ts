// The edits that a click or a key makes at once.
import { InputError } from '../../../params/input-error.ts';
import type { Recipe } from '../../../recipe/schema.ts';
import type { Point } from '../../../scene/lens.ts';
import { button } from '../../page/dom.ts';
import { tell } from '../../page/notices.ts';
import type { Studio } from '../../studio.ts';
import { canSparePoint, canTakePoint, withoutFigure, withoutPoint, withPointInserted } from './figure-edits.ts';
import type { Figure } from './figures.ts';
import type { Handles } from './handles.ts';

export const CROSSES = 'An outline may not cross itself.';

export function openLayerOf({ panel }: Studio, handles: Handles, figure: Figure): void {
  if (!handles.isOpen(figure)) panel.layers.selected = figure.layer;
}

export function insertPoint({ store }: Studio, handles: Handles, figure: Figure, index: number, at: Point): void {
  if (!canTakePoint(figure)) return;
  const { recipe, fault } = tried(figure, () => withPointInserted(store.recipe, figure, index, at));
  if (recipe) {
    store.commit(recipe);
    handles.choose(figure, index);
  } else tell(fault ?? CROSSES);
}

/** The figure goes with its point if it has none to spare. */
export function removePoint({ store }: Studio, handles: Handles, figure: Figure, index?: number): void {
  if (index !== undefined && canSparePoint(figure)) {
    const { recipe, fault } = tried(figure, () => withoutPoint(store.recipe, figure, index));
    if (recipe) store.commit(recipe);
    else tell(`That point has to stay. ${fault}`);
    handles.choose(figure, recipe ? Math.max(index - 1, 0) : index);
    return;
  }
  const recipe = withoutFigure(store.recipe, figure);
  handles.chosen = undefined;
  store.commit(recipe);
  const undo = button('Undo', () => {
    if (store.recipe === recipe) store.undo();
    else tell('There have been other edits since. Use Undo to go back through them.');
    undo.parentElement?.remove();
  });
  tell(`Removed ${figure.label}.`, undo);
}

/** The result of an edit of a figure, or why it is refused. */
export function tried(figure: Figure, edit: () => Recipe | undefined): { recipe?: Recipe; fault?: string } {
  try {
    return { recipe: edit() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!error.message.includes(`.${figure.list} `)) return { fault: error.message };
    return { fault: figure.shape === 'polygon' ? CROSSES : 'A line needs two different points.' };
  }
}
