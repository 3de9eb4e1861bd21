// Edits of the kinds of scatter. A recipe gets a list of its own with the first of them.
import { modelNamedBy } from '../../look/models.ts';
import { InputError, quote } from '../../params/input-error.ts';
import { parseParams } from '../../params/parse.ts';
import { isSameName } from '../../recipe/named-list.ts';
import { MAX_KINDS, parseScatter, type ScatterKind, scatterParams } from '../../recipe/scatter.ts';
import { paletteKinds, scatterKindsOf } from '../../recipe/scatter-kinds.ts';
import { gridOfRecipe, type Recipe } from '../../recipe/schema.ts';
import { withValue } from './edits.ts';
import { storeThrough } from './listing-store.ts';
import { scaleOf } from './map-scale.ts';
import type { Editable } from './store.ts';

/** A recipe that states its kinds. */
export type Listed = Recipe & { scatter: ScatterKind[] };

/** In metres, on a map of the usual size: close enough to be seen at once. */
const NEW_SPACING = 40;

const listings = new WeakMap<Recipe, Listed>();

/** The same object for the same recipe, as a store gives. */
function listed(recipe: Recipe): Listed {
  const listing = listings.get(recipe) ?? { ...recipe, scatter: recipe.scatter ?? usualKinds(recipe) };
  listings.set(recipe, listing);
  return listing;
}

function usualKinds(recipe: Recipe): ScatterKind[] {
  return parseScatter(paletteKinds(recipe, gridOfRecipe(recipe)));
}

/** Shows controls the list in full. A list that is just the palette's is left out of the recipe. */
export function listingStore(store: Editable): Editable & { recipe: Listed } {
  const kept = (recipe: Recipe): Recipe => {
    const { scatter, ...bare } = recipe;
    return JSON.stringify(scatter) === JSON.stringify(usualKinds(bare)) ? bare : recipe;
  };
  return storeThrough(store, listed, kept);
}

/** Gives its name too. */
export function withNewKind(recipe: Listed): [Recipe, string] {
  const { scatter, extent } = recipe;
  if (scatter.length >= MAX_KINDS)
    throw new InputError(`A terrain can have ${MAX_KINDS} kinds of scatter at most. Remove one first.`);
  let name = 'pine';
  for (let count = 2; scatter.some((other) => isSameName(other.name, name)); count++) name = `pine ${count}`;
  const spacing = NEW_SPACING * Math.max(scaleOf(extent), 0.25);
  const added = parseScatter([{ name, spacing, mask: { by: 'slope', max: 25 } }]);
  return [withValue(recipe, ['scatter'], [...scatter, ...added]), name];
}

/** It keeps its sites, and its model too unless the new name calls for one. */
export function withKindName(recipe: Listed, index: number, typed: string): Recipe {
  const name = typed.trim();
  if (!name) throw new InputError('A kind needs a name, as its exported sites are called after it.');
  if (recipe.scatter.some((other, at) => at !== index && isSameName(other.name, name)))
    throw new InputError(`Another kind is already called ${quote(name)}. Choose another name.`);
  const { model, seed } = scatterKindsOf(recipe)[index];
  return withValue(recipe, ['scatter', index], {
    ...recipe.scatter[index],
    name,
    seed,
    ...(!modelNamedBy(name) && { model }),
  });
}

/** One end of the range pushes the other along, so that a slider never sticks. */
export function withScale(recipe: Listed, index: number, end: 'minScale' | 'maxScale', value: number): Recipe {
  parseParams({ [end]: scatterParams[end] }, { [end]: value }, '');
  const kind = recipe.scatter[index];
  const pushed = { minScale: Math.min(kind.minScale, value), maxScale: Math.max(kind.maxScale, value) };
  return withValue(recipe, ['scatter', index], { ...kind, ...pushed, [end]: value });
}
