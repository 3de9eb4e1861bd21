// A mask's controls, whose units and sliders depend on what it chooses by, and on the ground before its layer.
import type { GUI } from 'lil-gui';
import type { Survey } from '../../evaluate/survey.ts';
import type { Layer } from '../../layers/index.ts';
import { type MaskTerm as Mask, maskParam, termsOf } from '../../layers/masks/mask.ts';
import { choice, flag, membersOf } from '../../params/params.ts';
import { isSamePlace, layerAt, type Place } from '../../recipe/tree.ts';
import { el, find, inMetres } from '../page/dom.ts';
import { attempt, tell } from '../page/notices.ts';
import { pathTo } from '../state/edits.ts';
import { roundedOutward, startingGroundMask, startingNoiseMask } from '../state/starting-values.ts';
import type { Store } from '../state/store.ts';
import type { TerrainFeed } from '../work/terrain-feed.ts';
import { addControl, plainBinding } from './controls.ts';
import { isInView } from './places.ts';
import { addParams, bindingAt } from './recipe-controls.ts';

const CHOICES = choice(
  ['none', 'height', 'slope', 'noise'],
  'Limits the layer to ground chosen by height, slope or noise.',
);
const SLIDERS = { height: [0, 1000], slope: [0, 70], noise: [0, 1] } as const;

/** What decides which controls a layer's mask needs. The card is rebuilt when it changes. */
export function maskOutline({ mask }: Layer): unknown {
  return termsOf(mask)[0]?.by;
}

export function maskUsesSeed({ mask }: Layer): boolean {
  return termsOf(mask)[0]?.by === 'noise';
}

/** Returns a function that looks at the ground again, for when the terrain has changed. */
export function addMask(
  gui: GUI,
  store: Store,
  feed: TerrainFeed,
  place: Place,
  onChosen: () => void,
): (() => void) | undefined {
  addMaskChoice(gui, store, feed, place, onChosen);
  const by = (layerAt(store.recipe.layers, place)?.mask as Mask | undefined)?.by;
  if (by !== 'height' && by !== 'slope' && by !== 'noise') return undefined;

  const path = pathTo(place, 'mask');
  const { by: _, combine: __, min, max, ...others } = membersOf(maskParam, { by });
  let survey: Survey | undefined;
  const slider = (): readonly [number, number] =>
    by === 'height' && survey ? roundedOutward(survey.heights) : SLIDERS[by];
  const bounds = Object.entries({ min, max }).map(([name, param]) =>
    addControl(gui, name, param, { ...bindingAt(store, [...path, name]), slider }),
  );
  addParams(gui, store, path, others);
  const preview = plainBinding(
    () => isSamePlace(feed.extras.maskOf, place),
    (on) => feed.showAlso({ maskOf: on ? place : undefined }),
  );
  addControl(gui, 'showMask', flag(false, 'Tints the chosen ground in the view.'), preview);
  // Last, so that no slider moves under the hand when it appears.
  const remark = el('p', { className: 'hint mask-remark', role: 'status' });
  gui.$children.append(remark);

  return latestOnly(async () => {
    const known = survey?.choosesNothing;
    survey = await feed.survey(place);
    const words = remarkOn(by, survey);
    if (remark.textContent !== words) remark.textContent = words;
    if (survey.choosesNothing && !known && !isInView(remark, find('#panel'))) tell(words);
    for (const bound of bounds) bound.updateDisplay();
  });
}

function addMaskChoice(gui: GUI, store: Store, feed: TerrainFeed, place: Place, onChosen: () => void): void {
  const binding = bindingAt(store, pathTo(place, 'mask'));
  let awaited: 'height' | 'slope' | undefined;
  const set = (mask?: Mask): void => {
    feed.showAlso({ maskOf: mask && place });
    binding.set(mask);
    if (mask) onChosen();
  };
  const choose = async (by: Mask['by'] | 'none'): Promise<void> => {
    awaited = undefined;
    if (by === 'none') return set();
    if (by !== 'height' && by !== 'slope') return set(startingNoiseMask(store.recipe.extent));
    awaited = by;
    try {
      const survey = await feed.survey(place);
      if (awaited === by && gui.domElement.isConnected) set(startingGroundMask(by, survey));
    } finally {
      if (awaited === by) awaited = undefined;
      control.updateDisplay();
    }
  };
  const control = addControl(
    gui,
    'mask',
    CHOICES,
    plainBinding(
      () => awaited ?? (binding.get() as Mask | undefined)?.by ?? 'none',
      (by) => attempt(() => choose(by as Mask['by'])),
    ),
  );
}

function remarkOn(by: Mask['by'], { heights: { min, max }, choosesNothing }: Survey): string {
  const nothing = choosesNothing ? 'This mask chooses nothing, so the layer has no effect.' : '';
  if (by !== 'noise' && min === max)
    return `${nothing} The ground before this layer is flat, so its ${by} is the same everywhere.`.trim();
  if (by !== 'height' || !choosesNothing) return nothing;
  return `${nothing} The ground before it runs from ${inMetres(min)} to ${inMetres(max)}.`;
}

/** Runs one `task` at a time; calls that come meanwhile make one more run. */
function latestOnly(task: () => Promise<void>): () => void {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      // What fails here fails the terrain too, and is reported there.
      await task().catch(() => {});
    }
    running = false;
  };
}
