// Answers each band with its new heights, and each picture or strip of one packed. A failure ends the worker, and reaches the pool
// as the worker's error.
import { parentPort } from 'node:worker_threads';
import { applyToBand, type BandJob } from '../evaluate/pool.ts';
import type { PngJob } from '../export/export-pool.ts';
import { encodePng } from '../formats/png.ts';
import { packStrip, type Strip } from '../formats/png-strips.ts';
import { buffersOf } from '../terrain/land.ts';

parentPort?.on('message', (job: BandJob | PngJob | Strip) => {
  const answer = Array.isArray(job) ? encodePng(...job) : 'above' in job ? packStrip(job) : applyToBand(job);
  parentPort?.postMessage(answer, buffersOf({ answer }));
});
