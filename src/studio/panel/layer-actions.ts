// The buttons that act on a layer as a whole.
import { ArrowDown, ArrowUp, Copy, Eye, EyeOff, type IconNode, Trash2 } from 'lucide';
import type { Layer } from '../../layers/index.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { layerAt, type Place } from '../../recipe/tree.ts';
import { iconButton } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { pathTo, withLayerMoved, withValue } from '../state/edits.ts';
import type { LayerSelection } from '../state/layer-selection.ts';
import type { Store } from '../state/store.ts';
import { gapBeside, withDuplicate } from '../state/tree-edits.ts';

export class LayerActions {
  constructor(
    private readonly store: Store,
    private readonly selection: LayerSelection,
  ) {}

  /** Those beside its title. */
  buttonsFor(place: Place): HTMLButtonElement[] {
    const { type, name, muted } = layerAt(this.store.recipe.layers, place) as Layer;
    const called = name || type;
    const gap = (step: -1 | 1): Place | undefined =>
      gapBeside(this.store.recipe.layers, place, step, (group) => this.selection.isFolded(group));
    const move = (word: string, icon: IconNode, step: -1 | 1): HTMLButtonElement => {
      const element = action(word, `Move ${called} ${word}`, icon, () => this.move(place, gap(step) ?? place));
      element.disabled = !gap(step);
      return element;
    };
    const toggle = (): void => this.change((recipe) => withValue(recipe, pathTo(place, 'muted'), !muted));
    return [
      action('mute', `${muted ? 'Unmute' : 'Mute'} ${called}`, muted ? EyeOff : Eye, toggle),
      move('up', ArrowUp, -1),
      move('down', ArrowDown, 1),
      action('duplicate', `Duplicate ${called}`, Copy, () => this.change((recipe) => withDuplicate(recipe, place))),
      action('remove', `Remove ${called}`, Trash2, () => this.remove(place)),
    ];
  }

  move(from: Place, to: Place): void {
    this.change((recipe) => withLayerMoved(recipe, from, to));
  }

  private remove(place: Place): void {
    this.change((recipe) => withValue(recipe, pathTo(place), undefined));
  }

  private change(edit: (recipe: Recipe) => Recipe): void {
    void attempt(() => this.selection.commit(edit(this.store.recipe)));
  }
}

function action(key: string, label: string, icon: IconNode, act: () => void): HTMLButtonElement {
  const element = iconButton(label, icon, act);
  element.dataset.place = key;
  return element;
}
