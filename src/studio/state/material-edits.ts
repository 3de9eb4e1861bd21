// Edits of the list of materials. A recipe gets a list of its own with the first of them.
import { termsOf } from '../../layers/masks/mask.ts';
import { InputError, quote } from '../../params/input-error.ts';
import { MAX_MATERIALS, type Material, materialListOf } from '../../recipe/materials.ts';
import { isSameName } from '../../recipe/named-list.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { withValue } from './edits.ts';
import { storeThrough } from './listing-store.ts';
import { startingTerm, withTerm } from './mask-edits.ts';
import type { Editable } from './store.ts';

/** A recipe that states each material in full. */
export type Listed = Recipe & { materials: Material[] };

const listings = new WeakMap<Recipe, Listed>();

/** The same object for the same recipe, as a store gives. */
export function listed(recipe: Recipe): Listed {
  const listing = listings.get(recipe) ?? { ...recipe, materials: materialListOf(recipe) };
  listings.set(recipe, listing);
  return listing;
}

/** Shows controls the list in full. A list that is just the palette's is left out of the recipe. */
export function listingStore(store: Editable): Editable & { recipe: Listed } {
  const kept = (recipe: Recipe): Recipe => {
    const { materials: _, ...bare } = recipe;
    const means = (other: Recipe): boolean =>
      JSON.stringify(materialListOf(other)) === JSON.stringify(materialListOf(recipe));
    return means(bare) ? bare : recipe;
  };
  return storeThrough(store, listed, kept);
}

/** It lies in patches, so that it shows and hides little, and under the roads and pads. Gives its name too. */
export function withNewMaterial(recipe: Listed): [Recipe, string] {
  const { materials } = recipe;
  if (materials.length >= MAX_MATERIALS)
    throw new InputError(`A terrain can have ${MAX_MATERIALS} materials at most. Remove one first.`);
  let name = 'earth';
  for (let count = 2; materials.some((other) => isSameName(other.name, name)); count++) name = `earth ${count}`;
  const isPaving = termsOf(materials.at(-1)?.mask).some((term) => term.by === 'cover' && term.kind === 'paving');
  const index = Math.max(1, materials.length - Number(isPaving));
  const added = listed({ ...recipe, materials: [...materials.slice(0, index), { name }, ...materials.slice(index)] });
  const owner = { list: 'materials', index } as const;
  return [withTerm(added, owner, 0, startingTerm(added, owner, 0, 'noise')), name];
}

export function withMaterialName(recipe: Listed, index: number, typed: string): Recipe {
  const name = typed.trim();
  if (!name) throw new InputError('A material needs a name, as its exported weights are called after it.');
  if (recipe.materials.some((other, at) => at !== index && isSameName(other.name, name)))
    throw new InputError(`Another material is already called ${quote(name)}. Choose another name.`);
  return withValue(recipe, ['materials', index, 'name'], name);
}
