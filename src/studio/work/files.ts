// Saving files. The work is done in a worker of its own, which ends with it and so frees its memory.
import type { Remote } from 'comlink';
import type { FilesApi } from '../../../workers/files.ts';
import { type Outcome, unwrap } from '../../../workers/outcome.ts';
import type { ProjectExportOptions } from '../../export/export-project.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { el } from '../page/dom.ts';
import { clearErrors, Job, tell } from '../page/notices.ts';
import { sourcesOf } from '../state/sources.ts';
import { filesClient } from './clients.ts';

const KEEP_DOWNLOAD_MS = 60_000;

export async function download(recipe: Recipe, options: ProjectExportOptions): Promise<void> {
  const sources = await sourcesOf(recipe);
  const file = await inFileWorker('Exporting', (api) => api.write(recipe, sources, options));
  const kind = options.target ?? options.map ?? (options.tiles ? 'tiles' : undefined);
  const name = `${fileStem(recipe)}${kind ? `-${slugOf(kind, 'map')}` : ''}.${file.extension}`;
  saveAs(name, new Blob([file.bytes as BlobPart], { type: file.mediaType }));
  tell(`Saved ${name}. ${file.summary}`);
  for (const warning of file.warnings) tell(warning);
}

export function saveAs(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

export function fileStem({ name, seed }: Recipe): string {
  return `${slugOf(name, 'terrain')}-${seed}`;
}

function slugOf(name: string, otherwise: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [otherwise];
  return words.join('-').slice(0, 60);
}

export async function inFileWorker<Value>(
  label: string,
  call: (api: Remote<FilesApi>) => Promise<Outcome<Value>>,
): Promise<Value> {
  const client = filesClient((done, step) => job.report(done, step));
  clearErrors();
  const job = new Job(label, () => client.stop());
  try {
    return await client.run((api) => call(api).then(unwrap));
  } finally {
    job.end();
    client.stop();
  }
}
