// A mask's controls: for each term what it chooses by and its settings, and then what the whole of it chooses.
import type { GUI } from 'lil-gui';
import type { Survey } from '../../evaluate/survey.ts';
import type { Layer } from '../../layers/index.ts';
import { type MaskBy, type MaskTerm, termsOf } from '../../layers/masks/mask.ts';
import { choice, flag } from '../../params/params.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { button, el, find, inMetres } from '../page/dom.ts';
import { attempt, tell } from '../page/notices.ts';
import {
  isLayer,
  type MaskOwner,
  madeFor,
  maskAt,
  maskParamOf,
  startingTerm,
  termsAt,
  withTerm,
} from '../state/mask-edits.ts';
import type { Editable } from '../state/store.ts';
import { addControl, plainBinding } from './controls.ts';
import type { MaskHost } from './mask-editor.ts';
import { isInView } from './places.ts';
import { addTermControls, choosePicture, type TermSite } from './term-controls.ts';

/** The kinds that flat ground gives nothing to choose by. */
const BY_RELIEF: MaskBy[] = ['height', 'slope', 'aspect', 'curvature'];

/** What decides which controls a mask needs. The card is rebuilt when it changes. */
export function maskOutline(recipe: Recipe, place: MaskOwner): unknown {
  const mask = maskAt(recipe, place);
  const terms = termsOf(mask).map((term) => [
    term.by,
    term.by === 'field' && [term.name, madeFor(recipe, place)],
    term.by === 'image' && term.file,
    Object.values(term)
      .map((value) => Array.isArray(value) && value.length)
      .filter(Boolean),
  ]);
  return [Array.isArray(mask), terms];
}

export function maskUsesSeed({ mask }: Layer): boolean {
  return termsOf(mask).some(({ by }) => by === 'noise');
}

/** Returns a function that looks at the ground again, for when the terrain has changed. */
export function addMask(gui: GUI, editor: MaskHost, place: MaskOwner, onChosen: () => void): (() => void) | undefined {
  const { store } = editor;
  const terms = termsAt(store.recipe, place);
  let survey: Survey | undefined;
  const siteOf = (index: number, holder = gui): TermSite => ({
    gui: holder,
    editor,
    place,
    index,
    survey: () => survey,
  });
  const folders = terms.map((term, index) => {
    const folder = gui.addFolder(`Term ${index + 1}`);
    folder.domElement.dataset.place = `term ${index + 1}`;
    folder.domElement.classList.add('term');
    addTermChoice(siteOf(index, folder), onChosen);
    addTermControls(siteOf(index, folder), term);
    return folder;
  });
  if (terms.length < maskParamOf(place).maxLength) addTermChoice(siteOf(terms.length), onChosen);
  if (terms.length === 0) return undefined;

  const tint = plainBinding(
    () => editor.isTinted,
    (on) => editor.tint?.(on as boolean),
  );
  if (editor.tint) addControl(gui, 'showMask', flag(false, 'Tints the chosen ground in the view.'), tint);
  // Last, so that no slider moves under the hand when it appears.
  const remark = el('p', { className: 'hint mask-remark', role: 'status' });
  gui.$children.append(remark);

  return latestOnly(async () => {
    const known = survey?.choosesNothing;
    survey = await surveyFor(editor, place);
    const words = isLayer(place) ? remarkOn(termsAt(store.recipe, place), survey) : '';
    if (remark.textContent !== words) remark.textContent = words;
    const isNews = survey.choosesNothing && !known && editor.painted === undefined;
    if (isNews && remark.isConnected && !isInView(remark, find('#panel'))) tell(words);
    for (const control of folders.flatMap(({ controllers }) => controllers)) control.updateDisplay();
  });
}

/** The drop-down of what a term chooses by. Past the last term, it adds one. */
function addTermChoice({ gui, editor, place, index }: TermSite, onChosen: () => void): void {
  const { store } = editor;
  const present = (): MaskTerm | undefined => termsAt(store.recipe, place)[index];
  let awaited: MaskBy | undefined;
  const set = (term?: MaskTerm): void => {
    const before = present();
    editor.paint(undefined);
    store.commit(withTerm(store.recipe, place, index, term));
    if (before?.by === 'painted' && before.strokes.length > 0) offerUndo(store, 'The painting went with its term.');
    if (!term) return;
    editor.tint?.(true);
    if (term.by === 'painted') editor.paint(index);
    if (index === termsAt(store.recipe, place).length - 1) onChosen();
  };
  const choose = async (by: MaskBy | 'none'): Promise<void> => {
    awaited = undefined;
    if (by === 'none') return set();
    const start = (survey?: Survey): MaskTerm => startingTerm(store.recipe, place, index, by, survey);
    if (by === 'image') return choosePicture(store, place, index, gui, start);
    if (by !== 'height' && by !== 'slope') return set(start());
    awaited = by;
    try {
      const survey = await surveyFor(editor, place);
      if (awaited === by && gui.domElement.isConnected) set(start(survey));
    } finally {
      if (awaited === by) awaited = undefined;
      control.updateDisplay();
    }
  };
  const by = present()?.by;
  const maskParam = maskParamOf(place);
  const help = by ? maskParam.variants[by].summary : index > 0 ? 'Narrows or widens the mask.' : maskParam.help;
  const control = addControl(
    gui,
    index === 0 ? 'mask' : by ? 'term' : 'addTerm',
    choice(['none', ...Object.keys(maskParam.variants)], help),
    plainBinding(
      () => awaited ?? present()?.by ?? 'none',
      (chosen) => attempt(() => choose(chosen as MaskBy)),
    ),
  );
  if (index > 0 && by) control.name(`Term ${index + 1}`);
}

/** Materials and scatter look at the ground past the last layer. */
function surveyFor({ store, feed }: MaskHost, place: MaskOwner): Promise<Survey> {
  return feed.survey(isLayer(place) ? place : [store.recipe.layers.length]);
}

/** The offer lapses with the next edit, which Undo would take back in its place. */
export function offerUndo(store: Editable, report: string): void {
  const after = store.recipe;
  const undo = (): void => {
    if (store.recipe === after) store.undo();
    else tell('There have been other edits since. Use Undo to go back through them.');
  };
  tell(report, button('Bring it back', undo, { className: 'filled' }));
}

function remarkOn(terms: MaskTerm[], { heights: { min, max }, choosesNothing }: Survey): string {
  if (choosesNothing && terms.some((term) => term.by === 'painted' && term.strokes.length === 0))
    return 'Nothing is painted yet, so the layer has no effect.';
  const nothing = choosesNothing ? 'This mask chooses nothing, so the layer has no effect.' : '';
  const by = terms.find((term) => BY_RELIEF.includes(term.by))?.by;
  if (by && min === max)
    return `${nothing} The ground before this layer is flat, so its ${by} is the same everywhere.`.trim();
  if (!choosesNothing || !terms.some((term) => term.by === 'height')) return nothing;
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
