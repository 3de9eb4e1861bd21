// Shows one layer or group in the view, and says so for as long as it lasts. The recipe never knows.
import type { Layer } from '../../layers/index.ts';
import { allLayers, heldBy, layerAt, type Place } from '../../recipe/tree.ts';
import { button, el, find } from '../page/dom.ts';
import { titleOfLayer } from '../page/studio-words.ts';
import type { LayerSelection } from '../state/layer-selection.ts';
import { hiddenBySolo, standsAlone } from '../state/solo.ts';
import { bringsAnotherTerrain, type Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';

export class SoloView {
  private id?: number;
  /** The layers as they were before the latest edit. */
  private known: Layer[] = [];
  private readonly words = el('span');
  private readonly banner = el(
    'div',
    { id: 'solo', className: 'notice', role: 'status' },
    this.words,
    button('Show all', () => this.end(), { className: 'filled' }),
  );

  constructor(
    private readonly store: Store,
    private readonly feed: TerrainFeed,
    private readonly selection: LayerSelection,
    private readonly onChange: () => void,
  ) {
    store.subscribe((cause) => {
      if (this.id === undefined) return;
      if (bringsAnotherTerrain(cause) || this.hidesTheEdit()) this.end();
      else this.show();
    });
  }

  get place(): Place | undefined {
    return this.selection.placeOf(this.id);
  }

  toggle(place: Place): void {
    const id = this.selection.idAt(place);
    this.id = id === this.id ? undefined : id;
    this.show();
  }

  end(): void {
    this.id = undefined;
    this.show();
  }

  /** An edit that could not be seen would seem to have failed. */
  private hidesTheEdit(): boolean {
    const { layers } = this.store.recipe;
    if (!this.place) return true;
    const isHidden = hiddenBySolo(layers, this.place);
    const known = new Set(allLayers(this.known).map(({ layer }) => layer));
    return allLayers(layers).some(({ layer, place }) => !known.has(layer) && !heldBy(layer) && isHidden(place));
  }

  private show(): void {
    const { place } = this;
    const { layers } = this.store.recipe;
    this.known = layers;
    this.feed.showSolo(place);
    this.onChange();
    if (!place) {
      this.banner.remove();
      return;
    }
    const extent = standsAlone(layers, place) ? 'alone' : 'and the layers before it';
    const words = `Solo: ${titleOfLayer(layerAt(layers, place) as Layer)} ${extent}. Links and downloads keep every layer.`;
    if (this.words.textContent !== words) this.words.textContent = words;
    if (!this.banner.isConnected) find('#notices').append(this.banner);
  }
}
