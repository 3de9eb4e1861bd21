import type { GUI } from 'lil-gui';
import { ArrowDown, ArrowUp, Copy, Eye, EyeOff, type IconNode, Plus, Trash2 } from 'lucide';
import { definitionOf, type Layer, paramsOf } from '../../layers/index.ts';
import { labelOf } from '../../params/params.ts';
import type { LayerInput, Recipe } from '../../recipe/schema.ts';
import { chooseLayerType } from '../dialogs/add-layer.ts';
import { button, el, iconButton } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { withLayerMoved, withLayers, withNewLayer, withValue } from '../state/edits.ts';
import { LayerIds } from '../state/layer-ids.ts';
import { scaledDefaults, scaleOf } from '../state/map-scale.ts';
import type { Cause, Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addImportControls, pickImportLayer } from './import-controls.ts';
import { addMask } from './mask-controls.ts';
import { holdingStill } from './places.ts';
import { addCard, addParams } from './recipe-controls.ts';

interface Card {
  gui: GUI;
  resurvey?(): void;
}

/** The stack of layers, first at the top. One is open at a time. */
export class LayersSection {
  private readonly ids = new LayerIds();
  private readonly cards = new Map<number, Card>();
  /** The ids of the open recipe's layers. */
  private order: number[];
  /** It outlasts its layer, so that Undo brings a removed layer back open. */
  private openId?: number;
  private wantedIndex?: number;

  constructor(
    private readonly store: Store,
    private readonly feed: TerrainFeed,
    private readonly scroller: HTMLElement,
  ) {
    this.order = this.ids.of(store.recipe.layers);
    this.openId = this.order[0];
    store.subscribe((cause) => this.follow(cause));
    feed.subscribe(({ draft }) => {
      if (!draft) this.openCard?.resurvey?.();
    });
  }

  /** The index of the open layer, or -1. Set just before an edit, it counts in the recipe that the edit makes. */
  get selected(): number {
    return this.wantedIndex ?? this.order.indexOf(this.openId ?? -1);
  }

  set selected(index: number) {
    this.wantedIndex = index;
    queueMicrotask(() => {
      if (this.wantedIndex !== undefined) this.follow('edit');
    });
  }

  /** What decides which controls the layers need: which they are, the lengths of their lists, the kinds of their masks. */
  outline(): unknown {
    const listsOf = (layer: object): unknown =>
      Object.values(layer)
        .filter(Array.isArray)
        .map((list) => list.length);
    return this.store.recipe.layers.map((layer, index) => [
      this.order[index],
      layer.muted,
      layer.mask?.by,
      listsOf(layer),
    ]);
  }

  fill(gui: GUI): void {
    this.cards.clear();
    for (const [index, layer] of this.store.recipe.layers.entries()) this.addLayer(gui, layer, index);
    this.showOpenCard();
    const add = (): void =>
      chooseLayerType(this.store.recipe.version, (type) => {
        if (type === 'import') pickImportLayer(this.store, (layer) => this.append(layer));
        else
          this.append({
            type,
            ...scaledDefaults(paramsOf(type, this.store.recipe.version), scaleOf(this.store.recipe.extent)),
          });
      });
    gui.$children.append(button('Add layer', add, { icon: Plus, className: 'wide' }));
  }

  private get openCard(): Card | undefined {
    return this.cards.get(this.openId ?? -1);
  }

  private follow(cause: Cause): void {
    const previewed = this.order[this.feed.extras.maskOf ?? -1];
    this.order = this.ids.of(this.store.recipe.layers);
    const anotherTerrain = cause === 'open' || cause === 'link';
    if (this.wantedIndex !== undefined) this.openId = this.order[this.wantedIndex];
    else if (anotherTerrain && this.openId !== undefined && this.selected < 0) this.openId = this.order[0];
    this.wantedIndex = undefined;
    this.keepPreview(previewed);
    // Cards that are about to be rebuilt would fill themselves from the wrong layers.
    if (String([...this.cards.keys()]) === String(this.order)) this.showOpenCard();
  }

  /** A mask's preview follows its layer, and lasts only while that is open. */
  private keepPreview(id: number | undefined): void {
    this.feed.showAlso({ maskOf: id === this.openId && this.selected >= 0 ? this.selected : undefined });
  }

