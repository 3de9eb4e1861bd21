import type { Opened } from '../../../workers/files.ts';
import type { ReadOptions } from '../../formats/read/options.ts';
import { InputError } from '../../params/input-error.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { askPixelsOrRecipe } from '../dialogs/pixels-or-recipe.ts';
import { button } from '../page/dom.ts';
import { attempt, clearErrors, Job, tell } from '../page/notices.ts';
import { voidValueIn } from '../page/studio-words.ts';
import { fitToStudio } from '../state/persistence.ts';
import { keepSources } from '../state/sources.ts';
import type { Store } from '../state/store.ts';
import { Importer } from './importer.ts';
import { assumptionsIn, type ImportLayer, withReading } from './reading.ts';

/** Puts what a file held into the studio. */
export interface Receiver {
  store: Store;
  /** It takes only a heightmap, and so a PNG's pixels even where that carries a recipe. */
  pixels?: boolean;
  /** The heightmap is stretched over a map that has its size already. */
  stretched?: boolean;
  take(recipe: Recipe): void;
}

export function asNewTerrain(store: Store): Receiver {
  return { store, take: (recipe) => store.commit(fitToStudio(recipe), 'open') };
}

/** Opens at once what needs no choice, and shows the import dialog for the rest. */
export function openFiles(files: File[], receiver: Receiver): void {
  const importer = new Importer(files);
  void attempt(async () => {
    const result = await withProgress(importer, () => importer.open(receiver.pixels));
    if ('asks' in result) {
      const { showImport } = await import('../dialogs/import.ts');
      const take = (opened: Opened, options: ReadOptions): Promise<boolean> =>
        accept(opened, receiver, options).then(() => true);
      return showImport({ importer, stretched: receiver.stretched, take });
    }
    importer.stop();
    if (!result.disagreement) return accept(result, receiver);
    askPixelsOrRecipe(importer.title, result.disagreement, {
      pixels: () => openFiles(files, { ...receiver, pixels: true }),
      recipe: () => void attempt(() => receiver.take(result.recipe)),
    });
  });
}

/** Shows the import dialog for a layer's files, and then changes that layer. */
export function reconsider(store: Store, layer: ImportLayer): void {
  void attempt(async () => (await import('./reopening.ts')).reopen(store, layer));
}

export async function withProgress<Value>(importer: Importer, work: () => Promise<Value>): Promise<Value> {
  clearErrors();
  const job = new Job(`Opening ${importer.title}`, () => importer.stop());
  importer.onProgress = (done, label) => job.report(done, label);
  try {
    return await work();
  } catch (error) {
    importer.stop();
    throw error instanceof InputError
      ? new InputError(`${importer.title} could not be opened. ${error.message}`)
      : error;
  } finally {
    job.end();
  }
}

/** The terrain that was opened, with a record of the options on its import. */
export function recipeOf({ recipe, sources }: Opened, options: ReadOptions): Recipe {
  const isImport = Object.values(sources)[0]?.origin !== undefined;
  return isImport ? { ...recipe, layers: [withReading(recipe.layers[0], options)] } : recipe;
}

export async function accept(opened: Opened, receiver: Receiver, options: ReadOptions = {}): Promise<void> {
  const { sources, notices } = opened;
  const { store, stretched } = receiver;
  const origin = Object.values(sources)[0]?.origin;
  const recipe = recipeOf(opened, options);
  const kept = await keepSources(sources);
  receiver.take(recipe);
  if (origin) {
    const layer = recipe.layers[0] as ImportLayer;
    const plain = notices.filter((notice) => !voidValueIn(notice));
    tell(
      [`Imported ${origin.format.replace(/^Mosaic/, 'a mosaic')}.`, ...assumptionsIn(origin, stretched), ...plain].join(
        ' ',
      ),
      button('Crop or adjust…', () => reconsider(store, layer), { className: 'filled' }),
    );
    for (const { finding, noData } of notices.flatMap((notice) => voidValueIn(notice) ?? [])) {
      const fill = async (): Promise<void> => (await import('./reopening.ts')).fillVoids(store, layer, noData);
      tell(
        finding,
        button('Fill as voids', () => attempt(fill), { className: 'filled' }),
      );
    }
  } else for (const notice of notices) tell(notice);
  if (!kept)
    tell(
      'This browser’s storage is full or blocked, so the import will not survive a reload. Export a project to keep it.',
    );
}
