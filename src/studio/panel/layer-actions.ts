// The controls that act on a layer as a whole.

import type { GUI } from 'lil-gui';
import { ArrowDown, ArrowUp, Copy, Eye, EyeOff, Focus, FolderPlus, type IconNode, Trash2 } from 'lucide';
import { isBlended } from '../../layers/blend.ts';
import { commonParams, type Layer } from '../../layers/index.ts';
import { quote } from '../../params/input-error.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { allLayers, heldBy, layerAt, type Place } from '../../recipe/tree.ts';
import { button, iconButton } from '../page/dom.ts';
import { attempt, tell } from '../page/notices.ts';
import { titleOfLayer } from '../page/studio-words.ts';
import { pathTo, withLayerMoved, withValue } from '../state/edits.ts';
import type { LayerSelection } from '../state/layer-selection.ts';
import type { Store } from '../state/store.ts';
import { gapBeside, withDuplicate, withGroupAround, withName, withUngrouped } from '../state/tree-edits.ts';
import { onEscape } from './controls.ts';
import type { SoloView } from './solo-view.ts';

export class LayerActions {
  /** The button of a notice about the latest edit. */
  private wayBack?: HTMLElement;

  constructor(
    private readonly store: Store,
    private readonly selection: LayerSelection,
    private readonly solo: SoloView,
  ) {
    store.subscribe(() => this.wayBack?.parentElement?.remove());
  }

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
      action('solo', `Solo ${called}`, Focus, () => this.solo.toggle(place)),
      action('mute', `${muted ? 'Unmute' : 'Mute'} ${called}`, muted ? EyeOff : Eye, toggle),
      move('up', ArrowUp, -1),
      move('down', ArrowDown, 1),
      action('duplicate', `Duplicate ${called}`, Copy, () => this.change((recipe) => withDuplicate(recipe, place))),
      action('remove', `Remove ${called}`, Trash2, () => this.remove(place)),
    ];
  }

  ungroupButton(place: Place): HTMLButtonElement {
    return button('Ungroup', () => this.ungroup(place), { tip: 'Removes the group and keeps its layers.' });
  }

  /** A name counts when it is complete, as what is typed on the way may be taken. */
  addNameField(gui: GUI, place: Place): void {
    const id = this.selection.idAt(place);
    const layer = layerAt(this.store.recipe.layers, place) as Layer;
    const controller = gui.add({ name: layer.name ?? '' }, 'name').name('Name');
    const input = controller.domElement.querySelector('input') as HTMLInputElement;
    controller.domElement.title = commonParams.name.help;
    controller.domElement.dataset.name = 'layerName';
    Object.assign(input, { maxLength: commonParams.name.maxLength, placeholder: titleOfLayer(layer) });
    const restore = (): void => void controller.setValue(layer.name ?? '');
    const rename = (typed: string): void => {
      const now = this.selection.placeOf(id);
      if (now) this.change((recipe) => withName(recipe, now, typed));
      restore();
    };
    // Once the focus has moved on, so that the rebuilt card can give it back.
    input.addEventListener('change', () => setTimeout(rename, 0, input.value));
    onEscape(input, restore);
    const group = (): void => this.change((recipe) => withGroupAround(recipe, place));
    controller.$widget.append(action('group', 'Put in a new group', FolderPlus, group));
  }

  move(from: Place, to: Place): void {
    this.change((recipe) => withLayerMoved(recipe, from, to));
  }

  private remove(place: Place): void {
    const layer = layerAt(this.store.recipe.layers, place) as Layer;
    const count = allLayers(heldBy(layer) ?? []).length;
    const report = `Removed ${quote(titleOfLayer(layer))} and the ${count > 1 ? `${count} layers` : 'layer'} in it.`;
    this.change((recipe) => withValue(recipe, pathTo(place), undefined), count > 0 ? report : undefined);
  }

  private ungroup(place: Place): void {
    const group = layerAt(this.store.recipe.layers, place) as Layer;
    const acted = isBlended(group) || (group.type === 'group' && group.blend !== 'through');
    const report = `The blend, strength and mask of ${quote(titleOfLayer(group))} went with the group.`;
    this.change((recipe) => withUngrouped(recipe, place), acted ? report : undefined);
  }

  /** `report` tells of an edit that takes away more than shows. */
  private change(edit: (recipe: Recipe) => Recipe, report?: string): void {
    void attempt(() => {
      this.selection.commit(edit(this.store.recipe));
      if (!report) return;
      this.wayBack = button('Bring it back', () => this.store.undo(), { className: 'filled' });
      tell(report, this.wayBack);
    });
  }
}

function action(key: string, label: string, icon: IconNode, act: () => void): HTMLButtonElement {
  const element = iconButton(label, icon, act);
  element.dataset.place = key;
  return element;
}
