// What goes on round the open layer's mask: its tint on the land, and which of its terms has the brush.
import { isSamePlace, layerAt, type Place } from '../../recipe/tree.ts';
import type { LayerSelection } from '../state/layer-selection.ts';
import { type MaskOwner, termsAt } from '../state/mask-edits.ts';
import type { Editable, Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';

/** What a mask's controls and its brush work with. */
export interface MaskHost {
  store: Editable;
  feed: TerrainFeed;
  /** Whose card is open. */
  place?: MaskOwner;
  /** The index of the term that is being painted. */
  painted?: number;
  paint(term: number | undefined): void;
  onPaint(listener: () => void): void;
  /** Absent where the view shows the mask anyway, as it does a material's. */
  tint?(on: boolean): void;
  isTinted?: boolean;
}

export class MaskEditor implements MaskHost {
  painted?: number;
  /** Set once the user has switched the tint off, until another layer opens. */
  private isDeclined = false;
  private seen?: { id?: number; map: string; mask?: string };
  private readonly listeners: (() => void)[] = [];

  constructor(
    readonly store: Store,
    readonly feed: TerrainFeed,
    private readonly selection: LayerSelection,
  ) {
    selection.subscribe((anotherLayer) => {
      if (anotherLayer) {
        this.isDeclined = false;
        this.paint(undefined);
      }
      this.look();
    });
    this.look();
  }

  get place(): Place | undefined {
    return this.selection.place;
  }

  get isTinted(): boolean {
    return this.place !== undefined && isSamePlace(this.feed.extras.maskOf, this.place);
  }

  tint(on: boolean): void {
    this.isDeclined = !on;
    this.feed.showAlso({ maskOf: on ? this.place : undefined });
  }

  onPaint(listener: () => void): void {
    this.listeners.push(listener);
  }

  paint(term: number | undefined): void {
    if (term === this.painted) return;
    this.painted = term;
    if (term !== undefined) this.tint(true);
    for (const listener of this.listeners) listener();
  }

  /** The tint comes on with any edit of the mask, by a control or by a handle. */
  private look(): void {
    const { place, painted, seen } = this;
    const { recipe } = this.store;
    const mask = JSON.stringify(place && layerAt(recipe.layers, place)?.mask);
    this.seen = { id: this.selection.idAt(place), map: String([recipe.extent, recipe.size]), mask };
    if (painted !== undefined && (!place || termsAt(recipe, place)[painted]?.by !== 'painted')) this.paint(undefined);
    const isEdited = seen?.id === this.seen.id && seen?.map === this.seen.map && seen.mask !== mask;
    if (isEdited && !this.isDeclined) this.feed.showAlso({ maskOf: mask ? place : undefined });
  }
}
