import type { GUI } from 'lil-gui';
import { choice } from '../../params/params.ts';
import { scatterParams } from '../../recipe/scatter.ts';
import { scatterKindsOf } from '../../recipe/scatter-kinds.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { type Listed, listingStore, withKindName, withNewKind, withScale } from '../state/scatter-edits.ts';
import type { Store } from '../state/store.ts';
import type { ScatterFeed } from '../work/scatter-feed.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addControl } from './controls.ts';
import { ListSection, type ListTraits } from './list-section.ts';
import { maskOutline } from './mask-controls.ts';
import { addParams, addSeed, bindingAt } from './recipe-controls.ts';

const KINDS: ListTraits<Listed> = {
  key: 'scatter',
  noun: 'kind',
  plural: 'trees and boulders',
  hint: 'What stands on the ground, in the view and in exports. Each kind gives way to the ones before it.',
  nameParam: scatterParams.name,
  fewest: 0,
  listingStore,
  withNew: withNewKind,
  withName: withKindName,
};

const ANYWHERE = 'anywhere';

/** The kinds of scatter, each with its count. */
export class ScatterSection extends ListSection<Listed> {
  constructor(
    history: Store,
    feed: TerrainFeed,
    private readonly scatter: ScatterFeed,
    scroller: HTMLElement,
  ) {
    super(KINDS, history, feed, scroller);
    scatter.subscribe(() => this.markCards());
  }

  outline(): unknown {
    const { recipe } = this.store;
    return recipe.scatter.map(({ name }, index) => [name, maskOutline(recipe, this.ownerAt(index))]);
  }

  override fill(gui: GUI): void {
    // Without a view, only the counts need it.
    this.scatter.start();
    super.fill(gui);
  }

  protected markCards(): void {
    const { latest } = this.scatter;
    if (!latest) return;
    for (const [name, { $title }] of this.cards)
      $title.dataset.detail = latest.counts.get(name)?.toLocaleString('en-US') ?? '';
  }

  protected fillCard(card: GUI, index: number): void {
    const { store } = this;
    const path = ['scatter', index];
    const bound = (name: string) => bindingAt(store, [...path, name]);
    const { spacing, model, height, habitat, seed } = scatterParams;
    // What the recipe leaves open shows as it is drawn.
    const drawn = () => scatterKindsOf(store.recipe)[index];
    addControl(card, 'model', model, { ...bound('model'), get: () => drawn().model });
    addParams(card, store, path, { spacing });
    addControl(card, 'height', { ...height, optional: undefined }, { ...bound('height'), get: () => drawn().height });
    for (const end of ['minScale', 'maxScale'] as const) {
      const scaled = (value: unknown): Recipe => withScale(store.recipe, index, end, value as number);
      addControl(card, end, scatterParams[end], {
        ...bound(end),
        set: (value) => store.commit(scaled(value)),
        drag: (value) => store.drag(scaled(value)),
      });
    }
    addSeed(card, { ...seed, optional: undefined }, { ...bound('seed'), get: () => drawn().seed });
    addControl(card, 'habitat', choice([ANYWHERE, ...habitat.choices], habitat.help), {
      ...bound('habitat'),
      get: () => drawn().habitat ?? ANYWHERE,
      set: (value) => bound('habitat').set(value === ANYWHERE ? undefined : value),
    });
    this.addMask(card, index);
  }
}
