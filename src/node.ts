// The library as Node imports it: the same, but with threads for workers.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { evaluateOn } from './async/evaluate-on.ts';

export * from './index.ts';

export const evaluateAsync = evaluateOn(async () => ({
  cores: availableParallelism(),
  start(hear, crashed) {
    // Some of the program's own flags, such as --input-type, would stop a thread from starting.
    const worker = new Worker(join(import.meta.dirname, 'evaluate-worker.js'), { execArgv: [] });
    worker.on('message', hear).on('error', crashed);
    return {
      send: (request, transfer) => worker.postMessage(request, transfer),
      hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },
}));
