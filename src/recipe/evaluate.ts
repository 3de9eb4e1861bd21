import { definitionOf, type Layer } from '../layers/index.ts';
import { checkHeightfield, createHeightfield, gridOf, type Heightfield } from '../terrain/heightfield.ts';
import type { Land, Terrain } from '../terrain/land.ts';
import { streamSeed } from '../terrain/random.ts';
import { waterDepths } from '../water/depth.ts';
import { pouredDepths } from '../water/pour.ts';
import type { LayerCache } from './cache.ts';
import { gridOfRecipe, parseRecipeOn, type Recipe, type RecipeInput } from './schema.ts';

export interface EvaluateOptions {
  /** The ground to start from, in place of flat ground. It is copied, and its grid wins over the recipe's. */
  base?: Heightfield;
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
export function evaluate(recipe: RecipeInput, { base }: EvaluateOptions = {}): Terrain {
  if (base) checkHeightfield(base, 'base');
  return runSteps(evaluateInSteps(parseRecipeOn(base, recipe), { base }));
}

export function runSteps<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Pauses after each layer that it computes, so that a worker can drop work that has gone stale. */
export function* evaluateInSteps(
  recipe: Recipe,
  { base, cache, progress }: StepOptions = {},
): Generator<void, Terrain> {
  const layers = recipe.layers.filter((layer) => !layer.muted);
  const keys = cache ? cacheKeys(recipe, layers) : [];
  const keep = cache?.lastUnchanged(keys);
  const first = keys.findLastIndex((key) => cache?.has(key)) + 1;
  const land: Land = { ...(cache?.get(keys[first - 1]) ?? startingGround(recipe, base)), seaLevel: recipe.seaLevel };
  for (let index = first; index < layers.length; index++) {
    const layer = layers[index];
    if (movesWater(layer)) settleWater(land, layers.slice(0, index), recipe.seed);
    applyLayer(land, layer, recipe.seed, (done) => progress?.((index - first + done) / (layers.length - first), layer));
    cache?.set(keys[index], land, keep);
    yield;
  }
  settleWater(land, layers, recipe.seed);
  const terrain: Terrain = {
    ...gridOf(land),
    heights: land.heights,
    seaLevel: land.seaLevel,
    water: waterDepths(land),
  };
  // The cache shares the land's water, and the caller may change or transfer what it is given.
  if (land.running) terrain.running = cache ? land.running.slice() : land.running;
  return terrain;
}

export function applyLayer(land: Land, layer: Layer, seed: number, progress: (done: number) => void = () => {}): void {
  progress(0);
  definitionOf(layer.type).apply(land, layer as never, { seed: streamSeed(seed, layer.type, layer.seed), progress });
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
  for (const layer of applied) if (definitionOf(layer.type).water === 'running') applyLayer(land, layer, seed);
}

function startingGround(recipe: Recipe, base?: Heightfield): Heightfield {
  const { width, height, spacing } = base ?? gridOfRecipe(recipe);
  const ground = createHeightfield(width, height, spacing);
  if (base) ground.heights.set(base.heights);
  return ground;
}

/** For each layer, everything that the land after it depends on. */
function cacheKeys(recipe: Recipe, layers: Layer[]): string[] {
  let key = JSON.stringify([gridOfRecipe(recipe), recipe.seed]);
  return layers.map((layer) => {
    key += JSON.stringify(layer) + (definitionOf(layer.type).usesSea || movesWater(layer) ? recipe.seaLevel : '');
    return key;
  });
}
