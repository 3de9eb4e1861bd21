import type { GUI } from 'lil-gui';
import { ArrowDown, ArrowUp, type IconNode, Plus, RotateCcw, Trash2 } from 'lucide';
import { grainOf } from '../../look/grains.ts';
import { quote } from '../../params/input-error.ts';
import { labelOf } from '../../params/params.ts';
import { materialParams } from '../../recipe/materials.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { button, el, iconButton } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { withValue } from '../state/edits.ts';
import { type MaskOwner, termsAt } from '../state/mask-edits.ts';
import {
  type Listed,
  listingStore,
  withMaterialMoved,
  withMaterialName,
  withNewMaterial,
} from '../state/material-edits.ts';
import { bringsAnotherTerrain, type Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addColour } from './colour-control.ts';
import { onEscape } from './controls.ts';
import { addMask, maskOutline, offerUndo } from './mask-controls.ts';
import type { MaskHost } from './mask-editor.ts';
import { holdingStill } from './places.ts';
import { addCard, addParams, bindingAt } from './recipe-controls.ts';

const ownerAt = (index: number): MaskOwner => ({ list: 'materials', index });

/** The list of materials, the lowest at the top. One is open at a time. */
export class MaterialsSection implements MaskHost {
  readonly store: ReturnType<typeof listingStore>;
  painted?: number;
  private openName?: string;
  private resetButton?: HTMLElement;
  private readonly cards = new Map<string, GUI>();
  private readonly surveys = new WeakMap<GUI, (() => void) | undefined>();
  private readonly paintListeners: (() => void)[] = [];

  constructor(
    private readonly history: Store,
    readonly feed: TerrainFeed,
    private readonly scroller: HTMLElement,
  ) {
    this.store = listingStore(history);
    history.subscribe((cause) => {
      if (bringsAnotherTerrain(cause)) this.open(undefined);
      const { place, painted } = this;
      if (painted !== undefined && (!place || termsAt(this.store.recipe, place)[painted]?.by !== 'painted'))
        this.paint(undefined);
      this.showColours();
    });
    feed.subscribe(({ draft }) => draft || this.resurvey());
  }

  get place(): MaskOwner | undefined {
    const index = this.indexOf(this.openName);
    return index > 0 ? ownerAt(index) : undefined;
  }

  onPaint(listener: () => void): void {
    this.paintListeners.push(listener);
  }

  paint(term: number | undefined): void {
    if (term === this.painted) return;
    this.painted = term;
    for (const listener of this.paintListeners) listener();
    for (const control of this.openCard?.controllersRecursive() ?? [])
      if (control.domElement.dataset.name === 'paint') control.updateDisplay();
  }

  /** What decides which controls the materials need. */
  outline(): unknown {
    const { recipe } = this.store;
    return recipe.materials.map(({ name, grain }, index) => [name, grain, maskOutline(recipe, ownerAt(index))]);
  }

  fill(gui: GUI): void {
    this.cards.clear();
    gui.$children.append(
      el('p', { className: 'hint' }, 'Each is laid over the ones before it, in the view and in exports.'),
    );
    for (const index of this.store.recipe.materials.keys()) this.addMaterial(gui, index);
    const add = button('Add material', () => this.add(), { icon: Plus, className: 'wide' });
    const reset = button('Use the palette’s', () => this.reset(), { icon: RotateCcw, className: 'wide reset' });
    gui.$children.append(add, reset);
    this.resetButton = reset;
    this.showColours();
    this.openCard?.open();
  }

  private get openCard(): GUI | undefined {
    return this.cards.get(this.openName ?? '');
  }

  private indexOf(name: string | undefined): number {
    return this.store.recipe.materials.findIndex((material) => material.name === name);
  }

  private open(name: string | undefined): void {
    this.paint(undefined);
    if (name !== this.openName) this.openCard?.close();
    this.openName = name;
  }

  private showColours(): void {
    if (!this.resetButton) return;
    this.resetButton.hidden = !this.history.recipe.materials;
    for (const { name, colour } of this.store.recipe.materials)
      this.cards.get(name)?.$title.style.setProperty('--swatch', colour);
  }

