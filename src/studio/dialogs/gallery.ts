import { presets } from '../../recipe/presets.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { allLayers, heldBy } from '../../recipe/tree.ts';
import { el } from '../page/dom.ts';
import type { Autosave } from '../state/autosave.ts';
import type { Store } from '../state/store.ts';
import { openDialog, tiles } from './dialog.ts';
import { inWords, TerrainTiles } from './terrain-tiles.ts';

const RECENT_COUNT = 4;

/** The version 1 presets that no later one replaces. */
const UNREPLACED = ['classic', 'lunar-highlands', 'meteor-garden', 'archipelago', 'lake-district'];

export function showGallery(store: Store, autosave: Autosave): void {
  const terrainTiles = new TerrainTiles(store);
  const tilesOf = (names: string[]): HTMLElement =>
    tiles(names.map((name) => terrainTiles.create(presets[name], typesIn(presets[name]))));
  const names = Object.keys(presets);
  const replaced = names.filter((name) => presets[name].version === 1 && !UNREPLACED.includes(name));
  const ready = tilesOf(names.filter((name) => !replaced.includes(name)));
  const older = el('details', {}, el('summary', {}, `Older presets (${replaced.length})`), tilesOf(replaced));
  const saved = autosave
    .terrains()
    .slice(0, RECENT_COUNT)
    .map(({ recipe, savedAt }) => terrainTiles.create(recipe, inWords(savedAt)));
  const recent = saved.length > 0 ? [el('h3', {}, 'Latest in My terrains'), tiles(saved)] : [];
  const dialog = openDialog('Presets', [ready, older, ...recent], 'broad');
  older.addEventListener('toggle', () => terrainTiles.paint(dialog));
  terrainTiles.paint(dialog);
}

function typesIn({ layers }: Recipe): string {
  const types = allLayers(layers).flatMap(({ layer }) => (heldBy(layer) ? [] : layer.type));
  return [...new Set(types)].join(' · ');
}
