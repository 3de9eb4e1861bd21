// Answers each seed with its file. A failure ends the worker, and reaches the batch as the worker's error.
import { parentPort, workerData } from 'node:worker_threads';
import { exportProject } from '../export/export-project.ts';
import { buffersOf } from '../terrain/land.ts';
import type { BatchJob } from './batch.ts';

const { project, options } = workerData as BatchJob;

parentPort?.on('message', async (seed: number) => {
  const file = await exportProject(project, { ...options, seed });
  parentPort?.postMessage(file, buffersOf(file));
});
