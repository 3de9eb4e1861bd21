import type { Opened } from '../../../workers/files.ts';
import type { ReadOptions } from '../../formats/read/heightmap.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { InputError } from '../../terrain/input-error.ts';
import { askHowToRead } from '../dialogs/import-options.ts';
import { button } from '../page/dom.ts';
import { attempt, tell } from '../page/notices.ts';
import { fitToStudio } from '../state/persistence.ts';
import { keepSources } from '../state/sources.ts';
import type { Store } from '../state/store.ts';
import { inFileWorker } from './files.ts';

/** Puts what a file held into the studio. */
export type Receiver = (recipe: Recipe, isHeightmap: boolean) => void;

export function asNewTerrain(store: Store): Receiver {
  return (recipe) => store.commit(fitToStudio(recipe), 'open');
}

export function openFile(file: File, receive: Receiver, options: ReadOptions = {}): void {
  const again = (answer: ReadOptions): void => openFile(file, receive, answer);
  void attempt(async () => {
    const result = await inFileWorker(`Opening ${file.name}`, (api) => api.read(file, options)).catch((error) => {
      throw error instanceof InputError ? new InputError(`${file.name} could not be opened. ${error.message}`) : error;
    });
    if ('asks' in result) askHowToRead(file.name, result.asks, again);
    else await accept(result, receive, () => askHowToRead(file.name, 'other', again));
  });
}

async function accept(
  { recipe, sources, notices, format }: Opened,
  receive: Receiver,
  reconsider: () => void,
): Promise<void> {
  const kept = await keepSources(sources);
  receive(recipe, format !== undefined);
  if (format)
    tell([`Imported ${format}.`, ...notices].join(' '), button('Options…', reconsider, { className: 'filled' }));
  else for (const notice of notices) tell(notice);
  if (!kept)
    tell(
      'This browser’s storage is full or blocked, so the import will not survive a reload. Export a project to keep it.',
    );
}
