import { availableParallelism } from 'node:os';
import { type BandJob, BandPool } from '../evaluate/pool.ts';
import type { ExportPool, PngJob } from '../export/export-pool.ts';
import type { Strip } from '../formats/png-strips.ts';
import { buffersOf } from '../terrain/land.ts';
import { thread } from './thread.ts';

/** The process cannot end until the pool is stopped. */
export function threadPool(): ExportPool {
  return new BandPool(availableParallelism(), () => {
    const client = thread<BandJob | PngJob | Strip, unknown>('band-worker.js');
    const send = <Answer>(job: BandJob | PngJob | Strip, given: object) =>
      client.run((ask) => ask(job, buffersOf(given))) as Promise<Answer>;
    return {
      run: (job) => send(job, job.land),
      encodePng: (job) => send(job, job[0]),
      packStrip: (strip) => send(strip, strip),
      stop: () => client.stop(),
    };
  });
}
