import type { Recipe } from '../../recipe/schema.ts';
import { allLayers } from '../../recipe/tree.ts';

/** Why the recipe changed. A `drag` ends in an `edit`; `open` and `link` bring another terrain altogether. */
export type Cause = 'drag' | 'edit' | 'open' | 'link';

export function bringsAnotherTerrain(cause: Cause): boolean {
  return cause === 'open' || cause === 'link';
}

/** What a control needs of a store. */
export type Editable = Pick<Store, 'recipe' | 'commit' | 'drag' | 'endDrag' | 'undo'>;

interface Step {
  recipe: Recipe;
  /** Shared by the step that opened a terrain and those that edited it. */
  terrain: symbol;
  edited: boolean;
  /** Roughly the memory that this step does not share with the one before it. */
  bytes: number;
}

const MAX_STEPS = 500;
const MAX_BYTES = 32_000_000;

/** The open recipe and its undo history. Recipes are never changed in place, so steps share what they have in common. */
export class Store {
  private steps: Step[];
  private at = 0;
  private dragged?: Recipe;
  /** The terrain of each edit, also of those that are not in the history, such as the middle of a drag. */
  private readonly terrainOfEdit = new WeakMap<Recipe, symbol>();
  private readonly listeners: ((cause: Cause) => void)[] = [];

  constructor(recipe: Recipe) {
    this.steps = [{ recipe, terrain: Symbol(), edited: false, bytes: 0 }];
  }

  get recipe(): Recipe {
    return this.dragged ?? this.steps[this.at].recipe;
  }

  /** False while the terrain is as it was opened. */
  get edited(): boolean {
    return this.dragged !== undefined || this.steps[this.at].edited;
  }

  get canUndo(): boolean {
    return this.at > 0 || this.dragged !== undefined;
  }

  get canRedo(): boolean {
    return this.at < this.steps.length - 1 && this.dragged === undefined;
  }

  subscribe(listener: (cause: Cause) => void): void {
    this.listeners.push(listener);
  }

  /** Shows a recipe without making an undo step of it yet. */
  drag(recipe: Recipe): void {
    this.dragged = recipe;
    this.terrainOfEdit.set(recipe, this.steps[this.at].terrain);
    this.announce('drag');
  }

  endDrag(): void {
    if (this.dragged) this.commit(this.dragged);
  }

  commit(recipe: Recipe, cause: Cause = 'edit'): void {
    const opening = bringsAnotherTerrain(cause);
    // A name that is still being typed belongs to the terrain that is being left.
    if (opening) this.endDrag();
    const before = this.steps[this.at];
    this.dragged = undefined;
    if (JSON.stringify(recipe) !== JSON.stringify(before.recipe)) {
      const terrain = opening ? Symbol() : before.terrain;
      if (!opening) this.terrainOfEdit.set(recipe, terrain);
      const step = { recipe, terrain, edited: !opening, bytes: bytesAdded(before.recipe, recipe) };
      this.steps = [...this.steps.slice(0, this.at + 1), step];
      this.forgetOldest();
      this.at = this.steps.length - 1;
    }
    this.announce(cause);
  }

  undo(): void {
    this.endDrag();
    this.moveTo(this.at - 1);
  }

  redo(): void {
    this.endDrag();
    this.moveTo(this.at + 1);
  }

  /** Goes back to an earlier recipe by undoing, so that Redo still leads to the present one. */
  returnTo(recipe: Recipe): void {
    this.endDrag();
    const index = this.steps.findLastIndex((step) => step.recipe === recipe);
    const terrain = this.terrainOfEdit.get(recipe);
    if (index >= 0) this.moveTo(index);
    else if (terrain) this.undoInto({ recipe, terrain, edited: true, bytes: bytesAdded(this.recipe, recipe) });
    else this.commit(recipe, 'open');
  }

  private undoInto(step: Step): void {
    this.steps.splice(this.at++, 0, step);
    this.moveTo(this.at - 1);
  }

  private moveTo(index: number): void {
    if (index < 0 || index >= this.steps.length) return;
    const left = this.steps[this.at];
    this.at = index;
    this.announce(this.steps[index].terrain === left.terrain ? 'edit' : 'open');
  }

  private forgetOldest(): void {
    let bytes = this.steps.reduce((sum, step) => sum + step.bytes, 0);
    while (this.steps.length > MAX_STEPS || (bytes > MAX_BYTES && this.steps.length > 2)) {
      bytes -= this.steps[0].bytes;
      this.steps.shift();
    }
  }

  private announce(cause: Cause): void {
    for (const listener of this.listeners) listener(cause);
  }
}

function bytesAdded(before: Recipe, after: Recipe): number {
  const known = new Set(allLayers(before.layers).map(({ layer }) => layer));
  const added = allLayers(after.layers).flatMap(({ layer }) =>
    known.has(layer) ? [] : { ...layer, layers: undefined },
  );
  return 4 * JSON.stringify(added).length;
}
