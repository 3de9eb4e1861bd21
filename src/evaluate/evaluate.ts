// From a recipe to a terrain: plan the steps, run them, and hand over what a caller may keep.

import { filtersOf, OWN } from '../layers/index.ts';
import { maskWeights } from '../layers/masks/mask.ts';
import type { LayerTypes, LayerTypesOption, NoLayerTypes } from '../layers/own.ts';
import { layersReadBy, madeBefore } from '../recipe/mask-names.ts';
import { ownTypesIn } from '../recipe/parse-layers.ts';
import { sourceNames } from '../recipe/project.ts';
import { parseRecipeOn, type Recipe, type RecipeInput } from '../recipe/schema.ts';
import { layerAt, type Place } from '../recipe/tree.ts';
import { fieldOf, fieldsIn } from '../terrain/fields.ts';
import { checkHeightfield, checkSources, gridOf, type Heightfield, type Sources } from '../terrain/heightfield.ts';
import type { Land, Terrain } from '../terrain/land.ts';
import { rulesOf } from '../terrain/rules.ts';
import { waterDepths } from '../water/depth.ts';
import { type PlanOptions, planOf } from './plan.ts';
import { weighUnder } from './rules/masks.ts';
import { type AsyncRunOptions, type RunOptions, runPlan, runPlanAsync } from './runner.ts';
import { streamOf } from './tasks.ts';

export interface EvaluateOptions<Types extends LayerTypes = NoLayerTypes> extends LayerTypesOption<Types> {
  /** The ground to start from, in place of flat ground. It is copied, and its grid wins over the recipe's. */
  base?: Heightfield;
  /** The heightmaps that the recipe's `import` layers name. */
  sources?: Sources;
}

/**
 * The terrain that a recipe describes.
 *
 * @example
 * const { heights, water } = evaluate({ version: 2, size: 257, layers: [{ type: 'hills' }] });
 */
export function evaluate<Types extends LayerTypes = NoLayerTypes>(
  recipe: RecipeInput<NoInfer<Types>>,
  options: EvaluateOptions<Types> = {},
): Terrain {
  const { base, sources } = options;
  const checked = checkInput(recipe, options);
  return withOwnTypes(evaluateParsed(checked, { base, sources }), checked);
}

/** Refuses whatever `evaluate` could not start on, and gives the recipe with its defaults. */
export function checkInput(recipe: unknown, { base, sources, layerTypes }: EvaluateOptions<LayerTypes>): Recipe {
  if (base) checkHeightfield(base, 'base');
  checkSources(sources ?? {});
  return parseRecipeOn(base, recipe, { layerTypes });
}

/** Lets the functions that take a terrain and its recipe do without `layerTypes`. */
export function withOwnTypes(terrain: Terrain, { layers }: Recipe): Terrain {
  const value = ownTypesIn(layers);
  return value.size > 0 ? Object.defineProperty(terrain, OWN, { value }) : terrain;
}

/** `evaluate` for a recipe and sources that have been checked, with a cache and progress. */
export function evaluateParsed(recipe: Recipe, options: RunOptions & PlanOptions = {}): Terrain {
  return terrainOf(runPlan(planOf(recipe, options), options), recipe, options);
}

/** `evaluateParsed` with a pool's help, and with pauses. */
export async function evaluateInSteps(recipe: Recipe, options: AsyncRunOptions & PlanOptions = {}): Promise<Terrain> {
  return terrainOf(await runPlanAsync(planOf(recipe, options), options), recipe, options);
}

/** The ground that the mask of the layer at `place` chooses, if it has one. */
export function maskOfLayer(recipe: Recipe, place: Place, options: RunOptions = {}): Float32Array | undefined {
  const layer = layerAt(recipe.layers, place);
  if (!layer?.mask) return undefined;
  const before = runPlan(planOf(recipe, { ...options, until: place }), options);
  return maskWeights(
    before,
    layer.mask,
    {
      seed: streamOf(layer, recipe),
      filters: filtersOf(recipe.version),
      sources: options.sources,
      layersRead: layersReadBy(layer, madeBefore(recipe, place)),
    },
    weighUnder(rulesOf(recipe)),
  );
}

function terrainOf(land: Land, recipe: Recipe, { cache, borrowsFields, sources = {} }: RunOptions): Terrain {
  const { wrap } = recipe;
  const pictures = sourceNames({ ...recipe, layers: [] }).filter((name) => Object.hasOwn(sources, name));
  const fields = fieldsIn(land).filter(([name]) => !fieldOf(name).isPrivate);
  return {
    ...gridOf(land),
    heights: land.heights,
    seaLevel: land.seaLevel,
    ...(wrap && { wrap }),
    water: waterDepths(land),
    ...(land.footprints && { footprints: borrowsFields ? land.footprints : structuredClone(land.footprints) }),
    ...(pictures.length > 0 && { sources: Object.fromEntries(pictures.map((name) => [name, sources[name]])) }),
    paths: land.paths ?? [],
    ...(land.pads && { pads: land.pads }),
    // A cache shares the land's fields, and the caller may change or transfer what it is given.
    ...Object.fromEntries(fields.map(([name, values]) => [name, cache && !borrowsFields ? values.slice() : values])),
  };
}
