import type { GUI } from 'lil-gui';
import { grainOf } from '../../look/grains.ts';
import { materialParams } from '../../recipe/materials.ts';
import { el } from '../page/dom.ts';
import { type Listed, listingStore, withMaterialName, withNewMaterial } from '../state/material-edits.ts';
import type { Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addColour } from './colour-control.ts';
import { ListSection, type ListTraits } from './list-section.ts';
import { maskOutline } from './mask-controls.ts';
import { addParams, bindingAt } from './recipe-controls.ts';

const MATERIALS: ListTraits<Listed> = {
  key: 'materials',
  noun: 'material',
  plural: 'materials',
  hint: 'Each is laid over the ones before it, in the view and in exports.',
  nameParam: materialParams.name,
  fewest: 1,
  listingStore,
  withNew: withNewMaterial,
  withName: withMaterialName,
};

/** The list of materials, the lowest at the top. */
export class MaterialsSection extends ListSection<Listed> {
  constructor(history: Store, feed: TerrainFeed, scroller: HTMLElement) {
    super(MATERIALS, history, feed, scroller);
  }

  outline(): unknown {
    const { recipe } = this.store;
    return recipe.materials.map(({ name, grain }, index) => [name, grain, maskOutline(recipe, this.ownerAt(index))]);
  }

  protected markCards(): void {
    for (const { name, colour } of this.store.recipe.materials)
      this.cards.get(name)?.$title.style.setProperty('--swatch', colour);
  }

  protected fillCard(card: GUI, index: number): void {
    const { store } = this;
    const path = ['materials', index];
    const material = store.recipe.materials[index];
    const { grain, variation, opacity, seed } = materialParams;
    addColour(card, bindingAt(store, [...path, 'colour']));
    addParams(card, store, path, { grain });
    if (grainOf(material.grain).varies)
      addParams(card, store, path, { variation: { ...variation, optional: undefined } });
    if (index === 0) {
      card.$children.append(el('p', { className: 'hint' }, 'The first material lies everywhere, under the others.'));
      return;
    }
    addParams(card, store, path, { opacity: { ...opacity, optional: undefined } });
    if (material.seed !== undefined) addParams(card, store, path, { seed: { ...seed, optional: undefined } });
    this.addMask(card, index);
  }
}
