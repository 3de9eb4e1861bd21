import { availableParallelism } from 'node:os';
import { type BandJob, BandPool } from '../evaluate/pool.ts';
import { buffersOf } from '../terrain/land.ts';
import { thread } from './thread.ts';

/** The process cannot end until the pool is stopped. */
export function threadPool(): BandPool {
  return new BandPool(availableParallelism(), () => {
    const client = thread<BandJob, Float32Array>('band-worker.js');
    return { run: (job) => client.run((ask) => ask(job, buffersOf(job.land))), stop: () => client.stop() };
  });
}
