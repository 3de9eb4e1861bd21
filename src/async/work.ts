// An evaluation, and the worker's side of it.
import { evaluateInSteps } from '../evaluate/evaluate.ts';
import { applyToBand, type BandJob, BandPool } from '../evaluate/pool.ts';
import { InputError } from '../params/input-error.ts';
import { buffersOf, type Terrain } from '../terrain/land.ts';
import type { Evaluation, Reply, Request, Send } from './messages.ts';

/** The least advance that is reported. */
const PROGRESS_STEP = 0.002;

export interface Surroundings {
  progress(done: number, label: string): void;
  /** Has the worker of this number apply a band. */
  help(helper: number, job: BandJob): Promise<Float32Array>;
  checkpoint?(): Promise<void>;
}

export function carryOut({ recipe, base, sources, cores }: Evaluation, around: Surroundings): Promise<Terrain> {
  let helpers = 0;
  let reported = -Infinity;
  return evaluateInSteps(recipe, {
    base,
    sources,
    checkpoint: around.checkpoint,
    pool: new BandPool(cores, () => {
      const helper = helpers++;
      return { run: (job) => around.help(helper, job), stop() {} };
    }),
    progress(done, layer) {
      if (done < reported + PROGRESS_STEP || done >= 1) return;
      reported = done;
      around.progress(done, layer.name ?? layer.type);
    },
  });
}

/** A worker's listener. */
export function answerWith(send: Send<Reply>): (request: Request) => Promise<void> {
  const awaited: ((heights: Float32Array) => void)[] = [];
  const around: Surroundings = {
    progress: (done, label) => send({ kind: 'progress', done, label }),
    help: (helper, job) =>
      new Promise((resolve) => {
        awaited[helper] = resolve;
        send({ kind: 'help', helper, job }, buffersOf(job.land));
      }),
  };
  return async (request) => {
    if (request.kind === 'helped') return awaited[request.helper](request.heights);
    try {
      const value = request.kind === 'band' ? applyToBand(request.job) : await carryOut(request.evaluation, around);
      send({ kind: 'answer', value }, buffersOf(request.kind === 'band' ? { value } : value));
    } catch (error) {
      // A copied error loses its class.
      send(error instanceof InputError ? { kind: 'refusal', message: error.message } : { kind: 'failure', error });
    }
  };
}
