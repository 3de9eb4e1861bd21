// The ground that sites are chosen on. Scree, gullies and shores shift a little from one size to the next, and with them
// a tenth of a forest would. So the choice is made on the recipe's land at one fixed size.

import { resample } from '../../kernels/resample.ts';
import { sourceNames } from '../../recipe/project.ts';
import { withSamples } from '../../recipe/resize.ts';
import { scatterKindsOf } from '../../recipe/scatter-kinds.ts';
import { gridOfRecipe, type Recipe } from '../../recipe/schema.ts';
import { extentOf, gridOf, indexAt, rangeOf, regrid, valueAt } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import { evaluateInSteps, evaluateParsed } from '../evaluate.ts';
import type { AsyncRunOptions } from '../runner.ts';

/** The size of a recipe that gives none, whose terrain is thus its own reference. */
const SAMPLES = 513;
const PROBES = 32;
/** The most that a recipe's heights differ between sizes, on average, as a share of their range. */
const LIKENESS = 0.03;

/** The terrain itself, if it has the right size or nothing is to stand on it. */
export function referenceOf(terrain: Terrain, recipe: Recipe): Terrain {
  if (servesItself(terrain, recipe)) return terrain;
  const fixed = atFixedSize(terrain, recipe);
  return likeliest(terrain, fixed && evaluateParsed(fixed));
}

/** `referenceOf` with a cache, and with pauses. */
export async function referenceOfAsync(terrain: Terrain, recipe: Recipe, options: AsyncRunOptions): Promise<Terrain> {
  if (servesItself(terrain, recipe)) return terrain;
  const fixed = atFixedSize(terrain, recipe);
  return likeliest(terrain, fixed && (await evaluateInSteps(fixed, options)));
}

function servesItself(terrain: Terrain, recipe: Recipe): boolean {
  return Math.max(terrain.width, terrain.height) === SAMPLES || scatterKindsOf(recipe, terrain).length === 0;
}

/** Nothing if the recipe is for another map, or needs heightmaps, which a program does not hand over with a terrain. */
function atFixedSize(terrain: Terrain, recipe: Recipe): Recipe | undefined {
  const isElsewhere = extentOf(terrain).x !== extentOf(gridOfRecipe(recipe)).x;
  const imports = sourceNames({ ...recipe, materials: undefined, scatter: undefined }).length > 0;
  return isElsewhere || imports ? undefined : withSamples({ ...recipe, materials: undefined }, SAMPLES);
}

/** A program may have made or changed the terrain by other means than the recipe. Then it is resampled. */
function likeliest(terrain: Terrain, evaluated?: Terrain): Terrain {
  return evaluated && isAlike(terrain, evaluated) ? { ...evaluated, sources: terrain.sources } : resampled(terrain);
}

function isAlike(terrain: Terrain, other: Terrain): boolean {
  const [{ x, y }, otherExtent] = [extentOf(terrain), extentOf(other)];
  if (Math.abs(y - otherExtent.y) > Math.max(terrain.spacing, other.spacing)) return false;
  let gaps = 0;
  for (let row = 0; row <= PROBES; row++) {
    for (let column = 0; column <= PROBES; column++) {
      // At the terrain's own samples, as a coarse one says little of the ground between them.
      const i = indexAt(terrain, (x * column) / PROBES, (y * row) / PROBES);
      const [east, south] = [(i % terrain.width) * terrain.spacing, Math.floor(i / terrain.width) * terrain.spacing];
      gaps += Math.abs(terrain.heights[i] - valueAt(other, other.heights, east, south));
    }
  }
  const { min, max } = rangeOf(other.heights);
  return gaps <= LIKENESS * (max - min) * (PROBES + 1) * (PROBES + 1);
}

function resampled(terrain: Terrain): Terrain {
  const grid = regrid(gridOf(terrain), SAMPLES - 1);
  const each = (holder: object): Record<string, Float32Array> =>
    Object.fromEntries(
      Object.entries(holder)
        .filter(([, values]) => values instanceof Float32Array)
        .map(([name, values]) => [name, resample(values, terrain, grid)]),
    );
  // Filtering would spread a trace of water over the banks.
  const nearest = (depths: Float32Array): Float32Array =>
    new Float32Array(grid.width * grid.height).map(
      (_, i) => depths[indexAt(terrain, (i % grid.width) * grid.spacing, Math.floor(i / grid.width) * grid.spacing)],
    );
  const { water, running, footprints, ...others } = terrain;
  return {
    ...others,
    ...grid,
    ...each(others),
    water: nearest(water),
    ...(running && { running: nearest(running) }),
    ...(footprints && { footprints: each(footprints) }),
  };
}
