import { applyBlended, isBlended, rememberedMask, rememberMask } from '../layers/blend.ts';
import type { LayerContext } from '../layers/define.ts';
import { SKETCH_CELLS } from '../layers/define.ts';
import { definitionOf, type Layer } from '../layers/index.ts';
import { maskWeights } from '../layers/mask.ts';
import {
  checkHeightfield,
  checkSources,
  createHeightfield,
  gridOf,
  type Heightfield,
  type Sources,
} from '../terrain/heightfield.ts';
import type { Land, Terrain } from '../terrain/land.ts';
import { streamSeed } from '../terrain/random.ts';
import { waterDepths } from '../water/depth.ts';
import { pouredDepths } from '../water/pour.ts';
import { type Band, type BandPool, type BandWork, isWorthSplitting, pasteBands } from './bands.ts';
import { LayerCache } from './cache.ts';
import { longerSide, withSamples } from './resize.ts';
import { gridOfRecipe, parseRecipeOn, type Recipe, type RecipeInput } from './schema.ts';

export interface EvaluateOptions {
  /** The ground to start from, in place of flat ground. It is copied, and its grid wins over the recipe's. */
  base?: Heightfield;
  /** The heightmaps that the recipe's `import` layers name. */
  sources?: Sources;
}

export interface StepOptions extends EvaluateOptions {
  /** Serves the layers that have not changed. Not for use with `base`, which its keys do not name. */
  cache?: LayerCache;
  /** Hears which layer is running, and the share of the whole work that is done. */
  progress?(done: number, layer: Layer): void;
}

/**
 * The terrain that a recipe describes.
 *
 * @example
 * const { heights, water } = evaluate({ version: 1, size: 257, layers: [{ type: 'hills' }] });
 */
export function evaluate(recipe: RecipeInput, { base, sources }: EvaluateOptions = {}): Terrain {
  if (base) checkHeightfield(base, 'base');
  checkSources(sources ?? {});
  return runSteps(evaluateInSteps(parseRecipeOn(base, recipe), { base, sources }));
}

/** A step may offer work for a pool. Unless it is answered with the finished bands, it does that work itself. */
type Steps = Generator<BandWork | undefined, Terrain, Band[] | undefined>;

