// Opening and saving files. The work is done in a worker of its own, which ends with it and so frees its memory.
import type { Remote } from 'comlink';
import type { FilesApi } from '../../../workers/files.ts';
import type { ExportOptions } from '../../formats/export.ts';
import { tidy } from '../../recipe/describe.ts';
import { gridOfRecipe, type Recipe } from '../../recipe/schema.ts';
import { InputError, messageOf } from '../../terrain/input-error.ts';
import { el } from '../page/dom.ts';
import { Job, tell } from '../page/notices.ts';
import { fitToStudio } from '../state/persistence.ts';
import type { Store } from '../state/store.ts';
import type { Outcome } from './outcome.ts';
import { WorkerSlot } from './worker-slot.ts';

const KEEP_DOWNLOAD_MS = 60_000;

export async function download(recipe: Recipe, options: ExportOptions): Promise<void> {
  const file = await inFileWorker('Exporting', (api) => api.write(recipe, options));
  const { width, height } = gridOfRecipe(recipe);
  const name = `${fileStem(recipe)}-${width}x${height}.${file.extension.replace(/^\./, '')}`;
  saveAs(name, new Blob([file.bytes as BlobPart], { type: file.mediaType }));
  tell(
    [
      `Saved ${name}. Black is ${tidy(file.range.min)} m and white is ${tidy(file.range.max)} m.`,
      ...file.warnings,
    ].join(' '),
  );
}

export async function openFile(store: Store, file: File): Promise<void> {
  try {
    store.commit(fitToStudio(await inFileWorker(`Opening ${file.name}`, (api) => api.read(file))), 'open');
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file.name} could not be opened. ${messageOf(error)}`) : error;
  }
}

export function saveAs(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

export function fileStem({ name, seed }: Recipe): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['terrain'];
  return `${words.join('-').slice(0, 60)}-${seed}`;
}

async function inFileWorker<Value>(
  label: string,
  call: (api: Remote<FilesApi>) => Promise<Outcome<Value>>,
): Promise<Value> {
  const slot = new WorkerSlot<FilesApi>(
    () => new Worker(new URL('../../../workers/files.ts', import.meta.url), { type: 'module' }),
  );
  const job = new Job(label, () => slot.stop());
  slot.onProgress = (done, step) => job.report(done, step);
  try {
    return await slot.run(call);
  } finally {
    job.end();
    slot.stop();
  }
}
