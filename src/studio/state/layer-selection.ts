// Which layer is open and which groups are folded. Both follow their layers through edits, undo and redo.
import type { Recipe } from '../../recipe/schema.ts';
import { allLayers, isSamePlace, isWithin, type Place } from '../../recipe/tree.ts';
import { LayerIds } from './layer-ids.ts';
import { bringsAnotherTerrain, type Cause, type Store } from './store.ts';

export class LayerSelection {
  private readonly ids = new LayerIds();
  /** The open recipe's layers, by id. */
  private places = new Map<number, Place>();
  /** It outlasts its layer, so that Undo brings a removed layer back open. */
  private openId?: number;
  private wanted?: { place: Place | undefined };
  private readonly folded = new Set<number>();
  private readonly listeners: ((anotherLayer: boolean) => void)[] = [];

  constructor(private readonly store: Store) {
    this.identify();
    this.openId = this.idAt([0]);
    store.subscribe((cause) => this.follow(cause));
  }

  /** The open layer. Set just before an edit, it counts in the recipe that the edit makes. */
  get place(): Place | undefined {
    return this.wanted ? this.wanted.place : this.placeOf(this.openId);
  }

  set place(place: Place | undefined) {
    this.wanted = { place };
    queueMicrotask(() => this.wanted && this.follow('edit'));
  }

  /** Hears of every edit and every choice of a layer, once the places are those of the open recipe. */
  subscribe(listener: (anotherLayer: boolean) => void): void {
    this.listeners.push(listener);
  }

  /** Opens a layer of the open recipe at once, or none. */
  open(place: Place | undefined): void {
    this.wanted = { place };
    this.follow('edit');
  }

  idAt(place: Place | undefined): number | undefined {
    for (const [id, other] of this.places) if (isSamePlace(place, other)) return id;
    return undefined;
  }

  placeOf(id: number | undefined): Place | undefined {
    return this.places.get(id ?? -1);
  }

  /** Each layer's id and place, in the order in which they act. */
  entries(): [number, Place][] {
    return [...this.places];
  }

  isFolded(place: Place): boolean {
    return this.folded.has(this.idAt(place) ?? -1);
  }

  /** Folding a group closes the layer that is open in it. */
  fold(place: Place, folded: boolean): void {
    this.folded[folded ? 'add' : 'delete'](this.idAt(place) ?? -1);
    if (folded && this.place && isWithin(this.place, place)) this.open(undefined);
  }

  /** Two equal layers that change places make no new recipe, but their ids still move. */
  commit(recipe: Recipe): void {
    const before = this.store.recipe;
    if (JSON.stringify(recipe) === JSON.stringify(before)) this.ids.assign(before.layers, this.ids.of(recipe.layers));
    this.store.commit(recipe);
  }

  private identify(): void {
    const { layers } = this.store.recipe;
    const ids = this.ids.of(layers);
    this.places = new Map(allLayers(layers).map(({ place }, index) => [ids[index], place]));
  }

  private follow(cause: Cause): void {
    const [before, issued] = [this.openId, this.ids.issued];
    this.identify();
    const anotherTerrain = bringsAnotherTerrain(cause);
    if (anotherTerrain) this.folded.clear();
    if (this.wanted) this.openId = this.idAt(this.wanted.place);
    else if (!anotherTerrain) this.openId = [...this.places.keys()].find((id) => id > issued) ?? before;
    else if (before !== undefined && !this.place) this.openId = this.idAt([0]);
    this.wanted = undefined;
    const { place } = this;
    const anotherLayer = this.openId !== before && !anotherTerrain;
    if (place) for (const [id, outer] of this.places) if (isWithin(place, outer)) this.folded.delete(id);
    for (const listener of this.listeners) listener(anotherLayer);
  }
}
