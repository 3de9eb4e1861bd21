import type { GUI } from 'lil-gui';
import { ArrowDown, ArrowUp, Copy, Eye, EyeOff, type IconNode, Plus, Trash2 } from 'lucide';
import { definitionOf, type Layer, paramsOf } from '../../layers/index.ts';
import type { LayerInput, Recipe } from '../../recipe/schema.ts';
import { labelOf } from '../../terrain/params.ts';
import { chooseLayerType } from '../dialogs/add-layer.ts';
import { button, el, iconButton } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { withLayerMoved, withLayers, withNewLayer, withValue } from '../state/edits.ts';
import { scaledDefaults, scaleOf } from '../state/map-scale.ts';
import type { Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addImportControls, pickImportLayer } from './import-controls.ts';
import { addMask } from './mask-controls.ts';
import { addCard, addParams } from './recipe-controls.ts';

/** The stack of layers, first at the top. One is open at a time. */
export class LayersSection {
  /** The index of the open layer. */
  selected = 0;

  constructor(
    private readonly store: Store,
    private readonly feed: TerrainFeed,
  ) {}

  fill(gui: GUI): void {
    const cards = this.store.recipe.layers.map((layer, index) => this.addLayer(gui, layer, index));
    this.hideOtherMask();
    cards[this.selected]?.open();
    cards.forEach((card, index) => {
      card.$title.addEventListener('click', () => {
        this.selected = card._closed ? -1 : index;
        for (const other of cards) if (other !== card) other.close();
        this.hideOtherMask();
        for (const controller of card.controllers) controller.updateDisplay();
      });
    });
    const add = (): void =>
      chooseLayerType((type) => {
        if (type === 'import') pickImportLayer(this.store, (layer) => this.append(layer));
        else this.append({ type, ...scaledDefaults(paramsOf(type), scaleOf(this.store.recipe.extent)) });
      });
    gui.$children.append(button('Add layer', add, { icon: Plus, className: 'wide' }));
  }

  private append(layer: LayerInput): void {
    this.change((recipe) => withNewLayer(recipe, layer), this.store.recipe.layers.length);
  }

  /** A mask's preview lasts only while its layer is open. */
  private hideOtherMask(): void {
    if (this.feed.extras.maskOf !== this.selected) this.feed.showAlso({ maskOf: undefined });
  }

  private addLayer(gui: GUI, layer: Layer, index: number): GUI {
    const card = addCard(gui, labelOf(layer.type), this.buttonsFor(layer, index), (opened) => {
      const { mask, seed, strength } = paramsOf(layer.type);
      opened.$children.append(el('p', { className: 'hint' }, definitionOf(layer.type).summary));
      if (layer.type === 'import') addImportControls(opened, this.store, index);
      else addParams(opened, this.store, ['layers', index], definitionOf(layer.type).params);
      if (strength) addParams(opened, this.store, ['layers', index], { strength });
      if (!definitionOf(layer.type).unseeded || layer.mask?.by === 'noise')
        addParams(opened, this.store, ['layers', index], { seed });
      if (mask) addMask(opened, this.store, this.feed, index);
    });
    card.domElement.classList.add('layer');
    card.domElement.classList.toggle('muted', layer.muted);
    return card;
  }

  private buttonsFor({ type, muted }: Layer, index: number): HTMLButtonElement[] {
    const action = (label: string, icon: IconNode, edit: (recipe: Recipe) => Recipe, selected: () => number) =>
      iconButton(label, icon, () => this.change(edit, selected()));
    const move = (word: string, icon: IconNode, to: number): HTMLButtonElement => {
      const followed = (): number => (this.selected === index ? to : this.selected === to ? index : this.selected);
      const element = action(`Move ${type} ${word}`, icon, (recipe) => withLayerMoved(recipe, index, to), followed);
      element.disabled = to < 0 || to >= this.store.recipe.layers.length;
      return element;
    };
    return [
      action(
        `${muted ? 'Unmute' : 'Mute'} ${type}`,
        muted ? EyeOff : Eye,
        (recipe) => withValue(recipe, ['layers', index, 'muted'], !muted),
        () => this.selected,
      ),
      move('up', ArrowUp, index - 1),
      move('down', ArrowDown, index + 1),
      action(
        `Duplicate ${type}`,
        Copy,
        (recipe) => withLayers(recipe, recipe.layers.toSpliced(index, 0, recipe.layers[index])),
        () => index + 1,
      ),
      action(
        `Remove ${type}`,
        Trash2,
        (recipe) => withValue(recipe, ['layers', index], undefined),
        () => (this.selected === index ? -1 : this.selected - Number(this.selected > index)),
      ),
    ];
  }

  private change(edit: (recipe: Recipe) => Recipe, selected: number): void {
    void attempt(() => {
      const recipe = edit(this.store.recipe);
      this.selected = selected;
      this.store.commit(recipe);
    });
  }
}
