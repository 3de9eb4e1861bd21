// The kinds that stand on a terrain: those that its recipe lists, or else the palette's own.
import { MODELS, type ModelName, modelNamedBy } from '../look/models.ts';
import { habitats } from '../look/palettes.ts';
import { treeHeight } from '../look/tree-height.ts';
import { extentOf, type Grid, longerExtent } from '../terrain/heightfield.ts';
import { streamSeed } from '../terrain/random.ts';
import type { ScatterKind } from './scatter.ts';
import { gridOfRecipe, type Recipe } from './schema.ts';

/** A kind with nothing left to be chosen. */
export interface StandingKind extends ScatterKind {
  model: ModelName;
  /** In metres, at a scale of 1. */
  height: number;
  seed: number;
}

/** On a map wider than this, in metres, a tree is too small to see. */
const WIDEST = 40_000;
/** The closest that the palette's trees stand: as a share of their height, and of the side of a square map. */
const CLOSEST = { toHeight: 0.32, toSide: 1 / 512 };

/** `grid` is that of the terrain, where it is not the recipe's own. */
export function scatterKindsOf(recipe: Recipe, grid: Grid = gridOfRecipe(recipe)): StandingKind[] {
  return (recipe.scatter ?? paletteKinds(recipe, grid)).map((kind) => {
    const { model = modelNamedBy(kind.name) ?? 'post', height = MODELS[model].height } = kind;
    return { ...kind, model, height, seed: kind.seed ?? (streamSeed(kind.name) >>> 0) % 100_000 };
  });
}

/** They grow and part with the map, so that they are never too many. As a recipe's `scatter`, they give the same sites. */
export function paletteKinds({ look }: Recipe, grid: Grid): ScatterKind[] {
  if (longerExtent(grid) > WIDEST) return [];
  const { trees, stature, conifers } = habitats[look.palette];
  const { x, y } = extentOf(grid);
  const tall = treeHeight(grid) * longerExtent(grid);
  const gap = Math.max(CLOSEST.toHeight * tall, CLOSEST.toSide * Math.sqrt(x * y));
  const kind = (name: string, habitat: ScatterKind['habitat'], spacing: number, height: number): ScatterKind => {
    const [minScale, maxScale] = habitat === 'stony' ? [0.35, 2] : [0.6, 1.2];
    return { name, spacing: rounded(spacing), habitat, height: rounded(height), minScale, maxScale };
  };
  const tree = (name: string, habitat: ScatterKind['habitat'], height = 1): ScatterKind =>
    kind(name, habitat, gap / Math.sqrt(trees), height * stature * tall);
  const boulder = kind('boulder', 'stony', 2.5 * gap, 0.105 * tall);
  if (trees === 0) return [boulder];
  if (conifers < 0) return [tree(stature < 0.5 ? 'bush' : 'broadleaf', 'woods'), boulder];
  return [tree('broadleaf', 'low-woods'), tree('conifer', 'high-woods', 1.25), boulder];
}

/** No less than a recipe allows. */
function rounded(metres: number): number {
  return Math.max(Number(metres.toPrecision(2)), 0.001);
}