export function runSteps(steps: Steps): Terrain {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export async function runStepsOn(pool: BandPool | undefined, steps: Steps): Promise<Terrain> {
  for (;;) {
    const terrain = await stepOn(pool, steps);
    if (terrain) return terrain;
  }
}

/** Runs to the end of the next layer, with the pool's help. The last step gives the terrain. */
export async function stepOn(pool: BandPool | undefined, steps: Steps): Promise<Terrain | undefined> {
  let step = steps.next();
  while (!step.done && step.value) step = steps.next(await pool?.apply(step.value));
  return step.done ? step.value : undefined;
}

/** Pauses after each layer that it computes, so that a worker can drop work that has gone stale. */
export function* evaluateInSteps(recipe: Recipe, { base, sources, cache, progress }: StepOptions = {}): Steps {
  const layers = recipe.layers.filter((layer) => !layer.muted && layer.strength !== 0).flatMap(strokeByStroke);
  const keys = cache ? cacheKeys(recipe, layers) : [];
  const keep = cache?.lastUnchanged(keys);
  const first = keys.findLastIndex((key) => cache?.has(key)) + 1;
  const land: Land = { ...(cache?.get(keys[first - 1]) ?? startingGround(recipe, base)), seaLevel: recipe.seaLevel };
  const sketchOf = base ? undefined : sketcher(recipe, { sources, cache });
  for (let index = first; index < layers.length; index++) {
    const layer = layers[index];
    if (movesWater(layer)) settleWater(land, layers.slice(0, index), recipe.seed);
    const report = (done: number): void => progress?.((index - first + done) / (layers.length - first), layer);
    const sketch = sketchOf && (() => sketchOf(layers.slice(0, index)));
    const seed = streamOf(layer, recipe.seed);
    const bands = isWorthSplitting(land, layer) ? yield { land, layer, seed, progress: report } : undefined;
    if (bands) blendIn(land, layer, seed, () => pasteBands(land, bands));
    else applyLayer(land, layer, recipe.seed, { progress: report, sources, sketch });
    const strokesAhead = layers.slice(index, index + 3).filter(({ type }) => type === 'sculpt').length;
    if (layer.type !== 'sculpt' || strokesAhead < 3) cache?.set(keys[index], land, keep);
    if (layer.type !== 'sculpt' || layers[index + 1]?.type !== 'sculpt') yield;
  }
  settleWater(land, layers, recipe.seed);
  const terrain: Terrain = {
    ...gridOf(land),
    heights: land.heights,
    seaLevel: land.seaLevel,
    water: waterDepths(land),
  };
  // The cache shares the land's arrays, and the caller may change or transfer what it is given.
  for (const name of ['running', 'sediment', 'bare'] as const) {
    if (land[name]) terrain[name] = cache ? land[name].slice() : land[name];
  }
  return terrain;
}

/** Evaluates some of a recipe's layers on the sketch's grid, unless the recipe is on that grid already. */
function sketcher(recipe: Recipe, { sources, cache }: StepOptions): ((layers: Layer[]) => Heightfield) | undefined {
  if (longerSide(recipe) === SKETCH_CELLS + 1) return undefined;
  const { sketches } = cache ?? new LayerCache(0);
  return (layers) =>
    runSteps(evaluateInSteps(withSamples({ ...recipe, layers }, SKETCH_CELLS + 1), { sources, cache: sketches }));
}

export function applyLayer(land: Land, layer: Layer, seed: number, given: Partial<LayerContext> = {}): void {
  const context: LayerContext = { progress: () => {}, ...given, seed: streamOf(layer, seed) };
  context.progress(0);
  blendIn(land, layer, context.seed, () => definitionOf(layer.type).apply(land, layer as never, context));
}

/** Keeps as much of what `apply` does as the layer's strength and mask say. */
function blendIn(land: Land, layer: Layer, seed: number, apply: () => void): void {
  const weights = layer.mask && maskWeights(land, layer.mask, seed);
  if (weights && movesWater(layer)) rememberMask(land, weights);
  if (isBlended(layer)) applyBlended(land, layer, weights, apply);
  else apply();
}

/** The ground that the mask of the layer at `index` chooses, if it has one. */
export function maskOfLayer(recipe: Recipe, index: number, options?: StepOptions): Float32Array | undefined {
  const layer = recipe.layers.at(index);
  if (!layer?.mask) return undefined;
  const before = runSteps(evaluateInSteps({ ...recipe, layers: recipe.layers.slice(0, index) }, options));
  return maskWeights(before, layer.mask, streamOf(layer, recipe.seed));
}

function streamOf(layer: Layer, recipeSeed: number): number {
  return streamSeed(recipeSeed, layer.type, layer.seed);
}

/** Makes a step of each stroke. The last two are cached, so painting costs one stroke however many came before. */
function strokeByStroke(layer: Layer): Layer[] {
  if (layer.type !== 'sculpt' || isBlended(layer)) return [layer];
  return layer.strokes.map((stroke) => ({ ...layer, strokes: [stroke] }));
}

function movesWater(layer: Layer): boolean {
  return definitionOf(layer.type).water !== undefined;
}

/** Fits the water to the ground, if the last of the layers `applied` so far has reshaped it. */
function settleWater(land: Land, applied: Layer[], seed: number): void {
  const last = applied.at(-1);
  if (!last || movesWater(last)) return;
  if (land.standing) land.standing = pouredDepths(land, []);
  land.running = undefined;
  let masks = 0;
  for (const layer of applied) {
    const { water, apply, reflow = apply } = definitionOf(layer.type);
    if (water !== 'running') continue;
    const flow = (): void => reflow(land, layer as never, { seed: streamOf(layer, seed), progress() {} });
    if (isBlended(layer)) applyBlended(land, layer, layer.mask && rememberedMask(land, masks++), flow);
    else flow();
  }
}

function startingGround(recipe: Recipe, base?: Heightfield): Heightfield {
  const { width, height, spacing } = base ?? gridOfRecipe(recipe);
  const ground = createHeightfield(width, height, spacing);
  if (base) ground.heights.set(base.heights);
  return ground;
}

/** For each layer, a 64-bit digest of everything that the land after it depends on. */
function cacheKeys(recipe: Recipe, layers: Layer[]): string[] {
  let key = JSON.stringify([gridOfRecipe(recipe), recipe.seed]);
  return layers.map((layer) => {
    const text =
      key + JSON.stringify(layer) + (definitionOf(layer.type).usesSea || movesWater(layer) ? recipe.seaLevel : '');
    key = `${streamSeed('a', text)}/${streamSeed('b', text)}`;
    return key;
  });
}
