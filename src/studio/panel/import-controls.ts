// What an import layer needs of the panel: a file to add, and its own controls.
import type { GUI } from 'lil-gui';
import { DEFAULT_EXTENT } from '../../formats/read/options.ts';
import { importLayer } from '../../layers/import.ts';
import type { LayerInput } from '../../recipe/schema.ts';
import { layerAt, type Place } from '../../recipe/tree.ts';
import { el } from '../page/dom.ts';
import { pickFile } from '../page/file-drop.ts';
import { pathTo } from '../state/edits.ts';
import { originOf } from '../state/sources.ts';
import type { Store } from '../state/store.ts';
import { reconsider } from '../work/opening.ts';
import { assumptionsIn, type ImportLayer, isGround } from '../work/reading.ts';
import { addParams } from './recipe-controls.ts';

export function pickImportLayer(store: Store, append: (layer: LayerInput) => void): void {
  pickFile({ store, pixels: true, stretched: true, take: ({ layers }) => append(layers[0]) });
}

export function addImportControls(card: GUI, store: Store, place: Place): void {
  const { source: _, reading: __, georeference: ___, ...params } = importLayer.params;
  const layer = (): ImportLayer => layerAt(store.recipe.layers, place) as ImportLayer;
  const facts = el('p', { className: 'hint' });
  card.$children.append(facts);
  const options = card.add({ options: () => reconsider(store, layer()) }, 'options').name('Crop and options…');
  options.domElement.title = 'Reads the file again, with another box, scale or repair. The other layers stay.';
  // The panel redraws its controllers after every edit, and other options may have settled what was assumed.
  options.updateDisplay = () => {
    const stretched = !isGround(store.recipe, place) || store.recipe.extent !== DEFAULT_EXTENT;
    void originOf(layer().source).then((origin) => {
      facts.hidden = !origin;
      facts.textContent = origin ? [`${origin.format}.`, ...assumptionsIn(origin, stretched)].join(' ') : '';
    });
    return options;
  };
  options.updateDisplay();
  addParams(card, store, pathTo(place), params);
}
