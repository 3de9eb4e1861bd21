import type { GUI } from 'lil-gui';
import { choice } from '../../params/params.ts';
import { longerSide, withSamples } from '../../recipe/resize.ts';
import { gridOfRecipe, RECIPE_VERSION, upgradeRecipe, worldParams } from '../../recipe/schema.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { SYMMETRIES } from '../../terrain/rules.ts';
import { askToUpgrade } from '../dialogs/questions.ts';
import { tell } from '../page/notices.ts';
import { STUDIO_SIZES } from '../state/edits.ts';
import { startingSeaLevel } from '../state/starting-values.ts';
import type { Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addControl } from './controls.ts';
import { addParams, addSwitch, bindingAt } from './recipe-controls.ts';

/** Follows the level that the open terrain's sea has, or had before it was switched off. */
export function watchSeaLevel(store: Store): () => number | undefined {
  let level = store.recipe.seaLevel;
  store.subscribe((cause) => {
    level = store.recipe.seaLevel ?? (cause === 'edit' || cause === 'drag' ? level : undefined);
  });
  return () => level;
}

export function fillWorldSection(
  gui: GUI,
  store: Store,
  feed: TerrainFeed,
  lastSeaLevel: () => number | undefined,
): void {
  const { name, seed, extent, seaLevel } = worldParams;
  addParams(gui, store, [], { name, seed });
  addSize(gui, store);
  addParams(gui, store, [], { extent });
  const ground = (): Range => feed.shown?.surface.range ?? { min: 0, max: 0 };
  addSwitch(gui, 'sea', 'Whether the map has a sea.', bindingAt(store, ['seaLevel']), () =>
    startingSeaLevel(ground(), lastSeaLevel()),
  );
  const [low, high] = seaLevel.slider ?? [0, 0];
  const level = addControl(gui, 'seaLevel', seaLevel, {
    ...bindingAt(store, ['seaLevel']),
    slider: () => [
      Math.min(low, 100 * Math.floor(ground().min / 100)),
      Math.max(high, 100 * Math.ceil(ground().max / 100)),
    ],
  });
  // The switch above does this.
  level.domElement.querySelector('.clear')?.remove();
  addRules(gui, store);
  if (store.recipe.version < RECIPE_VERSION) addUpgrade(gui, store);
}

function addRules(gui: GUI, store: Store): void {
  const [wrap, symmetry] = [bindingAt(store, ['wrap']), bindingAt(store, ['symmetry'])];
  addControl(gui, 'wrap', worldParams.wrap, {
    ...wrap,
    get: () => wrap.get() === true,
    set: (on) => wrap.set(on || undefined),
  });
  addControl(gui, 'symmetry', choice(['none', ...SYMMETRIES], worldParams.symmetry.help), {
    ...symmetry,
    get: () => symmetry.get() ?? 'none',
    set: (chosen) => symmetry.set(chosen === 'none' ? undefined : chosen),
  });
}

function addUpgrade(gui: GUI, store: Store): void {
  const upgrade = (): void =>
    askToUpgrade(() => {
      store.commit(upgradeRecipe(store.recipe));
      tell('The terrain is upgraded. Undo takes it back.');
    });
  const controller = gui.add({ upgrade }, 'upgrade').name('Upgrade…');
  controller.domElement.title = `This terrain is of version ${store.recipe.version}, and keeps its heights until it is upgraded.`;
}

function addSize(gui: GUI, store: Store): void {
  const sizes = [...new Set([...STUDIO_SIZES, longerSide(store.recipe)])].sort((a, b) => a - b);
  const labels = sizes.map((samples) => {
    const { width, height } = gridOfRecipe(
      samples === longerSide(store.recipe) ? store.recipe : withSamples(store.recipe, samples),
    );
    return [`${width} × ${height}`, samples];
  });
  const holder = {
    get size(): number {
      return longerSide(store.recipe);
    },
    set size(samples: number) {
      store.commit(withSamples(store.recipe, samples));
    },
  };
  const controller = gui.add(holder, 'size', Object.fromEntries(labels)).name('Size');
  controller.domElement.title = 'Samples along each side. More give the same landscape, only finer.';
}
