import type { GUI } from 'lil-gui';
import { ArrowDown, ArrowUp, type IconNode, Plus, RotateCcw, Trash2 } from 'lucide';
import { quote } from '../../params/input-error.ts';
import { labelOf, type TextParam } from '../../params/params.ts';
import type { Recipe } from '../../recipe/schema.ts';
import type { SurfaceEntry, SurfaceKey } from '../../recipe/surface-lists.ts';
import { button, el, iconButton } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { withValue } from '../state/edits.ts';
import { type ListEntry, termsAt } from '../state/mask-edits.ts';
import { bringsAnotherTerrain, type Editable, type Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { onEscape } from './controls.ts';
import { addMask, offerUndo } from './mask-controls.ts';
import type { MaskHost } from './mask-editor.ts';
import { holdingStill, showFromTitle } from './places.ts';
import { addCard } from './recipe-controls.ts';

/** What sets one list apart. `Listed` is a recipe that states it in full. */
export interface ListTraits<Listed> {
  key: SurfaceKey;
  /** Of one entry, and of all. */
  noun: string;
  plural: string;
  hint: string;
  nameParam: TextParam;
  /** How many entries must stay. They come first, and have no mask. */
  fewest: number;
  listingStore(store: Editable): Editable & { recipe: Listed };
  /** Gives the new entry's name too. */
  withNew(recipe: Listed): [Recipe, string];
  withName(recipe: Listed, index: number, typed: string): Recipe;
}

/** A list that the palette gives until it is edited: a card for each entry, of which one is open at a time. */
export abstract class ListSection<Listed extends Recipe> implements MaskHost {
  readonly store: Editable & { recipe: Listed };
  painted?: number;
  protected readonly cards = new Map<string, GUI>();
  private openName?: string;
  private resetButton?: HTMLElement;
  private readonly surveys = new WeakMap<GUI, (() => void) | undefined>();
  private readonly paintListeners: (() => void)[] = [];

  constructor(
    private readonly traits: ListTraits<Listed>,
    private readonly history: Store,
    readonly feed: TerrainFeed,
    private readonly scroller: HTMLElement,
  ) {
    this.store = traits.listingStore(history);
    history.subscribe((cause) => {
      if (bringsAnotherTerrain(cause)) this.open(undefined);
      const { place, painted } = this;
      if (painted !== undefined && (!place || termsAt(this.store.recipe, place)[painted]?.by !== 'painted'))
        this.paint(undefined);
      this.refresh();
    });
    feed.subscribe(({ draft }) => draft || this.resurvey());
  }

  /** What decides which controls the entries need. */
  abstract outline(): unknown;
  /** Adds the controls that follow the name. */
  protected abstract fillCard(card: GUI, index: number): void;
  /** Brings what the cards' titles show up to date. */
  protected abstract markCards(): void;

  get place(): ListEntry | undefined {
    const index = this.indexOf(this.openName);
    return index >= this.traits.fewest ? this.ownerAt(index) : undefined;
  }

  /** As `place`, but none while the section is folded. */
  get openEntry(): ListEntry | undefined {
    return this.openCard?.parent._closed ? undefined : this.place;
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

  fill(gui: GUI): void {
    const { noun, hint } = this.traits;
    this.cards.clear();
    gui.$children.append(el('p', { className: 'hint' }, hint));
    for (const index of this.entries.keys()) this.addEntry(gui, index);
    const add = button(`Add ${noun}`, () => this.add(), { icon: Plus, className: 'wide' });
    const reset = button('Use the palette’s', () => this.reset(), { icon: RotateCcw, className: 'wide reset' });
    gui.$children.append(add, reset);
    this.resetButton = reset;
    this.refresh();
    this.openCard?.open();
  }

  protected ownerAt(index: number): ListEntry {
    return { list: this.traits.key, index };
  }

  protected addMask(card: GUI, index: number): void {
    const revealMask = (): void => this.openCard?.$children.lastElementChild?.scrollIntoView({ block: 'nearest' });
    this.surveys.set(card, addMask(card, this, this.ownerAt(index), revealMask));
    queueMicrotask(() => this.feed.state === 'ready' && this.resurvey());
  }

  private get entries(): SurfaceEntry[] {
    return this.store.recipe[this.traits.key] ?? [];
  }

  private get openCard(): GUI | undefined {
    return this.cards.get(this.openName ?? '');
  }

  private indexOf(name: string | undefined): number {
    return name === undefined ? -1 : this.entries.findIndex((entry) => entry.name === name);
  }

  private open(name: string | undefined): void {
    this.paint(undefined);
    if (name !== this.openName) this.openCard?.close();
    this.openName = name;
  }

  private refresh(): void {
    if (!this.resetButton) return;
    this.resetButton.hidden = !this.history.recipe[this.traits.key];
    this.markCards();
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
      const [added, name] = this.traits.withNew(recipe);
      this.open(name);
      queueMicrotask(() => showFromTitle(this.openCard));
      return added;
    });
  }

  private reset(): void {
    const { history, traits } = this;
    history.commit(withValue(history.recipe, [traits.key], undefined));
    offerUndo(history, `The ${traits.plural} are those of ${labelOf(history.recipe.look.palette)} again.`);
  }

  private remove(name: string): void {
    this.change((recipe) => withValue(recipe, [this.traits.key, this.indexOf(name)], undefined));
    offerUndo(this.history, `Removed ${quote(name)}.`);
  }

  private move(from: number, to: number): void {
    const { entries, traits } = this;
    this.change((recipe) =>
      withValue(recipe, [traits.key], entries.toSpliced(from, 1).toSpliced(to, 0, entries[from])),
    );
  }

  private addEntry(gui: GUI, index: number): void {
    const { entries } = this;
    const { noun, fewest } = this.traits;
    const { name } = entries[index];
    const action = (key: string, label: string, icon: IconNode, isPossible: boolean, act: () => void): HTMLElement => {
      const element = Object.assign(iconButton(label, icon, act), { disabled: !isPossible });
      element.dataset.place = key;
      return element;
    };
    const move = (word: string, icon: IconNode, to: number): HTMLElement =>
      action(word, `Move ${noun} ${name} ${word}`, icon, to in entries, () => this.move(index, to));
    const remove = action('remove', `Remove ${noun} ${name}`, Trash2, entries.length > fewest, () => this.remove(name));
    const buttons = [move('up', ArrowUp, index - 1), move('down', ArrowDown, index + 1), remove];
    const card = addCard(gui, name, buttons, () => {
      this.addNameField(card, name);
      this.fillCard(card, index);
    });
    card.domElement.classList.add(noun);
    card.$title.addEventListener('click', () => {
      holdingStill(this.scroller, card.$title, () => this.open(card._closed ? undefined : name));
      showFromTitle(this.openCard);
    });
    this.cards.set(name, card);
  }

  /** A name counts when it is complete, as what is typed on the way may be taken. */
  private addNameField(card: GUI, name: string): void {
    const { noun, nameParam, withName } = this.traits;
    const controller = card.add({ name }, 'name').name('Name');
    const input = controller.domElement.querySelector('input') as HTMLInputElement;
    controller.domElement.title = nameParam.help;
    controller.domElement.dataset.name = `${noun}Name`;
    input.maxLength = nameParam.maxLength;
    const restore = (): void => void controller.setValue(name);
    const rename = (typed: string): void => {
      restore();
      if (this.indexOf(name) < 0) return;
      this.change((recipe) => {
        const renamed = withName(recipe, this.indexOf(name), typed);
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
