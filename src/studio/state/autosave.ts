// Each terrain has a slot of its own in storage, so neither a link nor a second tab overwrites other work.
import { presets } from '../../recipe/presets.ts';
import { parseRecipe, type Recipe } from '../../recipe/schema.ts';
import { orNothing } from './or-nothing.ts';

const PREFIX = 'meteor-garden/autosave/';
/** Of a slot's own format. The recipe inside has a version of its own. */
const SLOT_VERSION = 1;
const PRESET_TEXTS = new Set(Object.values(presets).map(canonical));

interface Content {
  savedAt: number;
  /** False for a terrain as it was opened. */
  edited: boolean;
  recipe: Recipe;
}

export interface Slot extends Content {
  key: string;
  /** What storage held when this tab last looked, to tell whether another tab has written since. */
  text: string | null;
  /** Storage refused it, so only this tab has it. */
  unsaved?: boolean;
}

export class Autosave {
  private slot?: Slot;
  private readonly refused = new Map<string, Slot>();
  private readonly listeners = new Set<() => void>();
  private readonly storage: () => Storage;

  /** `storage` is a function because merely naming `localStorage` throws where the browser blocks it. */
  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** Whether the open terrain is one of `terrains()`. */
  get holdsWork(): boolean {
    return this.slot !== undefined && isWork(this.slot);
  }

  /** The work that storage refused. It is offered again with every change. */
  get unsaved(): Slot[] {
    return [...this.refused.values()];
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The slots that can be read, newest first. One that cannot is left as it is. */
  list(): Slot[] {
    const stored = (orNothing(() => this.keys()) ?? [])
      .filter((key) => !this.refused.has(key))
      .flatMap((key) => this.read(key) ?? []);
    return [...this.unsaved, ...stored].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The user's work, which only `remove` deletes. */
  terrains(): Slot[] {
    return this.list().filter(isWork);
  }

  /** False once another tab has taken the slot over. */
  isOpen({ key, text }: Slot): boolean {
    return key === this.slot?.key && text === this.slot.text;
  }

  /** Whether any slot holds this word, even a slot that only a newer version can read. Throws when storage is blocked. */
  mentions(word: string): boolean {
    const texts = [...this.keys().map((key) => this.textAt(key)), JSON.stringify(this.unsaved)];
    return texts.some((text) => text?.includes(word));
  }

  /** Saves from now on into the slot that holds this very recipe, or else into a new one. */
  attach(recipe: Recipe): void {
    const wanted = canonical(recipe);
    this.slot = this.list().find((slot) => canonical(slot.recipe) === wanted);
    this.announce();
  }

  /** Starts on another terrain, leaving the present one in its slot. */
  open(recipe: Recipe, edited = false): void {
    this.attach(recipe);
    this.save(recipe, edited);
  }

  save(recipe: Recipe, edited = true): void {
    this.slot ??= this.list().find((slot) => !isWork(slot)) ?? { ...newPlace(), savedAt: 0, edited, recipe };
    this.write({ ...this.slot, savedAt: Date.now(), edited: edited || this.slot.edited, recipe });
    this.settle();
  }

  /** Keeps a terrain without opening it. */
  add(recipe: Recipe, savedAt: number): void {
    this.write({ ...newPlace(), savedAt, edited: true, recipe });
    this.settle();
  }

  /** For a terrain that is not open. */
  rename(slot: Slot, name: string): void {
    const latest = this.refused.get(slot.key) ?? this.read(slot.key) ?? slot;
    this.write({ ...latest, edited: true, recipe: parseRecipe({ ...latest.recipe, name }) });
    this.settle();
  }

  remove(slot: Slot): void {
    // What another tab has saved since is not what the user chose to delete.
    if (this.textAt(slot.key) === slot.text) orNothing(() => this.storage().removeItem(slot.key));
    this.refused.delete(slot.key);
    if (this.isOpen(slot)) this.slot = undefined;
    this.settle();
  }

  private write(slot: Slot): void {
    const { savedAt, edited, recipe } = slot;
    const place = this.textAt(slot.key) === slot.text ? { key: slot.key, text: slot.text } : newPlace();
    const written: Slot = { ...place, savedAt, edited, recipe };
    const text = JSON.stringify({ version: SLOT_VERSION, savedAt, edited, recipe });
    this.refused.delete(slot.key);
    try {
      this.storage().setItem(place.key, text);
      written.text = text;
    } catch {
      const stored = this.read(place.key);
      written.unsaved = isWork(written) && !(stored && canonical(stored.recipe) === canonical(recipe));
      if (written.unsaved) this.refused.set(place.key, written);
    }
    if (this.isOpen(slot)) this.slot = written;
  }

  /** Ends a change, which may have made room. */
  private settle(): void {
    for (const slot of this.unsaved) this.write(slot);
    this.announce();
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }

  private keys(): string[] {
    return Object.keys(this.storage()).filter((key) => key.startsWith(PREFIX));
  }

  private textAt(key: string): string | null {
    return orNothing(() => this.storage().getItem(key)) ?? null;
  }

  private read(key: string): Slot | undefined {
    const text = this.textAt(key);
    return orNothing(() => {
      const { savedAt, edited, recipe } = JSON.parse(text ?? '');
      return { key, text, savedAt: Number(savedAt) || 0, edited: edited !== false, recipe: parseRecipe(recipe) };
    });
  }
}

/** Edited or named. Anything else, such as an untouched preset, gives its slot to the next terrain. */
function isWork({ edited, recipe }: Content): boolean {
  return edited || (recipe.name !== '' && !PRESET_TEXTS.has(canonical(recipe)));
}

function canonical(recipe: Recipe): string {
  return JSON.stringify(parseRecipe(recipe));
}

function newPlace(): Pick<Slot, 'key' | 'text'> {
  return { key: PREFIX + Math.random().toString(36).slice(2), text: null };
}
