import type { GUI } from 'lil-gui';
import { Plus } from 'lucide';
import { definitionOf, type Layer, paramsOf } from '../../layers/index.ts';
import { labelOf } from '../../params/params.ts';
import type { LayerInput } from '../../recipe/schema.ts';
import { heldBy, isSamePlace, layerAt, type Place } from '../../recipe/tree.ts';
import { chooseLayerType } from '../dialogs/add-layer.ts';
import { button, el } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { pathTo, withNewLayer } from '../state/edits.ts';
import { LayerSelection } from '../state/layer-selection.ts';
import { scaledDefaults, scaleOf } from '../state/map-scale.ts';
import type { Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addImportControls, pickImportLayer } from './import-controls.ts';
import { LayerActions } from './layer-actions.ts';
import { addMask, maskOutline, maskUsesSeed } from './mask-controls.ts';
import { holdingStill } from './places.ts';
import { addCard, addParams } from './recipe-controls.ts';

interface Card {
  place: Place;
  /** Holds the layer's controls. */
  gui: GUI;
  /** A group's folder, which holds `gui` and its layers' cards. */
  folder?: GUI;
  resurvey?(): void;
}

/** The tree of layers, first at the top. One is open at a time. */
export class LayersSection {
  private readonly selection: LayerSelection;
  private readonly actions: LayerActions;
  private readonly cards = new Map<number, Card>();
  private readonly listeners: ((place: Place | undefined) => void)[] = [];
  private announced?: Place;
  /** Set until a layer that was opened has a card to scroll to. */
  private unrevealed = false;

  constructor(
    private readonly store: Store,
    private readonly feed: TerrainFeed,
    private readonly scroller: HTMLElement,
  ) {
    this.selection = new LayerSelection(store);
    this.actions = new LayerActions(store, this.selection);
    this.announced = this.selected;
    this.selection.subscribe((anotherLayer) => this.follow(anotherLayer));
    feed.subscribe(({ draft }) => {
      if (!draft) this.openCard?.resurvey?.();
    });
  }

  /** The open layer, if any. Set just before an edit, it counts in the recipe that the edit makes. A new layer opens by itself. */
  get selected(): Place | undefined {
    return this.selection.place;
  }

  set selected(place: Place | undefined) {
    this.selection.place = place;
  }

  /** Hears when another layer is open, or none, or when the open one has moved. */
  onSelect(listener: (place: Place | undefined) => void): void {
    this.listeners.push(listener);
  }

  /** What decides which controls the layers need: which they are, the lengths of their lists, the kinds of their masks. */
  outline(): unknown {
    return this.selection.entries().map(([id, place]) => {
      const layer = this.layerAt(place);
      const lists = Object.values(layer).filter(Array.isArray);
      return [id, layer.name, layer.muted, maskOutline(layer), lists.map((list) => list.length)];
    });
  }

  fill(gui: GUI): void {
    this.cards.clear();
    for (const index of this.store.recipe.layers.keys()) this.addLayer(gui, [index]);
    this.showOpenCard();
    gui.$children.append(button('Add layer', () => this.chooseLayer(), { icon: Plus, className: 'wide' }));
    // After the panel has put its scroll position back.
    queueMicrotask(() => {
      this.reveal();
      this.resurvey();
    });
  }

  private get openCard(): Card | undefined {
    return this.cards.get(this.selection.idAt(this.selected) ?? -1);
  }

  private layerAt(place: Place): Layer {
    return layerAt(this.store.recipe.layers, place) as Layer;
  }

  private follow(anotherLayer: boolean): void {
    const { selected, feed } = this;
    // A mask's preview follows its layer, and lasts only while that is open.
    if (feed.extras.maskOf) feed.showAlso({ maskOf: anotherLayer ? undefined : selected });
    this.unrevealed ||= anotherLayer;
    // Cards that are about to be rebuilt would fill themselves from the wrong layers.
    if ([...this.cards].map(([id, { place }]) => [id, place]).join(' ') === this.selection.entries().join(' ')) {
      this.showOpenCard();
      queueMicrotask(() => this.reveal());
    }
    if (!anotherLayer && isSamePlace(selected, this.announced)) return;
    this.announced = selected;
    for (const listener of this.listeners) listener(selected);
  }

  private showOpenCard(): void {
    const { openCard } = this;
    for (const card of this.cards.values()) {
      card.folder?.open(!this.selection.isFolded(card.place));
      card.gui.open(card === openCard);
    }
  }

  private reveal(): void {
    if (!this.unrevealed) return;
    this.unrevealed = false;
    for (const controller of this.openCard?.gui.controllers ?? []) controller.updateDisplay();
    this.openCard?.gui.domElement.scrollIntoView({ block: 'nearest' });
    this.resurvey();
  }

  private resurvey(): void {
    if (this.feed.state === 'ready') this.openCard?.resurvey?.();
  }

  private chooseLayer(): void {
    const { store } = this;
    const add = (layer: LayerInput): void => void attempt(() => store.commit(withNewLayer(store.recipe, layer)));
    chooseLayerType(store.recipe.version, (type) => {
      if (type === 'import') pickImportLayer(store, add);
      else
        add({
          type,
          ...scaledDefaults(paramsOf(type, store.recipe.version), scaleOf(store.recipe.extent)),
        } as LayerInput);
    });
  }

  private addLayer(parent: GUI, place: Place): void {
    const layer = this.layerAt(place);
    const id = this.selection.idAt(place) as number;
    const held = heldBy(layer);
    const fill = (): void => this.fillCard(card);
    const row = addCard(
      parent,
      layer.name || labelOf(layer.type),
      this.actions.buttonsFor(place),
      held ? () => {} : fill,
    );
    row.domElement.dataset.place = `layer ${id}`;
    row.domElement.classList.add('layer');
    row.domElement.classList.toggle('muted', layer.muted);
    const card: Card = held
      ? { place, folder: row, gui: addCard(row, 'Group settings', [], fill) }
      : { place, gui: row };
    this.cards.set(id, card);
    const { gui } = card;
    gui.$title.addEventListener('click', () =>
      holdingStill(this.scroller, gui.$title, () => this.selection.open(gui._closed ? undefined : place)),
    );
    if (!held) return;
    row.domElement.classList.add('group');
    row.$title.addEventListener('click', () => this.selection.fold(place, row._closed));
    for (const index of held.keys()) this.addLayer(row, [...place, index]);
  }

  private fillCard(card: Card): void {
    const { gui, place } = card;
    const { store } = this;
    const layer = this.layerAt(place);
    const { summary, params, unseeded } = definitionOf(layer.type, store.recipe.version);
    const { mask, seed, strength } = paramsOf(layer.type, store.recipe.version);
    gui.$children.append(el('p', { className: 'hint' }, summary));
    if (layer.type === 'import') addImportControls(gui, store, place);
    else addParams(gui, store, pathTo(place), params);
    if (strength) addParams(gui, store, pathTo(place), { strength });
    if (!unseeded || maskUsesSeed(layer)) addParams(gui, store, pathTo(place), { seed });
    // Choosing a mask rebuilds the card, with the new controls at its end.
    const revealMask = (): void => this.openCard?.gui.$children.lastElementChild?.scrollIntoView({ block: 'nearest' });
    if (mask) card.resurvey = addMask(gui, store, this.feed, place, revealMask);
  }
}
