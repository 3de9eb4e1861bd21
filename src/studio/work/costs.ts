// Foresees how long a recipe will take in full, from what its layers took before. Those under an edit are cached.
import type { Computed } from '../../../workers/terrain.ts';
import { definitionOf, type Layer } from '../../layers/index.ts';
import { gridOfRecipe, type Recipe } from '../../recipe/schema.ts';

type Timed = Pick<Computed, 'milliseconds' | 'layerMs'>;

export class Costs {
  private last?: Recipe;
  /** Both in milliseconds a sample. */
  private layers: number[] = [];
  private lighting = Infinity;

  /** `lender` is the draft whose sketches spared it some work. */
  note(recipe: Recipe, { milliseconds, layerMs }: Timed, lender?: Timed): void {
    const samples = samplesOf(recipe);
    const first = Math.min(...layerMs.keys());
    this.layers = recipe.layers.map((_, index) =>
      index < first
        ? (this.layers[index] ?? 0)
        : ((layerMs.get(index) ?? 0) + (lender?.layerMs.get(index) ?? 0)) / samples,
    );
    this.lighting = (milliseconds - sumOf([...layerMs.values()])) / samples;
    this.last = recipe;
  }

  /** Milliseconds from the layer at that index on. Infinite until something has been noted. */
  of(recipe: Recipe, from: number): number {
    const layers = this.layers.slice(from, recipe.layers.length);
    return (sumOf(layers) + this.lighting) * samplesOf(recipe);
  }

  /** The index of the first layer that has to be computed again. */
  firstChanged(recipe: Recipe): number {
    const { last } = this;
    if (!last || worldOf(last) !== worldOf(recipe)) return 0;
    const seaMoved = last.seaLevel !== recipe.seaLevel;
    const index = recipe.layers.findIndex(
      (layer, at) =>
        (seaMoved && mayUseSea(layer, recipe)) || JSON.stringify(layer) !== JSON.stringify(last.layers[at]),
    );
    return index < 0 ? recipe.layers.length : index;
  }
}

/** What every layer depends on. */
function worldOf({ name, look, materials, scatter, layers, seaLevel, ...world }: Recipe): string {
  return JSON.stringify(world);
}

function mayUseSea(layer: Layer, { version }: Recipe): boolean {
  const { usesSea, water, holds } = definitionOf(layer, version);
  return Boolean(usesSea || water || holds);
}

function samplesOf(recipe: Recipe): number {
  const { width, height } = gridOfRecipe(recipe);
  return width * height;
}

function sumOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
