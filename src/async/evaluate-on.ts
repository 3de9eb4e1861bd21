// The caller's side of an evaluation on workers.
import { checkInput, type EvaluateOptions, withOwnTypes } from '../evaluate/evaluate.ts';
import type { LayerTypes, NoLayerTypes } from '../layers/own.ts';
import { InputError, quote } from '../params/input-error.ts';
import { ownTypesIn } from '../recipe/parse-layers.ts';
import { sourceNames } from '../recipe/project.ts';
import type { RecipeInput } from '../recipe/schema.ts';
import { gridOf, type Heightfield } from '../terrain/heightfield.ts';
import { buffersOf, type Terrain } from '../terrain/land.ts';
import { Crew, type Host, type Member } from './crew.ts';
import type { Evaluation } from './messages.ts';
import { carryOut, type Surroundings } from './work.ts';

/** How long work on the caller's thread goes on before it looks for a pause. */
const STRETCH_MS = 30;

export interface AsyncEvaluateOptions<Types extends LayerTypes = NoLayerTypes> extends EvaluateOptions<Types> {
  /** Hears the share that is done, which rises to 1, and the name or type of the layer at work. */
  progress?: (done: number, label: string) => void;
  /** Ends the work, and rejects the promise with the signal's reason. */
  signal?: AbortSignal;
}

export type EvaluateAsync = <Types extends LayerTypes = NoLayerTypes>(
  recipe: RecipeInput<NoInfer<Types>>,
  options?: AsyncEvaluateOptions<Types>,
) => Promise<Terrain>;

/** `loadHost` is called when there is first work. */
export function evaluateOn(loadHost: () => Promise<Host>): EvaluateAsync {
  let crew: Crew | undefined;
  return async (input, options = {}) => {
    const { progress, signal, sources = {} } = options;
    if (progress !== undefined && typeof progress !== 'function')
      throw new InputError(`progress must be a function, not ${quote(progress)}`);
    if (signal !== undefined && typeof signal?.addEventListener !== 'function')
      throw new InputError("signal must be an AbortSignal, such as an AbortController's signal");
    const recipe = checkInput(input, options);
    signal?.throwIfAborted();
    // The caller may change it as soon as this returns.
    const base = options.base && { ...gridOf(options.base), heights: options.base.heights.slice() };
    const named = sourceNames(recipe).filter((name) => Object.hasOwn(sources, name));
    const used = Object.fromEntries(named.map((name) => [name, plain(sources[name])]));

    const ending = new AbortController();
    const abort = () => ending.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    let label = '';
    try {
      if (!crew) {
        const host = await loadHost();
        crew ??= new Crew(host);
      }
      const terrain = await crew.run((cores, hire) => {
        const helpers: Member[] = [];
        const around: Surroundings = {
          progress(done, at) {
            label = at;
            if (!ending.signal.aborted) progress?.(done, label);
          },
          help(helper, job) {
            ending.signal.throwIfAborted();
            helpers[helper] ??= hire();
            return helpers[helper].ask({ kind: 'band', job }, buffersOf(job.land));
          },
        };
        const evaluation = { recipe, base, sources: used, cores };
        // A program's own functions cannot be sent to a worker.
        if (ownTypesIn(recipe.layers).size === 0) return onWorker(hire(), evaluation, around, ending);
        return carryOut(evaluation, { ...around, checkpoint: pauses(ending.signal) });
      }, ending.signal);
      progress?.(1, label);
      return withOwnTypes(terrain, recipe);
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  };
}

function onWorker(lead: Member, evaluation: Evaluation, around: Surroundings, ending: AbortController) {
  return lead.ask<Terrain>({ kind: 'evaluate', evaluation }, buffersOf(evaluation.base ?? {}), async (report) => {
    try {
      if (report.kind === 'progress') return around.progress(report.done, report.label);
      const heights = await around.help(report.helper, report.job);
      lead.tell({ kind: 'helped', helper: report.helper, heights }, buffersOf({ heights }));
    } catch (error) {
      ending.abort(error);
    }
  });
}

function pauses(signal: AbortSignal): () => Promise<void> {
  let last = performance.now();
  return async () => {
    if (performance.now() - last > STRETCH_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      last = performance.now();
    }
    signal.throwIfAborted();
  };
}

/** Without whatever else it carries, which a message might not take. */
function plain(field: Heightfield): Heightfield {
  return { ...gridOf(field), heights: field.heights };
}