  private resurvey(): void {
    const { openCard } = this;
    if (openCard) this.surveys.get(openCard)?.();
  }

  private change(edit: (recipe: Listed) => Recipe): void {
    void attempt(() => this.store.commit(edit(this.store.recipe)));
  }

  private add(): void {
    this.change((recipe) => {
      const [added, name] = withNewMaterial(recipe);
      this.open(name);
      queueMicrotask(() => {
        for (const part of [this.openCard?.domElement, this.openCard?.$title])
          part?.scrollIntoView({ block: 'nearest' });
      });
      return added;
    });
  }

  private reset(): void {
    const { history } = this;
    history.commit(withValue(history.recipe, ['materials'], undefined));
    offerUndo(history, `The materials are those of ${labelOf(history.recipe.look.palette)} again.`);
  }

  private remove(name: string): void {
    this.change((recipe) => withValue(recipe, ['materials', this.indexOf(name)], undefined));
    offerUndo(this.history, `Removed ${quote(name)}.`);
  }

  private addMaterial(gui: GUI, index: number): void {
    const { materials } = this.store.recipe;
    const { name } = materials[index];
    const action = (key: string, label: string, icon: IconNode, isPossible: boolean, act: () => void): HTMLElement => {
      const element = Object.assign(iconButton(label, icon, act), { disabled: !isPossible });
      element.dataset.place = key;
      return element;
    };
    const move = (word: string, icon: IconNode, to: number): HTMLElement =>
      action(word, `Move material ${name} ${word}`, icon, to in materials, () =>
        this.change((recipe) => withMaterialMoved(recipe, index, to)),
      );
    const remove = action('remove', `Remove material ${name}`, Trash2, materials.length > 1, () => this.remove(name));
    const buttons = [move('up', ArrowUp, index - 1), move('down', ArrowDown, index + 1), remove];
    const card = addCard(gui, name, buttons, () => this.fillCard(card, index));
    card.domElement.classList.add('material');
    card.$title.addEventListener('click', () =>
      holdingStill(this.scroller, card.$title, () => this.open(card._closed ? undefined : name)),
    );
    this.cards.set(name, card);
  }

  private fillCard(card: GUI, index: number): void {
    const { store } = this;
    const path = ['materials', index];
    const material = store.recipe.materials[index];
    const { grain, variation, opacity, seed } = materialParams;
    this.addNameField(card, material.name);
    addColour(card, bindingAt(store, [...path, 'colour']));
    addParams(card, store, path, { grain });
    if (grainOf(material.grain).varies)
      addParams(card, store, path, { variation: { ...variation, optional: undefined } });
    if (index === 0) {
      card.$children.append(el('p', { className: 'hint' }, 'The first material lies everywhere, under the others.'));
      return;
    }
    addParams(card, store, path, { opacity: { ...opacity, optional: undefined } });
    if (material.seed !== undefined) addParams(card, store, path, { seed: { ...seed, optional: undefined } });
    const revealMask = (): void => this.openCard?.$children.lastElementChild?.scrollIntoView({ block: 'nearest' });
    this.surveys.set(card, addMask(card, this, ownerAt(index), revealMask));
    queueMicrotask(() => this.feed.state === 'ready' && this.resurvey());
  }

  /** A name counts when it is complete, as what is typed on the way may be taken. */
  private addNameField(card: GUI, name: string): void {
    const controller = card.add({ name }, 'name').name('Name');
    const input = controller.domElement.querySelector('input') as HTMLInputElement;
    controller.domElement.title = materialParams.name.help;
    controller.domElement.dataset.name = 'materialName';
    input.maxLength = materialParams.name.maxLength;
    const restore = (): void => void controller.setValue(name);
    const rename = (typed: string): void => {
      restore();
      if (this.indexOf(name) < 0) return;
      this.change((recipe) => {
        const renamed = withMaterialName(recipe, this.indexOf(name), typed);
        if (this.openName === name) this.openName = typed.trim();
        // The focus finds the card again by this.
        card.domElement.dataset.place = typed.trim();
        return renamed;
      });
    };
    // Once the focus has moved on, so that the rebuilt card can give it back.
    input.addEventListener('change', () => setTimeout(rename, 0, input.value));
    onEscape(input, restore);
  }
}
