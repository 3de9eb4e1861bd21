import type { Recipe } from '../../recipe/schema.ts';

/** Why the recipe changed. A `drag` ends in an `edit`; `open` and `link` bring another terrain altogether. */
export type Cause = 'drag' | 'edit' | 'open' | 'link';

interface Step {
  recipe: Recipe;
  cause: Cause;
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
  private readonly listeners: ((cause: Cause) => void)[] = [];

  constructor(recipe: Recipe) {
    this.steps = [{ recipe, cause: 'open', bytes: 0 }];
  }

  get recipe(): Recipe {
    return this.dragged ?? this.steps[this.at].recipe;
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
    this.announce('drag');
  }

  endDrag(): void {
    if (this.dragged) this.commit(this.dragged);
  }

  commit(recipe: Recipe, cause: Cause = 'edit'): void {
    const before = this.steps[this.at].recipe;
    this.dragged = undefined;
    if (JSON.stringify(recipe) !== JSON.stringify(before)) {
      const fresh = recipe.layers.filter((layer) => !before.layers.includes(layer));
      this.steps = [...this.steps.slice(0, this.at + 1), { recipe, cause, bytes: 4 * JSON.stringify(fresh).length }];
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
    if (index >= 0) this.moveTo(index);
    else this.commit(recipe, 'open');
  }

  private moveTo(index: number): void {
    if (index < 0 || index >= this.steps.length) return;
    const crossed = this.steps.slice(Math.min(index, this.at) + 1, Math.max(index, this.at) + 1);
    this.at = index;
    this.announce(crossed.every((step) => step.cause === 'edit') ? 'edit' : 'open');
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
