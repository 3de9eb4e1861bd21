import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { BandPool } from '../evaluate/pool.ts';
import { buffersOf } from '../terrain/land.ts';

/** The process cannot end until the pool is stopped. */
export function threadPool(): BandPool {
  return new BandPool(availableParallelism(), () => {
    const worker = new Worker(join(import.meta.dirname, 'band-worker.js'));
    return {
      async run(job) {
        worker.postMessage(job, buffersOf(job.land));
        const [heights] = await once(worker, 'message');
        return heights;
      },
      stop: () => void worker.terminate(),
    };
  });
}
