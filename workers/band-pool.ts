// The workers of a worker. The browser ends them with their parent.
import { transfer } from 'comlink';
import { BandPool } from '../src/evaluate/pool.ts';
import type { ExportPool } from '../src/export/export-pool.ts';
import { WorkerClient } from '../src/jobs/worker-client.ts';
import { buffersOf } from '../src/terrain/land.ts';
import type { BandApi } from './band.ts';
import { throughComlink } from './connect.ts';

const connect = throughComlink<BandApi>(() => new Worker(new URL('./band.ts', import.meta.url), { type: 'module' }));

export const pool: ExportPool = new BandPool(navigator.hardwareConcurrency, () => {
  const client = new WorkerClient(connect);
  return {
    run: (job) => client.run((api) => api.run(transfer(job, buffersOf(job.land)))),
    encodePng: (job) => client.run((api) => api.encodePng(transfer(job, buffersOf(job[0])))),
    packStrip: (strip) => client.run((api) => api.packStrip(transfer(strip, buffersOf(strip)))),
    stop: () => client.stop(),
  };
});
