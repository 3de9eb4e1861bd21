// The workers of a worker. The browser ends them with their parent.
import { transfer, wrap } from 'comlink';
import { BandPool, type BandWorker } from '../src/evaluate/pool.ts';
import { buffersOf } from '../src/terrain/land.ts';
import type { BandApi } from './band.ts';

export const pool = new BandPool(navigator.hardwareConcurrency, spawn);

function spawn(): BandWorker {
  const worker = new Worker(new URL('./band.ts', import.meta.url), { type: 'module' });
  const run = wrap<BandApi>(worker);
  // Comlink would leave the call hanging when the worker crashes or cannot be loaded.
  let fail: ((error: Error) => void) | undefined;
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    fail?.(new Error(event.message ?? 'A worker could not be loaded'));
  });
  return {
    run: (job) =>
      new Promise((resolve, reject) => {
        fail = reject;
        run(transfer(job, buffersOf(job.land))).then(resolve, reject);
      }),
    stop: () => worker.terminate(),
  };
}
