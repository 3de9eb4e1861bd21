// Tiles that open a terrain, each with a picture made from its recipe.
import { unwrap } from '../../../workers/outcome.ts';
import type { Thumbnail } from '../../look/thumbnail.ts';
import { withSamples } from '../../recipe/resize.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { el, fillCanvas } from '../page/dom.ts';
import { sourcesOf } from '../state/sources.ts';
import type { Store } from '../state/store.ts';
import { terrainClient } from '../work/clients.ts';
import { tile } from './dialog.ts';

/** Every tile in view gets a rough picture before any gets a fine one. */
const THUMBNAIL_SIZES = [65, 257];

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Picture {
  recipe: Recipe;
  canvases: HTMLCanvasElement[];
  /** How many of `THUMBNAIL_SIZES` have been tried. */
  passes: number;
  thumbnail?: Thumbnail;
}

export function titleOf({ name }: Recipe): string {
  return name.trim() || 'Untitled';
}

export function inWords(time: number): string {
  return dateFormat.format(time);
}

export class TerrainTiles {
  /** By recipe, less its name, so that a renamed terrain or a copy is not evaluated again. */
  private readonly pictures = new Map<string, Picture>();
  private readonly worker = terrainClient();
  private painting = false;
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  create(recipe: Recipe, detail: string): HTMLElement {
    const key = JSON.stringify({ ...recipe, name: '' });
    const picture = this.pictures.get(key) ?? { recipe, canvases: [], passes: 0 };
    const canvas = el('canvas');
    this.pictures.set(key, picture);
    picture.canvases.push(canvas);
    draw(canvas, picture);
    return tile(titleOf(recipe), detail, () => this.store.commit(recipe, 'open'), canvas);
  }

  /** Makes the pictures that are missing, for as long as the dialog that shows them is open. */
  async paint(dialog: HTMLDialogElement): Promise<void> {
    if (this.painting) return;
    this.painting = true;
    dialog.addEventListener('close', () => this.worker.stop());
    for (let picture = this.next(); picture; picture = this.next()) {
      const recipe = withSamples(picture.recipe, THUMBNAIL_SIZES[picture.passes++]);
      const sources = await sourcesOf(recipe);
      if (!dialog.open) break;
      // A tile works without its picture, and opening it explains any failure.
      picture.thumbnail = await this.worker
        .run(async (api) => unwrap(await api.thumbnail(recipe, sources)))
        .catch(() => undefined);
      for (const canvas of picture.canvases) draw(canvas, picture);
    }
    this.worker.stop();
    this.painting = false;
  }

  private next(): Picture | undefined {
    const unfinished = [...this.pictures.values()]
      .filter(({ passes, canvases }) => passes < THUMBNAIL_SIZES.length && canvases.some((one) => one.isConnected))
      .sort((a, b) => a.passes - b.passes);
    return unfinished.find(({ canvases }) => canvases.some(isInView)) ?? unfinished[0];
  }
}

function draw(canvas: HTMLCanvasElement, { thumbnail }: Picture): void {
  if (thumbnail) fillCanvas(canvas, thumbnail.pixels, thumbnail.width, thumbnail.height);
}

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
