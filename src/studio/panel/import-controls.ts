// What an import layer needs of the panel: a file to add, and its own controls.
import type { GUI } from 'lil-gui';
import { importLayer } from '../../layers/import.ts';
import type { LayerInput, Recipe } from '../../recipe/schema.ts';
import { InputError } from '../../terrain/input-error.ts';
import { pickFile } from '../page/file-drop.ts';
import type { Store } from '../state/store.ts';
import { addParams } from './recipe-controls.ts';

export function pickImportLayer(store: Store, append: (layer: LayerInput) => void): void {
  let added: Recipe | undefined;
  pickFile((opened, isHeightmap) => {
    if (!isHeightmap) throw new InputError('That file holds a whole terrain and not one heightmap. Open it with Open.');
    // Read again with other options, it replaces the first try.
    if (added === store.recipe) store.undo();
    append(opened.layers[0]);
    added = store.recipe;
  });
}

export function addImportControls(card: GUI, store: Store, index: number): void {
  const { source: _, ...params } = importLayer.params;
  addParams(card, store, ['layers', index], params);
}
