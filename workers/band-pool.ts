// The workers of a worker. The browser ends them with their parent.
import { transfer } from 'comlink';
import { BandPool } from '../src/evaluate/pool.ts';
import { WorkerClient } from '../src/jobs/worker-client.ts';
import { buffersOf } from '../src/terrain/land.ts';
import type { BandApi } from './band.ts';
import { throughComlink } from './connect.ts';

const connect = throughComlink<BandApi>(() => new Worker(new URL('./band.ts', import.meta.url), { type: 'module' }));

export const pool = new BandPool(navigator.hardwareConcurrency, () => {
  const client = new WorkerClient(connect);
  return {
    run: (job) => client.run((apply) => apply(transfer(job, buffersOf(job.land)))),
    stop: () => client.stop(),
  };
});
