// Evaluates recipes for the view, keeping the layers that have not changed.
import { expose, transfer } from 'comlink';
import { prepareSurface, type Surface } from '../src/look/surface.ts';
import { LayerCache } from '../src/recipe/cache.ts';
import { evaluateInSteps } from '../src/recipe/evaluate.ts';
import type { Recipe } from '../src/recipe/schema.ts';
import { type Outcome, outcomeOf } from '../src/studio/work/outcome.ts';
import { buffersOf } from '../src/terrain/land.ts';
import { onProgress, report } from './reporter.ts';

export interface Computed {
  surface: Surface;
  milliseconds: number;
  /** How many layers were evaluated; the rest came from the cache. */
  layersRun: number;
}

const CACHE_BYTES = 300_000_000;
const LISTEN_EVERY_MS = 15;

const cache = new LayerCache(CACHE_BYTES);
const mailbox = new MessageChannel();
let abandoned = false;

/** Lets waiting messages in. A timer would do, but browsers stretch those to 4 ms. */
function listen(): Promise<unknown> {
  return new Promise((resolve) => {
    mailbox.port1.onmessage = resolve;
    mailbox.port2.postMessage(null);
  });
}

async function computeUnlessAbandoned(recipe: Recipe): Promise<Computed | undefined> {
  abandoned = false;
  const start = performance.now();
  const steps = evaluateInSteps(recipe, {
    cache,
    progress: (done, layer) => report(0.9 * done, `Computing ${layer.type}`),
  });
  for (let layersRun = 0, listened = start; !abandoned; layersRun++) {
    const step = steps.next();
    if (step.done) {
      report(0.9, 'Lighting');
      const surface = prepareSurface(step.value, recipe.look);
      return { surface, layersRun, milliseconds: performance.now() - start };
    }
    if (performance.now() - listened < LISTEN_EVERY_MS) continue;
    await listen();
    listened = performance.now();
  }
  return undefined;
}

const api = {
  onProgress,
  async compute(recipe: Recipe): Promise<Outcome<Computed | undefined>> {
    const outcome = await outcomeOf(() => computeUnlessAbandoned(recipe));
    return transfer(outcome, 'value' in outcome && outcome.value ? buffersOf(outcome.value.surface) : []);
  },
  /** Makes the running `compute` return nothing after the layer that it is on. */
  abandon(): void {
    abandoned = true;
  },
};

export type TerrainApi = typeof api;
expose(api);
