// Which layer is which, as recipes follow one another. The ids are no part of a recipe.
import type { Layer } from '../../layers/index.ts';

export class LayerIds {
  /** Undo and redo bring back the very same lists, and so their ids. */
  private readonly known = new WeakMap<Layer[], number[]>();
  private latest: Layer[] = [];
  private issued = 0;

  /** An id for each layer. A list that is new counts as an edit of the one last asked about. */
  of(layers: Layer[]): number[] {
    const ids = this.known.get(layers) ?? this.inherited(layers);
    this.assign(layers, ids);
    return ids;
  }

  assign(layers: Layer[], ids: number[]): void {
    this.known.set(layers, ids);
    this.latest = layers;
  }

  /** A layer that an edit left alone is the same object, wherever it stands. One that it changed keeps its place and type. */
  private inherited(layers: Layer[]): number[] {
    const earlier = this.known.get(this.latest) ?? [];
    const unclaimed: (Layer | undefined)[] = [...this.latest];
    const claim = (index: number): number | undefined => {
      if (index < 0) return undefined;
      unclaimed[index] = undefined;
      return earlier[index];
    };
    return layers
      .map((layer) => claim(unclaimed.indexOf(layer)))
      .map((id, index) => id ?? claim(unclaimed[index]?.type === layers[index].type ? index : -1) ?? ++this.issued);
  }
}
