// Says when the map is too coarse for a detail layer, and offers the size that shows it.
import type { GUI } from 'lil-gui';
import type { LayerOf } from '../../layers/index.ts';
import { withSamples } from '../../recipe/resize.ts';
import { gridOfRecipe, type LayerInput, type Recipe } from '../../recipe/schema.ts';
import { layerAt, type Place } from '../../recipe/tree.ts';
import { el, inMetres } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { startingLayer } from '../state/figures.ts';
import { sourcesOf } from '../state/sources.ts';
import type { Store } from '../state/store.ts';
import { showsDetail, sizeForDetail, surveySpacing } from '../state/survey-scale.ts';

export async function startingDetail(recipe: Recipe): Promise<LayerInput> {
  const scale = surveySpacing(recipe, await sourcesOf(recipe));
  return scale ? { type: 'detail', scale } : startingLayer(recipe, 'detail');
}

export function addDetailAdvice(card: GUI, store: Store, place: Place): void {
  const remark = el('p', { className: 'hint waiting', role: 'status' });
  card.$children.append(remark);
  let size: number | undefined;
  const enlarge = (): void => void attempt(() => size && store.commit(withSamples(store.recipe, size)));
  const offer = card.add({ enlarge }, 'enlarge');
  // The panel redraws its controllers after every edit.
  offer.updateDisplay = () => {
    const { recipe } = store;
    const { scale } = layerAt(recipe.layers, place) as LayerOf<'detail'>;
    const { spacing } = gridOfRecipe(recipe);
    const shows = showsDetail(recipe, scale);
    size = shows ? undefined : sizeForDetail(recipe, scale);
    const remedy = size ? '' : ' The map is too wide for any size to show it: crop the import, or raise Scale.';
    remark.hidden = shows;
    remark.textContent = `${scale > 1.05 * spacing ? 'Little' : 'Nothing'} shows yet: the map’s samples are ${inMetres(spacing)} apart, and must be closer than Scale.${remedy}`;
    if (size) {
      const finer = gridOfRecipe(withSamples(recipe, size));
      offer.name(`Show it at ${finer.width} × ${finer.height}`);
    }
    return offer.show(size !== undefined);
  };
  offer.updateDisplay();
}
