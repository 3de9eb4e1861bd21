// Which layer is which, as recipes follow one another. The ids are no part of a recipe.
import type { Layer } from '../../layers/index.ts';
import { allLayers, heldBy, isSamePlace } from '../../recipe/tree.ts';

type Entry = ReturnType<typeof allLayers>[number];

export class LayerIds {
  /** The highest id so far. */
  issued = 0;
  /** Undo and redo bring back the very same lists, and so their ids. */
  private readonly known = new WeakMap<Layer[], number[]>();
  private latest: Layer[] = [];

  /** An id for each of `allLayers`. A list that is new counts as an edit of the one last asked about. */
  of(layers: Layer[]): number[] {
    const ids = this.known.get(layers) ?? this.inherited(layers);
    this.assign(layers, ids);
    return ids;
  }

  assign(layers: Layer[], ids: number[]): void {
    this.known.set(layers, ids);
    this.latest = layers;
  }

  /**
   * A layer that an edit left alone is the same object, wherever it stands. One that it changed keeps its place and type,
   * except that groups, which a move both changes and shifts, keep only their order.
   */
  private inherited(layers: Layer[]): number[] {
    const earlier = this.known.get(this.latest) ?? [];
    const unclaimed: (Entry | undefined)[] = allLayers(this.latest);
    const claim = (matches: (entry: Entry) => boolean): number | undefined => {
      const index = unclaimed.findIndex((entry) => entry && matches(entry));
      if (index < 0) return undefined;
      unclaimed[index] = undefined;
      return earlier[index];
    };
    const entries = allLayers(layers);
    const untouched = entries.map(({ layer }) => claim((old) => old.layer === layer));
    return entries.map(
      ({ layer, place }, index) =>
        untouched[index] ??
        claim((old) => old.layer.type === layer.type && (!!heldBy(layer) || isSamePlace(old.place, place))) ??
        ++this.issued,
    );
  }
}
