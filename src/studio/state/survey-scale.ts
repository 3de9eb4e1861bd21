// The detail layer adds what lies between a survey's samples, so it needs their spacing, and a map that is finer.
import { longerSide, withSamples } from '../../recipe/resize.ts';
import { gridOfRecipe, type Recipe } from '../../recipe/schema.ts';
import { allLayers } from '../../recipe/tree.ts';
import { extentOf, type Size } from '../../terrain/heightfield.ts';
import { STUDIO_MAX_SIZE, STUDIO_SIZES } from './edits.ts';

/** With fewer of the map's cells to one of the survey's, there is next to nothing to see. */
const LEAST_CELLS = 1.5;
const AMPLE_CELLS = 4;
/** Larger sizes are slow to edit, and are offered only where no other will do. */
const NIMBLE_SIZE = 2049;

/** Metres on the map between the samples of the first import that acts, along the axis where they are further apart. */
export function surveySpacing(recipe: Recipe, sources: Record<string, Size>): number | undefined {
  const extent = extentOf(gridOfRecipe(recipe));
  for (const { layer } of allLayers(recipe.layers)) {
    if (layer.type !== 'import' || layer.muted || !Object.hasOwn(sources, layer.source)) continue;
    const { width, height } = sources[layer.source];
    const spacing = layer.size ? layer.size / (width - 1) : Math.max(extent.x / (width - 1), extent.y / (height - 1));
    return Math.max(0.001, Number(spacing.toPrecision(3)));
  }
  return undefined;
}

export function showsDetail(recipe: Recipe, scale: number): boolean {
  return scale / gridOfRecipe(recipe).spacing >= LEAST_CELLS;
}

/** Samples along the longer side. Undefined if the map is too wide for any size of the studio's. */
export function sizeForDetail(recipe: Recipe, scale: number): number | undefined {
  const bare = { ...recipe, layers: [] as Recipe['layers'], materials: undefined, scatter: undefined };
  const cellsAt = (size: number): number => scale / gridOfRecipe(withSamples(bare, size)).spacing;
  const size = STUDIO_SIZES.find((size) => cellsAt(size) >= (size < NIMBLE_SIZE ? AMPLE_CELLS : LEAST_CELLS));
  return size && [subdivided(recipe, size), size].find((near) => cellsAt(near) >= LEAST_CELLS);
}

/** A size near `size` that cuts each of the map's cells into whole ones. At any other, its shorter side changes length. */
export function subdivided(recipe: Recipe, size: number): number {
  const cells = longerSide(recipe) - 1;
  const parts = Math.min(Math.round((size - 1) / cells), Math.floor((STUDIO_MAX_SIZE - 1) / cells));
  return parts > 1 ? parts * cells + 1 : size;
}
