import type { GUI } from 'lil-gui';
import { Plus } from 'lucide';
import { definitionOf, type Layer, paramsOf } from '../../layers/index.ts';
import type { LayerInput } from '../../recipe/schema.ts';
import { heldBy, isSamePlace, layerAt, type Place } from '../../recipe/tree.ts';
import { chooseLayerType } from '../dialogs/add-layer.ts';
import { button, el } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { titleOfLayer } from '../page/studio-words.ts';
import { pathTo, withNewLayer } from '../state/edits.ts';
import { startingLayer } from '../state/figures.ts';
import { LayerSelection } from '../state/layer-selection.ts';
import { hiddenBySolo } from '../state/solo.ts';
import type { Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addDetailAdvice, startingDetail } from './detail-controls.ts';
import { addImportControls, pickImportLayer } from './import-controls.ts';
import { LayerActions } from './layer-actions.ts';
import { LayerDrag, type Row } from './layer-drag.ts';
import { addMask, maskOutline, maskUsesSeed } from './mask-controls.ts';
import { MaskEditor } from './mask-editor.ts';
import { holdingStill, showFromTitle } from './places.ts';
import { addCard, addParams } from './recipe-controls.ts';
import { SoloView } from './solo-view.ts';

interface Card extends Row {
  /** Holds the layer's controls. */
  gui: GUI;
  /** A group's folder, which holds `gui` and its layers' cards. */
  folder?: GUI;
  resurvey?(): void;
}

/** The tree of layers, first at the top. One is open at a time. */
export class LayersSection {
  private readonly selection: LayerSelection;
  readonly solo: SoloView;
  readonly masks: MaskEditor;
  private readonly drag: LayerDrag;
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
    this.solo = new SoloView(store, feed, this.selection, () => this.showSolo());
    this.actions = new LayerActions(store, this.selection, this.solo);
    const rows = (): Row[] => [...this.cards.values()];
    this.drag = new LayerDrag(scroller, rows, (from, to) => this.actions.move(from, to));
    this.announced = this.selected;
    this.selection.subscribe((anotherLayer) => this.follow(anotherLayer));
    this.masks = new MaskEditor(store, feed, this.selection);
    this.masks.onPaint(() => {
      for (const controller of this.openCard?.gui.controllersRecursive() ?? []) controller.updateDisplay();
    });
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
      return [id, layer.name, layer.muted, maskOutline(this.store.recipe, place), lists.map((list) => list.length)];
    });
  }

  fill(gui: GUI): void {
    this.cards.clear();
    for (const index of this.store.recipe.layers.keys()) this.addLayer(gui, [index]);
    this.showOpenCard();
    this.showSolo();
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

  private showSolo(): void {
    const { place } = this.solo;
    const isHidden = place && hiddenBySolo(this.store.recipe.layers, place);
    for (const card of this.cards.values()) {
      card.element.classList.toggle('left-out', isHidden?.(card.place) ?? false);
      card.element
        .querySelector('[data-place=solo]')
        ?.setAttribute('aria-pressed', String(isSamePlace(card.place, place)));
    }
  }

  private reveal(): void {
    if (!this.unrevealed) return;
    this.unrevealed = false;
    for (const controller of this.openCard?.gui.controllers ?? []) controller.updateDisplay();
    for (let holder = this.openCard?.gui.parent; holder; holder = holder.parent) holder.open();
    const card = this.openCard?.gui.domElement;
    showFromTitle(this.openCard?.gui);
    // On a phone the card is taller than the panel, and why it does nothing yet matters most.
    card?.querySelector('.waiting:not([hidden], :empty)')?.scrollIntoView({ block: 'nearest' });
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
      else if (type === 'detail') void startingDetail(store.recipe).then(add);
      else add(startingLayer(store.recipe, type));
    });
  }

  private addLayer(parent: GUI, place: Place): void {
    const layer = this.layerAt(place);
    const id = this.selection.idAt(place) as number;
    const held = heldBy(layer);
    const fill = (): void => this.fillCard(card);
    const row = addCard(parent, titleOfLayer(layer), this.actions.buttonsFor(place), held ? () => {} : fill);
    row.domElement.dataset.place = `layer ${id}`;
    row.domElement.classList.add('layer');
    row.domElement.classList.toggle('muted', layer.muted);
    row.$title.title = layer.name ? `${layer.name} (${layer.type})` : '';
    row.$title.dataset.detail = held ? String(held.length) : layer.name ? layer.type : '';
    const gui = held ? addCard(row, 'Group settings', [this.actions.ungroupButton(place)], fill) : row;
    const card: Card = {
      place,
      gui,
      folder: held && row,
      element: row.domElement,
      title: row.$title,
      holds: held?.length,
    };
    this.cards.set(id, card);
    this.drag.offer(card);
    gui.$title.addEventListener('click', () =>
      holdingStill(this.scroller, gui.$title, () => this.selection.open(gui._closed ? undefined : place)),
    );
    if (!held) return;
    row.domElement.classList.add('group');
    row.$title.addEventListener('click', () => this.selection.fold(place, row._closed));
    if (held.length === 0)
      row.$children.append(el('p', { className: 'hint' }, 'Drag layers here, or move them in with their arrows.'));
    for (const index of held.keys()) this.addLayer(row, [...place, index]);
  }

  private fillCard(card: Card): void {
    const { gui, place } = card;
    const { store } = this;
    const layer = this.layerAt(place);
    const { summary, params, unseeded } = definitionOf(layer.type, store.recipe.version);
    const { mask, seed, strength } = paramsOf(layer.type, store.recipe.version);
    gui.$children.append(el('p', { className: 'hint' }, summary));
    this.actions.addNameField(gui, place);
    if (layer.type === 'detail') addDetailAdvice(gui, store, place);
    if (layer.type === 'import') addImportControls(gui, store, place);
    else addParams(gui, store, pathTo(place), params);
    if (strength) addParams(gui, store, pathTo(place), { strength });
    if (!unseeded || maskUsesSeed(layer)) addParams(gui, store, pathTo(place), { seed });
    // Choosing a mask rebuilds the card, with the new controls at its end.
    const revealMask = (): void => this.openCard?.gui.$children.lastElementChild?.scrollIntoView({ block: 'nearest' });
    if (mask) card.resurvey = addMask(gui, this.masks, place, revealMask);
  }
}
