// Presets and autosaved terrains, each with a picture made from its recipe.
import { presets } from '../../recipe/presets.ts';
import { withSamples } from '../../recipe/resize.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { el, fillCanvas } from '../page/dom.ts';
import type { Autosave } from '../state/autosave.ts';
import { sourcesOf } from '../state/sources.ts';
import type { Store } from '../state/store.ts';
import { terrainWorker } from '../work/lane.ts';
import { openDialog, tile, tiles } from './dialog.ts';

/** Every tile gets a rough picture before any gets a fine one. */
const THUMBNAIL_SIZES = [65, 257];

export function showGallery(store: Store, autosave: Autosave): void {
  const pictures = new Map<HTMLCanvasElement, Recipe>();
  const choice = (recipe: Recipe, detail: string): HTMLElement => {
    const canvas = el('canvas');
    pictures.set(canvas, recipe);
    return tile(recipe.name || 'Untitled', detail, () => store.commit(recipe, 'open'), canvas);
  };
  const ready = Object.values(presets).map((recipe) =>
    choice(recipe, [...new Set(recipe.layers.map((layer) => layer.type))].join(' · ')),
  );
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const saved = autosave
    .list()
    .filter((slot) => slot.edited)
    .map((slot) => choice(slot.recipe, when.format(slot.savedAt)));
  const recent = saved.length > 0 ? [el('h3', {}, 'Your recent terrains'), tiles(saved)] : [];
  void paint(pictures, openDialog('Presets', [tiles(ready), ...recent], 'broad'));
}

async function paint(pictures: Map<HTMLCanvasElement, Recipe>, dialog: HTMLDialogElement): Promise<void> {
  const slot = terrainWorker();
  dialog.addEventListener('close', () => slot.stop());
  const queue = THUMBNAIL_SIZES.flatMap((size) => [...pictures].map(([canvas, recipe]) => ({ canvas, recipe, size })));
  for (const { canvas, recipe, size } of queue) {
    const sources = await sourcesOf(recipe);
    if (!dialog.open) break;
    // A tile works without its picture, and opening it explains any failure.
    const picture = await slot.run((api) => api.thumbnail(withSamples(recipe, size), sources)).catch(() => undefined);
    if (picture) fillCanvas(canvas, picture.pixels, picture.width, picture.height);
  }
  slot.stop();
}
