import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { WorkerClient } from '../jobs/worker-client.ts';

export type Thread<Question, Answer> = WorkerClient<(question: Question, transfer?: ArrayBuffer[]) => Promise<Answer>>;

/** A thread that runs `script` of the build, and answers one message at a time. It keeps the process alive until it is stopped. */
export function thread<Question, Answer>(script: string, workerData?: unknown): Thread<Question, Answer> {
  return new WorkerClient((crashed) => {
    const worker = new Worker(join(import.meta.dirname, script), { workerData }).on('error', crashed);
    return {
      async api(question, transfer) {
        worker.postMessage(question, transfer);
        const [answer] = await once(worker, 'message');
        return answer;
      },
      terminate: () => void worker.terminate(),
    };
  });
}
