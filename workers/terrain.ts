// Evaluates recipes for the view, keeping the layers that have not changed.
import { expose, transfer } from 'comlink';
import { LayerCache } from '../src/evaluate/cache.ts';
import { evaluate, evaluateInSteps, maskOfLayer } from '../src/evaluate/evaluate.ts';
import { addSketches, type Sketches, sketchesIn } from '../src/evaluate/sketches.ts';
import { surfaceOf } from '../src/evaluate/surface.ts';
import { type Survey, surveyLayer } from '../src/evaluate/survey.ts';
import { extremesOf } from '../src/kernels/arrays.ts';
import { cacheNoiseIn } from '../src/kernels/noise.ts';
import { NoiseCache } from '../src/kernels/noise-cache.ts';
import { type BareSurface, bareSurface } from '../src/look/surface.ts';
import { type Thumbnail, thumbnailOf } from '../src/look/thumbnail.ts';
import { longerSide } from '../src/recipe/resize.ts';
import type { Recipe } from '../src/recipe/schema.ts';
import type { Place } from '../src/recipe/tree.ts';
import { buffersOf } from '../src/terrain/land.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import './first-transfer.ts';
import { pool } from './band-pool.ts';
import { type Planted, plantOn } from './planter.ts';
import { onProgress, report } from './reporter.ts';
import { type PackedSources, unpackSources } from './sources.ts';
import { Stopwatch } from './stopwatch.ts';

export interface Extras {
  drainage?: boolean;
  /** The layer whose mask is to be shown. */
  maskOf?: Place;
}

export interface Computed {
  surface: BareSurface;
  hasWater: boolean;
  milliseconds: number;
  /** How many layers were evaluated; the rest came from the cache. */
  layersRun: number;
  /** See `Stopwatch`. */
  layerMs: Map<number, number>;
}

const CACHE_BYTES = 300_000_000;
const NOISE_BYTES = 64_000_000;
/** Above this size the cache may not hold a terrain, so its scatter is placed while it is at hand. */
const LARGEST_CACHED = 2049;
const LISTEN_EVERY_MS = 15;
const ABANDONED = new Error('Abandoned');

const cache = new LayerCache(CACHE_BYTES);
cacheNoiseIn(new NoiseCache(NOISE_BYTES));
const mailbox = new MessageChannel();
let abandoned = false;
let listened = 0;
let plantedEarly: { key: string; outcome: Outcome<Planted | undefined> } | undefined;

/** Lets waiting messages in. A timer would do, but browsers stretch those to 4 ms. */
function listen(): Promise<unknown> {
  return new Promise((resolve) => {
    mailbox.port1.onmessage = resolve;
    mailbox.port2.postMessage(null);
  });
}

async function checkpoint(): Promise<void> {
  if (performance.now() - listened < LISTEN_EVERY_MS) return;
  await listen();
  listened = performance.now();
  if (abandoned) throw ABANDONED;
}

function unlessAbandoned<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return work.catch((error) => (error === ABANDONED ? undefined : Promise.reject(error)));
}

async function computeUnlessAbandoned(
  recipe: Recipe,
  packed: PackedSources,
  { drainage, maskOf }: Extras,
): Promise<Computed | undefined> {
  abandoned = false;
  const sources = await unpackSources(packed);
  const stopwatch = new Stopwatch();
  listened = performance.now();
  const terrain = await unlessAbandoned(
    evaluateInSteps(recipe, {
      sources,
      cache,
      pool,
      borrowsFields: true,
      progress(done, layer, place) {
        stopwatch.enter(layer, place);
        report(0.9 * done, `Computing ${layer.type}`);
      },
      checkpoint,
    }),
  );
  if (!terrain) return undefined;
  stopwatch.leave();
  plantedEarly = undefined;
  if (longerSide(recipe) > LARGEST_CACHED) {
    const outcome = await outcomeOf(() => unlessAbandoned(plantOn(terrain, recipe, { sources, checkpoint })));
    if (abandoned) return undefined;
    plantedEarly = { key: JSON.stringify(recipe), outcome };
  }
  report(0.9, 'Lighting');
  const highlight = maskOf === undefined ? undefined : maskOfLayer(recipe, maskOf, { sources, cache });
  const surface = bareSurface(surfaceOf(terrain, recipe, { drainage, highlight }));
  return {
    surface,
    hasWater: extremesOf(surface.water).max > 0,
    layersRun: stopwatch.layersRun.size,
    layerMs: stopwatch.layerMs,
    milliseconds: stopwatch.milliseconds,
  };
}

async function plantUnlessAbandoned(recipe: Recipe, packed: PackedSources): Promise<Planted | undefined> {
  abandoned = false;
  const options = { sources: await unpackSources(packed), cache, pool, checkpoint };
  return unlessAbandoned(evaluateInSteps(recipe, options).then((terrain) => plantOn(terrain, recipe, options)));
}

const api = {
  onProgress,
  async compute(
    recipe: Recipe,
    sources: PackedSources,
    extras: Extras,
    lent?: Sketches,
  ): Promise<Outcome<Computed | undefined>> {
    if (lent) addSketches(cache, lent);
    const outcome = await outcomeOf(() => computeUnlessAbandoned(recipe, sources, extras));
    return transfer(outcome, 'value' in outcome && outcome.value ? buffersOf(outcome.value.surface) : []);
  },
  /** The scatter of a recipe that has just been computed. */
  async plant(recipe: Recipe, sources: PackedSources): Promise<Outcome<Planted | undefined>> {
    if (plantedEarly?.key === JSON.stringify(recipe)) return plantedEarly.outcome;
    const outcome = await outcomeOf(() => plantUnlessAbandoned(recipe, sources));
    return transfer(outcome, 'value' in outcome && outcome.value ? buffersOf(outcome.value.planting) : []);
  },
  /** For another worker's `compute` of this recipe, after a draft of it here. */
  sketches(recipe: Recipe): Sketches {
    return sketchesIn(cache, recipe);
  },
  thumbnail(recipe: Recipe, sources: PackedSources): Promise<Outcome<Thumbnail>> {
    return outcomeOf(async () =>
      thumbnailOf(surfaceOf(evaluate(recipe, { sources: await unpackSources(sources) }), recipe)),
    );
  },
  survey(recipe: Recipe, sources: PackedSources, place: Place): Promise<Outcome<Survey>> {
    return outcomeOf(async () => surveyLayer(recipe, place, { sources: await unpackSources(sources), cache }));
  },
  /** Makes the running `compute` or `plant` return nothing at its next pause. */
  abandon(): void {
    abandoned = true;
  },
};

export type TerrainApi = typeof api;
expose(api);
