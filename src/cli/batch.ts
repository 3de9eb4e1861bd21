// Renders one recipe with many seeds. The workers only compute; this thread writes, so Ctrl+C leaves whole files.
import { availableParallelism, totalmem } from 'node:os';
import { projectToExport } from '../export/export-project.ts';
import type { ExportedFile, ProjectExportOptions } from '../formats/export-options.ts';
import { InputError, messageOf } from '../params/input-error.ts';
import type { Project } from '../recipe/project.ts';
import { gridOfRecipe } from '../recipe/schema.ts';
import { checkOutput, exportOptionsOf, type OutputOptions, saveOutput } from './output.ts';
import { progressLine } from './progress.ts';
import { type Thread, thread } from './thread.ts';

/** A generous guess at what one render holds at its peak. */
const BYTES_PER_SAMPLE = 100;

export interface BatchJob {
  project: Project;
  options: ProjectExportOptions;
}

export async function writeBatch(project: Project, options: OutputOptions, seeds: number[]): Promise<void> {
  const workerData: BatchJob = { project, options: exportOptionsOf(options) };
  const { width, height } = gridOfRecipe(projectToExport(project, workerData.options).recipe);
  for (const seed of seeds) checkOutput(options, seed);

  const roomFor = Math.max(1, Math.floor(totalmem() / 2 / (BYTES_PER_SAMPLE * width * height)));
  const workers = Array.from({ length: Math.min(availableParallelism(), seeds.length, roomFor) }, () =>
    thread<number, ExportedFile>('batch-worker.js', workerData),
  );
  const progress = progressLine();
  const waiting = seeds.values();
  let written = 0;
  let ended = false;
  let saving = Promise.resolve();

  async function keepBusy(worker: Thread<number, ExportedFile>): Promise<void> {
    for (const seed of waiting) {
      if (ended) return;
      const file = await renderOn(worker, seed);
      saving = saving.then(async () => {
        progress.clear();
        await saveOutput(file, options, seed);
        progress.show(++written / seeds.length, `${written} of ${seeds.length} seeds`);
      });
      await saving;
    }
  }

  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    ended = true;
    for (const worker of workers) worker.stop();
    await Promise.allSettled([saving]);
    progress.clear();
  }
}

function renderOn(worker: Thread<number, ExportedFile>, seed: number): Promise<ExportedFile> {
  return worker
    .run((ask) => ask(seed))
    .catch((error) => {
      throw new InputError(`Seed ${seed}: ${messageOf(error)}`);
    });
}
