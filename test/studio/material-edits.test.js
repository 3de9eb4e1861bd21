import { expect, test } from 'vitest';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { withValue } from '../../src/studio/state/edits.ts';
import { startingTerm } from '../../src/studio/state/mask-edits.ts';
import { listed, listingStore, withMaterialName, withNewMaterial } from '../../src/studio/state/material-edits.ts';
import { Store } from '../../src/studio/state/store.ts';
import { withName } from '../../src/studio/state/tree-edits.ts';

const recipe = parseRecipe({ version: 2, layers: [{ type: 'hills', name: 'downs' }] });
const moor = { name: 'moor', mask: { by: 'field', name: 'downs' } };

test('a recipe holds a list only while that differs from its palette’s', () => {
  const store = new Store(recipe);
  const listing = listingStore(store);
  const { colour } = listing.recipe.materials[0];
  const recolour = (to) => listing.commit(withValue(listing.recipe, ['materials', 0, 'colour'], to));
  recolour(colour);
  expect(store.canUndo).toBe(false);
  recolour('#102030');
  expect(store.recipe.materials).toEqual(
    listed(recipe).materials.with(0, { ...listed(recipe).materials[0], colour: '#102030' }),
  );
  recolour(colour);
  expect(store.recipe).toEqual(recipe);
});

test('new materials get free names and colours of their own, lie under the paving, and stop at 16', () => {
  let grown = recipe;
  while (listed(grown).materials.length < 16) [grown] = withNewMaterial(listed(grown));
  const { materials } = parseRecipe(grown);
  expect(materials.at(-1).name).toBe('paving');
  expect(new Set(materials.map(({ colour }) => colour)).size).toBe(16);
  expect(() => withNewMaterial(listed(grown))).toThrow('16 materials at most');
});

test('a material keeps its look under another name', () => {
  const bare = listed({ ...recipe, materials: [{ name: 'grass' }] });
  expect(listed(withMaterialName(bare, 0, ' rock ')).materials).toEqual([{ ...bare.materials[0], name: 'rock' }]);
  expect(() => withMaterialName(bare, 0, ' ')).toThrow('needs a name');
});

test('a material’s mask may name any layer, follows its renaming, and keeps it from being removed', () => {
  const masked = parseRecipe({ ...recipe, materials: [{ name: 'grass' }, moor] });
  expect(startingTerm(masked, { list: 'materials', index: 1 }, 0, 'field').name).toBe('downs');
  expect(withName(masked, [0], 'fells').materials[1].mask.name).toBe('fells');
  expect(() => withValue(masked, ['layers', 0], undefined)).toThrow(
    'The mask of "moor" needs "downs", so nothing was changed.',
  );
});
