// The masks of materials and scatter, which look at the finished terrain.
import { filtersOf } from '../layers/index.ts';
import { cover } from '../layers/masks/cover.ts';
import { type Mask, maskWeights, namesReadBy, type Weigh } from '../layers/masks/mask.ts';
import { type CoverMaps, coverMapsOf } from '../look/ground-maps.ts';
import { coverWeights } from '../look/shares.ts';
import { madeByAll } from '../recipe/mask-names.ts';
import type { Recipe } from '../recipe/schema.ts';
import { createHeightfield } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { streamSeed } from '../terrain/random.ts';
import { rulesOf } from '../terrain/rules.ts';
import { type EvaluateOptions, evaluateParsed } from './evaluate.ts';
import { planOf } from './plan.ts';
import { weighUnder } from './rules/masks.ts';

/** A new array, from 0 to 1 for each sample. `stream` names the random stream of the mask's noise. */
export type SurfaceWeigher = (mask: Mask | undefined, stream: string) => Float32Array;

/** `maps` saves making the cover maps again. `soft` gives covers the edges that materials have. */
export function surfaceWeigher(
  terrain: Terrain,
  recipe: Recipe,
  { maps, soft, ...options }: EvaluateOptions & { maps?: CoverMaps; soft?: boolean } = {},
): SurfaceWeigher {
  const sources = { ...terrain.sources, ...options.sources };
  const layersRead = [...madeByAll(recipe).layers];
  const ruled = weighUnder(rulesOf(recipe));
  // The cover maps keep the rules by themselves.
  const weigh: Weigh = (kind, ...given) =>
    ruled && kind !== (cover as object) ? ruled(kind, ...given) : kind.weights(...given);
  let { footprints = {} } = terrain;
  return (mask = [], stream) => {
    const lacking = namesReadBy(mask).filter((name) => layersRead.includes(name) && !Object.hasOwn(footprints, name));
    if (lacking.length > 0)
      footprints = { ...footprintsOf(lacking, terrain, recipe, { ...options, sources }), ...footprints };
    const land = { ...terrain, standing: terrain.water, footprints };
    return maskWeights(
      land,
      mask,
      {
        seed: streamSeed(recipe.seed, stream),
        filters: filtersOf(recipe.version),
        sources,
        layersRead,
        cover(kind) {
          maps ??= coverMapsOf(terrain, recipe);
          return coverWeights(kind, terrain, maps, soft);
        },
      },
      weigh,
    );
  };
}

/** Evaluates again, for a terrain that was made before a mask named these layers. A muted layer leaves no footprint. */
function footprintsOf(
  names: string[],
  terrain: Terrain,
  recipe: Recipe,
  options: EvaluateOptions,
): Terrain['footprints'] {
  const { grid, steps } = planOf(recipe, { fields: names });
  if (!steps.some(({ marks, layer }) => marks && names.includes(layer.name as string))) return {};
  const { width, height, spacing } = terrain;
  const isOwnGrid = width === grid.width && height === grid.height;
  const base = options.base ?? (isOwnGrid ? undefined : createHeightfield(width, height, spacing));
  return evaluateParsed(recipe, { ...options, base, fields: names }).footprints;
}
