import { proxy, type Remote, wrap } from 'comlink';
import type { Outcome } from '../../../workers/outcome.ts';
import type { Progress } from '../../formats/export-options.ts';
import { InputError, messageOf } from '../../params/input-error.ts';
import { explainFailure } from '../page/studio-words.ts';

interface Reporting {
  onProgress(listener: Progress): void;
}

interface Running<Api> {
  worker: Worker;
  api: Remote<Api>;
  /** Fails the calls that are waiting: comlink would leave them hanging when the worker dies. */
  waiting: Set<(reason: unknown) => void>;
}

/** One worker, started when it is first needed and replaced when it is stopped or crashes. */
export class WorkerSlot<Api extends Reporting> {
  onProgress: Progress = () => {};
  private running?: Running<Api>;
  private readonly spawn: () => Worker;

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  /** Calls the worker. If it crashes, the call is made once more on a new one. */
  async run<Value>(call: (api: Remote<Api>) => Promise<Outcome<Value>>): Promise<Value> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.once(call);
      } catch (error) {
        if (error instanceof InputError || wasStopped(error)) throw error;
        this.end(error);
        if (tries < 2) continue;
        throw new Error(explainFailure(messageOf(error)));
      }
    }
  }

  /** Sends a message to the worker, if there is one, without waiting for an answer. */
  signal(send: (api: Remote<Api>) => unknown): void {
    if (this.running) send(this.running.api);
  }

  /** Ends the worker at once; waiting calls fail with an AbortError. */
  stop(): void {
    this.end(new DOMException('Cancelled', 'AbortError'));
  }

  private async once<Value>(call: (api: Remote<Api>) => Promise<Outcome<Value>>): Promise<Value> {
    this.running ??= this.start();
    const { api, waiting } = this.running;
    const outcome = await new Promise<Outcome<Value>>((resolve, reject) => {
      waiting.add(reject);
      call(api)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
    if ('value' in outcome) return outcome.value;
    throw outcome.expected ? new InputError(outcome.error) : new Error(outcome.error);
  }

  private start(): Running<Api> {
    const worker = this.spawn();
    const running = { worker, api: wrap<Api>(worker), waiting: new Set<(reason: unknown) => void>() };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      // A script that could not be fetched gives a bare event, with no message.
      if (this.running === running) this.end(new Error(event.message ?? 'A worker could not be loaded'));
    });
    const report: Progress = (done, label) => this.running === running && this.onProgress(done, label);
    (running.api as Remote<Reporting>).onProgress(proxy(report));
    return running;
  }

  private end(reason: unknown): void {
    this.running?.worker.terminate();
    for (const fail of this.running?.waiting ?? []) fail(reason);
    this.running = undefined;
  }
}

export function wasStopped(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
