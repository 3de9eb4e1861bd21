import { presets } from '../../recipe/presets.ts';
import { el } from '../page/dom.ts';
import type { Autosave } from '../state/autosave.ts';
import type { Store } from '../state/store.ts';
import { openDialog, tiles } from './dialog.ts';
import { inWords, TerrainTiles } from './terrain-tiles.ts';

const RECENT_COUNT = 4;

export function showGallery(store: Store, autosave: Autosave): void {
  const terrainTiles = new TerrainTiles(store);
  const ready = Object.values(presets).map((recipe) =>
    terrainTiles.create(recipe, [...new Set(recipe.layers.map((layer) => layer.type))].join(' · ')),
  );
  const saved = autosave
    .terrains()
    .slice(0, RECENT_COUNT)
    .map(({ recipe, savedAt }) => terrainTiles.create(recipe, inWords(savedAt)));
  const recent = saved.length > 0 ? [el('h3', {}, 'Latest in My terrains'), tiles(saved)] : [];
  void terrainTiles.paint(openDialog('Presets', [tiles(ready), ...recent], 'broad'));
}
