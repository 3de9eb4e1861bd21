// Each terrain has a slot of its own in storage, so neither a link nor a second tab overwrites other work.
import { parseRecipe, type Recipe } from '../../recipe/schema.ts';
import { orNothing } from './or-nothing.ts';

const PREFIX = 'meteor-garden/autosave/';
const MAX_SLOTS = 40;

export interface Slot {
  key: string;
  /** As stored, to tell whether another tab has written since. */
  text: string;
  savedAt: number;
  /** False for a preset or a file as it was opened: nothing is lost when the next one replaces it. */
  edited: boolean;
  recipe: Recipe;
}

export class Autosave {
  private slot?: Slot;
  private readonly storage: () => Storage;

  /** `storage` is a function because merely naming `localStorage` throws where the browser blocks it. */
  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** The slots that can be read, newest first. One that cannot is left as it is. */
  list(): Slot[] {
    const keys = orNothing(() => Object.keys(this.storage())) ?? [];
    return keys
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => orNothing(() => this.read(key)) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Saves from now on into the slot that holds this very recipe, or else into a new one. */
  attach(recipe: Recipe): void {
    const wanted = JSON.stringify(parseRecipe(recipe));
    this.slot = this.list().find((slot) => JSON.stringify(slot.recipe) === wanted);
  }

  /** Starts on another terrain, leaving the present one in its slot. */
  open(recipe: Recipe): void {
    this.attach(recipe);
    this.slot ??= this.list().find((slot) => !slot.edited);
    this.save(recipe, this.slot?.edited ?? false);
  }

  /** Throws when storage is full or blocked. */
  save(recipe: Recipe, edited = true): void {
    const storage = this.storage();
    const own = this.slot && storage.getItem(this.slot.key) === this.slot.text ? this.slot : undefined;
    const key = own?.key ?? PREFIX + Math.random().toString(36).slice(2);
    const saved = { savedAt: Date.now(), edited, recipe };
    const text = JSON.stringify({ version: 1, ...saved });
    storage.setItem(key, text);
    this.slot = { key, text, ...saved };
    if (!own) for (const old of this.list().slice(MAX_SLOTS)) storage.removeItem(old.key);
  }

  private read(key: string): Slot {
    const text = this.storage().getItem(key) ?? '';
    const { savedAt, edited, recipe } = JSON.parse(text);
    return { key, text, savedAt: Number(savedAt) || 0, edited: edited !== false, recipe: parseRecipe(recipe) };
  }
}
