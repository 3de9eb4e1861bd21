import type { Opened } from '../../../workers/files.ts';
import type { ReadOptions } from '../../formats/read/heightmap.ts';
import { optionsOf } from '../../formats/read/options.ts';
import { isClutter, roleOf } from '../../formats/read/side-files.ts';
import { InputError } from '../../params/input-error.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { isSamePlace, layerAt } from '../../recipe/tree.ts';
import { askHowToRead, type Question } from '../dialogs/import-options.ts';
import { askPixelsOrRecipe } from '../dialogs/pixels-or-recipe.ts';
import { button, chooseFiles } from '../page/dom.ts';
import { attempt, tell } from '../page/notices.ts';
import { fitToStudio } from '../state/persistence.ts';
import { keepSources, originOf } from '../state/sources.ts';
import type { Store } from '../state/store.ts';
import { inFileWorker } from './files.ts';
import { assumptionsIn, type ImportLayer, placeOf, withReading, withRereading } from './reading.ts';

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

/** `answers` are those of the dialog, which comes back with them if they do not suit the file. */
export function openFiles(files: File[], receiver: Receiver, answers?: ReadOptions): void {
  const name = titleOf(files);
  void attempt(async () => {
    try {
      const result = await inFileWorker(`Opening ${name}`, (api) => api.read(files, answers, receiver.pixels));
      if ('asks' in result) ask(files, receiver, { ...result, answers });
      else if (!result.disagreement) await accept(result, receiver, answers);
      else {
        askPixelsOrRecipe(name, result.disagreement, {
          pixels: () => openFiles(files, { ...receiver, pixels: true }),
          recipe: () => void attempt(() => receiver.take(result.recipe)),
        });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!answers) throw new InputError(`${name} could not be opened. ${error.message}`);
      ask(files, receiver, { asks: 'other', reason: error.message, answers });
    }
  });
}

/** Asks how to read a layer's file again, and then changes that layer alone. */
export function reconsider(store: Store, layer: ImportLayer): void {
  void attempt(async () => {
    const place = placeOf(store.recipe, layer);
    const present = layerAt(store.recipe.layers, place) as ImportLayer;
    const receiver: Receiver = {
      store,
      pixels: true,
      stretched: !isSamePlace(place, [0]),
      take: (reread) => store.commit(fitToStudio(withRereading(store.recipe, present, reread))),
    };
    const askAbout = (files: File[]): void =>
      ask(files, receiver, { asks: 'other', answers: optionsOf(present.reading) });
    const origin = await originOf(present.source);
    if (origin) return askAbout([origin.file, ...(origin.others ?? [])]);
    const choose = button('Choose the file…', () => chooseFiles(askAbout), { className: 'filled' });
    tell(
      `A project keeps the heights of ${present.file}, but not the file itself. Choose it to read it again.`,
      choose,
    );
  });
}

function ask(files: File[], receiver: Receiver, question: Question): void {
  askHowToRead(titleOf(files), { ...question, stretched: receiver.stretched }, (answers) =>
    openFiles(files, receiver, answers),
  );
}

/** Side files go unmentioned. */
function titleOf(files: File[]): string {
  const data = files.filter(({ name }) => !roleOf(name) && !isClutter(name));
  return data.length > 1 ? `${data.length} files` : (data[0] ?? files[0]).name;
}

async function accept(
  { recipe, sources, notices }: Opened,
  receiver: Receiver,
  answers: ReadOptions = {},
): Promise<void> {
  const origin = Object.values(sources)[0]?.origin;
  const layer = origin && withReading(recipe.layers[0], answers);
  const kept = await keepSources(sources);
  receiver.take(layer ? { ...recipe, layers: [layer] } : recipe);
  if (origin && layer) {
    const options = button('Options…', () => reconsider(receiver.store, layer), { className: 'filled' });
    tell([`Imported ${origin.format}.`, ...assumptionsIn(origin, receiver.stretched), ...notices].join(' '), options);
  } else for (const notice of notices) tell(notice);
  if (!kept)
    tell(
      'This browser’s storage is full or blocked, so the import will not survive a reload. Export a project to keep it.',
    );
}
