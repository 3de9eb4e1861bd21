// The near side of every worker, in the browser and in Node: queue, abort, terminate, respawn and crashes.
import { InputError } from '../params/input-error.ts';
import { type Clock, systemClock } from './clock.ts';

export interface Connection<Api> {
  api: Api;
  terminate(): void;
}

/** Starts a worker, and calls `crashed` if it dies or cannot be loaded. */
export type Connect<Api> = (crashed: (error: Error) => void) => Connection<Api>;

/** A call that can ask its worker to give up does so when `signal` aborts. */
export type Call<Api, Value> = (api: Api, signal: AbortSignal) => Promise<Value>;

export interface ClientOptions {
  /** How often a call is made again, each time on a new worker. An `InputError` is an answer, and is never retried. */
  retries?: number;
  /** Rewords the error of the last try. */
  explain?(error: unknown): unknown;
  /** How long stale work may hold the worker before it is terminated. */
  graceMs?: number;
  clock?: Clock;
}

interface Job {
  controller: AbortController;
  /** Settles the caller's promise, and resolves once the worker is free. */
  perform(): Promise<void>;
  cancelDeadline?(): void;
}

interface Live<Api> extends Connection<Api> {
  /** Fails the calls that are unanswered, which would otherwise hang when the worker ends. */
  unanswered: Set<(reason: unknown) => void>;
}

/** One worker, started when it is first needed and replaced after it has been stopped or has crashed. */
export class WorkerClient<Api> {
  private live?: Live<Api>;
  private running?: Job;
  private waiting?: Job;

  constructor(
    private readonly connect: Connect<Api>,
    private readonly options: ClientOptions = {},
  ) {}

  /** Calls the worker at once, whatever else it is doing. */
  async run<Value>(call: Call<Api, Value>, signal = new AbortController().signal): Promise<Value> {
    const { retries = 0, explain = (error) => error } = this.options;
    for (let retried = 0; ; retried++) {
      this.live ??= this.start();
      const { live } = this;
      try {
        return await answerOf(live, call, signal);
      } catch (error) {
        if (error instanceof InputError || wasAborted(error)) throw error;
        this.end(live, error);
        signal.throwIfAborted();
        if (retried === retries) throw explain(error);
      }
    }
  }

  /** Queues a call in place of the one that waits. The one that runs has the grace period to finish. */
  runLatest<Value>(call: Call<Api, Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const controller = new AbortController();
      const { signal } = controller;
      signal.addEventListener('abort', () => reject(signal.reason));
      this.waiting?.controller.abort();
      this.waiting = { controller, perform: () => this.run(call, signal).then(resolve, reject) };
      if (this.running) this.setDeadline(this.running);
      else void this.drain();
    });
  }

  /** Fails the queue's calls with an AbortError. The worker stays if it gives up within the grace period. */
  abort(): void {
    this.waiting?.controller.abort();
    this.waiting = undefined;
    if (!this.running) return;
    this.running.controller.abort();
    this.setDeadline(this.running);
  }

  /** Terminates the worker, and fails every call with an AbortError. */
  stop(): void {
    this.abort();
    this.terminate();
  }

  private async drain(): Promise<void> {
    while (this.waiting) {
      const job = this.waiting;
      [this.running, this.waiting] = [job, undefined];
      await job.perform();
      job.cancelDeadline?.();
    }
    this.running = undefined;
  }

  private setDeadline(job: Job): void {
    const { graceMs, clock = systemClock } = this.options;
    if (graceMs) job.cancelDeadline ??= clock.after(graceMs, () => this.terminate());
    else this.terminate();
  }

  private start(): Live<Api> {
    const live: Live<Api> = { ...this.connect((error) => this.end(live, error)), unanswered: new Set() };
    return live;
  }

  private terminate(): void {
    if (this.live) this.end(this.live, AbortSignal.abort().reason);
  }

  private end(live: Live<Api>, reason: unknown): void {
    if (live !== this.live) return;
    this.live = undefined;
    live.terminate();
    for (const fail of live.unanswered) fail(reason);
  }
}

export function wasAborted(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

function answerOf<Api, Value>(
  { api, unanswered }: Live<Api>,
  call: Call<Api, Value>,
  signal: AbortSignal,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    unanswered.add(reject);
    call(api, signal)
      .then(resolve, reject)
      .finally(() => unanswered.delete(reject));
  });
}
