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

const MOST_WORKERS = 4;
/** Finished pictures outlast their dialog for as long as their recipe is kept, which for a preset is for good. */
const finished = new WeakMap<Recipe, Thumbnail>();

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Picture {
  recipe: Recipe;
  canvases: HTMLCanvasElement[];
  /** How many of `THUMBNAIL_SIZES` have been tried. */
  passes: number;
  thumbnail?: Thumbnail;
  /** Set while a worker has it. */
  busy?: boolean;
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
  private workers = 0;
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  create(recipe: Recipe, detail: string): HTMLElement {
    const key = JSON.stringify({ ...recipe, name: '' });
    const thumbnail = finished.get(recipe);
    const picture = this.pictures.get(key) ?? {
      recipe,
      canvases: [],
      passes: thumbnail ? THUMBNAIL_SIZES.length : 0,
      thumbnail,
    };
    const canvas = el('canvas');
    this.pictures.set(key, picture);
    picture.canvases.push(canvas);
    draw(canvas, picture);
    return tile(titleOf(recipe), detail, () => this.store.commit(recipe, 'open'), canvas);
  }

  /** Makes the pictures that are missing, for as long as the dialog that shows them is open. */
  paint(dialog: HTMLDialogElement): void {
    while (this.workers < Math.min(MOST_WORKERS, navigator.hardwareConcurrency) && this.next()) void this.work(dialog);
  }

  private async work(dialog: HTMLDialogElement): Promise<void> {
    const worker = terrainClient();
    this.workers++;
    dialog.addEventListener('close', () => worker.stop());
    for (let picture = this.next(); picture; picture = this.next()) {
      picture.busy = true;
      const recipe = withSamples(picture.recipe, THUMBNAIL_SIZES[picture.passes++]);
      const sources = await sourcesOf(recipe);
      if (!dialog.open) break;
      // A tile works without its picture, and opening it explains any failure.
      picture.thumbnail = await worker
        .run(async (api) => unwrap(await api.thumbnail(recipe, sources)))
        .catch(() => undefined);
      picture.busy = false;
      if (picture.thumbnail && picture.passes === THUMBNAIL_SIZES.length)
        finished.set(picture.recipe, picture.thumbnail);
      for (const canvas of picture.canvases) draw(canvas, picture);
    }
    worker.stop();
    this.workers--;
  }

  private next(): Picture | undefined {
    const unfinished = [...this.pictures.values()]
      .filter(({ busy, passes, canvases }) => !busy && passes < THUMBNAIL_SIZES.length && canvases.some(isUnfolded))
      .sort((a, b) => a.passes - b.passes);
    return unfinished.find(({ canvases }) => canvases.some(isInView)) ?? unfinished[0];
  }
}

function draw(canvas: HTMLCanvasElement, { thumbnail }: Picture): void {
  if (thumbnail) fillCanvas(canvas, thumbnail.pixels, thumbnail.width, thumbnail.height);
}

function isUnfolded(element: Element): boolean {
  return element.isConnected && !element.closest('details:not([open])');
}

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
