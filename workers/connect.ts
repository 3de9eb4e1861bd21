import { type Remote, wrap } from 'comlink';
import type { Connect } from '../src/jobs/worker-client.ts';

/** Connects a `WorkerClient` to a browser's worker that exposes `Api`. */
export function throughComlink<Api>(spawn: () => Worker): Connect<Remote<Api>> {
  return (crashed) => {
    const worker = spawn();
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      // A script that could not be fetched gives a bare event, with no message.
      crashed(new Error(event.message ?? 'A worker could not be loaded'));
    });
    return { api: wrap<Api>(worker), terminate: () => worker.terminate() };
  };
}