  private showOpenCard(): void {
    for (const [id, { gui }] of this.cards) gui.open(id === this.openId);
  }

  private revealOpenCard(): void {
    this.openCard?.gui.domElement.scrollIntoView({ block: 'nearest' });
    if (this.feed.state === 'ready') this.openCard?.resurvey?.();
  }

  private append(layer: LayerInput): void {
    this.change((recipe) => withNewLayer(recipe, layer), this.store.recipe.layers.length);
  }

  private addLayer(section: GUI, layer: Layer, index: number): void {
    const id = this.order[index];
    const gui = addCard(section, labelOf(layer.type), this.buttonsFor(layer, index), () => this.fillCard(card, index));
    const card: Card = { gui };
    this.cards.set(id, card);
    gui.domElement.dataset.place = `layer ${id}`;
    gui.domElement.classList.add('layer');
    gui.domElement.classList.toggle('muted', layer.muted);
    gui.$title.addEventListener('click', () => {
      this.openId = gui._closed ? undefined : id;
      holdingStill(this.scroller, gui.$title, () => this.showOpenCard());
      this.keepPreview(this.order[this.feed.extras.maskOf ?? -1]);
      for (const controller of gui.controllers) controller.updateDisplay();
      this.revealOpenCard();
    });
  }

  private fillCard(card: Card, index: number): void {
    const { gui } = card;
    const layer = this.store.recipe.layers[index];
    const { version } = this.store.recipe;
    const { summary, params, unseeded } = definitionOf(layer.type, version);
    const { mask, seed, strength } = paramsOf(layer.type, version);
    gui.$children.append(el('p', { className: 'hint' }, summary));
    if (layer.type === 'import') addImportControls(gui, this.store, index);
    else addParams(gui, this.store, ['layers', index], params);
    if (strength) addParams(gui, this.store, ['layers', index], { strength });
    if (!unseeded || layer.mask?.by === 'noise') addParams(gui, this.store, ['layers', index], { seed });
    // Choosing a mask rebuilds the card, with the new controls at its end.
    const revealMask = (): void => this.openCard?.gui.$children.lastElementChild?.scrollIntoView({ block: 'nearest' });
    if (mask) card.resurvey = addMask(gui, this.store, this.feed, index, revealMask);
  }

  private buttonsFor({ type, muted }: Layer, index: number): HTMLButtonElement[] {
    const action = (place: string, label: string, icon: IconNode, edit: (recipe: Recipe) => Recipe, opens?: number) => {
      const element = iconButton(label, icon, () => this.change(edit, opens));
      element.dataset.place = place;
      return element;
    };
    const move = (word: string, icon: IconNode, to: number): HTMLButtonElement => {
      const element = action(word, `Move ${type} ${word}`, icon, (recipe) => withLayerMoved(recipe, index, to));
      element.disabled = to < 0 || to >= this.store.recipe.layers.length;
      return element;
    };
    const toggle = (recipe: Recipe): Recipe => withValue(recipe, ['layers', index, 'muted'], !muted);
    const duplicate = (recipe: Recipe): Recipe =>
      withLayers(recipe, recipe.layers.toSpliced(index + 1, 0, { ...recipe.layers[index] }));
    return [
      action('mute', `${muted ? 'Unmute' : 'Mute'} ${type}`, muted ? EyeOff : Eye, toggle),
      move('up', ArrowUp, index - 1),
      move('down', ArrowDown, index + 1),
      action('duplicate', `Duplicate ${type}`, Copy, duplicate, index + 1),
      action('remove', `Remove ${type}`, Trash2, (recipe) => withValue(recipe, ['layers', index], undefined)),
    ];
  }

  /** `opens` is the index of a layer that the edit adds. */
  private change(edit: (recipe: Recipe) => Recipe, opens?: number): void {
    void attempt(() => {
      const before = this.store.recipe;
      const recipe = edit(before);
      // Two equal layers that change places make no new recipe, but their cards still move.
      if (JSON.stringify(recipe) === JSON.stringify(before)) this.ids.assign(before.layers, this.ids.of(recipe.layers));
      this.wantedIndex = opens;
      this.store.commit(recipe);
      if (opens !== undefined) this.revealOpenCard();
      else if (this.feed.state === 'ready') this.openCard?.resurvey?.();
    });
  }
}
