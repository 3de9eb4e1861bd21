// Keeps the address bar and the autosave in step with the store, and opens what they hold.

import { messageOf } from '../../params/input-error.ts';
import { linkFields, recipeFromLink } from '../../recipe/link.ts';
import { presets } from '../../recipe/presets.ts';
import { longerSide, withSamples } from '../../recipe/resize.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { tell, tellError } from '../page/notices.ts';
import { adoptGameFields, catchUpAddress, noteAddressLag, showInAddress, showInAddressSoon } from './address.ts';
import type { Autosave } from './autosave.ts';
import { STUDIO_MAX_SIZE } from './edits.ts';
import type { Store } from './store.ts';

const [firstPreset] = Object.values(presets);

/** The link's recipe, or else the latest autosave, or else the first preset. */
export function openingRecipe(autosave: Autosave): Recipe {
  catchUpAddress();
  const recipe = linkedRecipe() ?? autosave.list().find((slot) => !slot.unsaved)?.recipe ?? firstPreset;
  autosave.attach(recipe);
  return fitToStudio(recipe);
}

/** Gives in turn what to open if `opened` cannot be computed: the user's latest other work, and then the first preset. */
export function fallbacks(autosave: Autosave, opened: Recipe): () => Recipe {
  const own = autosave.list().find(({ recipe }) => JSON.stringify(recipe) !== JSON.stringify(opened));
  const untried = own ? [own.recipe] : [];
  return () => untried.pop() ?? firstPreset;
}

export function fitToStudio(recipe: Recipe): Recipe {
  if (longerSide(recipe) <= STUDIO_MAX_SIZE) return recipe;
  tell(`The studio opens this at ${STUDIO_MAX_SIZE} samples a side, its limit. The command line renders larger sizes.`);
  return withSamples(recipe, STUDIO_MAX_SIZE);
}

export function persist(store: Store, autosave: Autosave): void {
  let { name } = store.recipe;
  store.subscribe((cause) => {
    const { recipe, edited } = store;
    if (cause === 'link') autosave.attach(recipe);
    else if (cause === 'open') autosave.open(recipe, edited);
    // A slider is saved when it is let go, but the hand may never leave a text field.
    else if (cause === 'edit' || recipe.name !== name) autosave.save(recipe, edited);
    name = recipe.name;
    if (cause === 'drag') showInAddressSoon(recipe);
    else showInAddress(recipe);
  });

  window.addEventListener('pagehide', noteAddressLag);
  // A phone may end a hidden tab without another event.
  document.addEventListener('visibilitychange', noteAddressLag);
  window.addEventListener('hashchange', () => {
    const recipe = linkedRecipe();
    if (!recipe) return showInAddress(store.recipe);
    adoptGameFields();
    store.commit(fitToStudio(recipe), 'link');
  });
  adoptGameFields();
  showInAddress(store.recipe);
}

function linkedRecipe(): Recipe | undefined {
  if (linkFields(location.hash).size === 0) return undefined;
  try {
    return recipeFromLink(location.hash);
  } catch (error) {
    tellError(`The link could not be opened. ${messageOf(error)}`);
    return undefined;
  }
}
