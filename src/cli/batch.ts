// Renders one recipe with many seeds. The workers only compute; this thread writes, so Ctrl+C leaves whole files.
import { once } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { projectToExport } from '../export/export-project.ts';
import type { ExportedFile, ProjectExportOptions } from '../formats/export-options.ts';
import { InputError, messageOf } from '../params/input-error.ts';
import type { Project } from '../recipe/project.ts';
import { gridOfRecipe } from '../recipe/schema.ts';
import { checkOutput, exportOptionsOf, type OutputOptions, saveOutput } from './output.ts';
import { progressLine } from './progress.ts';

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
  const workers = Array.from(
    { length: Math.min(availableParallelism(), seeds.length, roomFor) },
    () => new Worker(join(import.meta.dirname, 'batch-worker.js'), { workerData }),
  );
  const progress = progressLine();
  const waiting = seeds.values();
  let written = 0;
  let saving = Promise.resolve();

  async function keepBusy(worker: Worker): Promise<void> {
    for (const seed of waiting) {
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
    await Promise.all(workers.map((worker) => worker.terminate()));
    await Promise.allSettled([saving]);
    progress.clear();
  }
}

async function renderOn(worker: Worker, seed: number): Promise<ExportedFile> {
  worker.postMessage(seed);
  const [file] = await once(worker, 'message').catch((error) => {
    throw new InputError(`Seed ${seed}: ${messageOf(error)}`);
  });
  return file;
}
