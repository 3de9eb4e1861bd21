// Answers each band with its new heights. A failure ends the worker, and reaches the pool as the worker's error.
import { parentPort } from 'node:worker_threads';
import { applyToBand, type BandJob } from '../evaluate/pool.ts';
import { buffersOf } from '../terrain/land.ts';

parentPort?.on('message', (job: BandJob) => parentPort?.postMessage(applyToBand(job), buffersOf(job.land)));
