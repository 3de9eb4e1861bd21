// The controls of one term of a mask. They derive from its parameters, but for those that no slider can set.
import type { Controller, GUI } from 'lil-gui';
import type { Survey } from '../../evaluate/survey.ts';
import { WATER } from '../../layers/masks/field.ts';
import { type MaskTerm, maskParam, type TermOf } from '../../layers/masks/mask.ts';
import { choice, membersOf, type Params } from '../../params/params.ts';
import { namesIn } from '../../recipe/mask-names.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { type FieldName, fieldOf } from '../../terrain/fields.ts';
import { el } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { type MaskOwner, madeFor, maskParamOf, pathToTerm, termsAt, withTerm } from '../state/mask-edits.ts';
import { roundedOutward } from '../state/starting-values.ts';
import type { Editable } from '../state/store.ts';
import { pickPicture } from '../work/pictures.ts';
import { addControl } from './controls.ts';
import type { MaskHost } from './mask-editor.ts';
import { addParams, bindingAt } from './recipe-controls.ts';

const COMBINE = choice(['multiply', 'add'], maskParam.common.combine.help);
const FIELD_SLIDERS: Record<string, readonly [number, number]> = { m: [0, 30], 'm²': [0, 1_000_000] };

/** Where a term's controls go, and which term they are for. */
export interface TermSite {
  gui: GUI;
  editor: MaskHost;
  place: MaskOwner;
  index: number;
  /** The ground that the mask looks at, once it is known. */
  survey(): Survey | undefined;
}

export function addTermControls(site: TermSite, term: MaskTerm): void {
  const { gui, editor, place, index } = site;
  const { store } = editor;
  const path = pathToTerm(store.recipe, place, index);
  const { by: _, combine: __, ...all } = membersOf(maskParamOf(place), term);
  const params: Params = Object.fromEntries(Object.entries(all).filter(([, { ignored }]) => !ignored));
  const addRest = (...done: string[]): void =>
    addParams(gui, store, path, Object.fromEntries(Object.entries(params).filter(([name]) => !done.includes(name))));
  const addBounds = (slider: () => readonly [number, number] | undefined, unit?: string): void => {
    for (const name of ['min', 'max']) {
      addControl(
        gui,
        name,
        { ...params[name], ...(unit && { unit }) },
        { ...bindingAt(store, [...path, name]), slider },
      );
    }
  };

  if (index > 0) {
    const binding = bindingAt(store, [...path, 'combine']);
    addControl(gui, 'combine', COMBINE, { ...binding, get: () => binding.get() ?? 'multiply' });
  }
  if (term.by === 'height') {
    addBounds(() => {
      const survey = site.survey();
      return survey && roundedOutward(survey.heights);
    });
    addRest('min', 'max');
  } else if (term.by === 'field') {
    addFieldChoice(site, term, params.name.help);
    const unit = unitOf(store.recipe, place, term.name);
    addBounds(() => FIELD_SLIDERS[unit ?? ''], unit);
    addRest('name', 'min', 'max');
  } else if (term.by === 'image') {
    const choose = (): void => choosePicture(store, place, index, gui, () => termsAt(store.recipe, place)[index]);
    addButton(gui, 'picture', choose).name(term.file || 'Choose a picture…').domElement.title = 'Chooses a picture.';
    addRest('source', 'file');
  } else {
    if (term.by === 'painted') addPaintButton(site);
    addRest();
    // A long list of strokes would push the settings out of sight.
    if (term.by === 'painted') gui.folders[0].close();
  }
}

/** Puts the chosen picture into the term that `base` gives, unless the panel has moved on from `gui` by then. */
export function choosePicture(store: Editable, place: MaskOwner, index: number, gui: GUI, base: () => MaskTerm): void {
  pickPicture((picture) => {
    if (gui.domElement.isConnected) store.commit(withTerm(store.recipe, place, index, { ...base(), ...picture }));
  });
}

function addFieldChoice(
  { gui, editor: { store }, place, index }: TermSite,
  { name }: TermOf<'field'>,
  help: string,
): void {
  const choose = (chosen: string): void => {
    const { recipe } = store;
    const term = termsAt(recipe, place)[index] as TermOf<'field'>;
    // Bounds in another unit would mean nothing.
    const { min: _, max: __, ...unbounded } = term;
    const kept = unitOf(recipe, place, chosen) === unitOf(recipe, place, term.name) ? term : unbounded;
    store.commit(withTerm(recipe, place, index, { ...kept, name: chosen }));
  };
  const control = gui.add({ name }, 'name', namesIn(madeFor(store.recipe, place))).name('Field');
  control.onChange((chosen: string) => attempt(() => choose(chosen)));
  control.domElement.title = help;
  control.domElement.dataset.name = 'field';
  if (madeFor(store.recipe, place).layers.length === 0)
    gui.$children.append(el('p', { className: 'hint' }, 'An earlier layer is listed here once it has a name.'));
}

function unitOf(recipe: Recipe, place: MaskOwner, name: string): string | undefined {
  if (madeFor(recipe, place).layers.includes(name)) return undefined;
  return name === WATER ? 'm' : fieldOf(name as FieldName).unit;
}

function addPaintButton({ gui, editor, index }: TermSite): void {
  const control = addButton(gui, 'paint', () => editor.paint(editor.painted === index ? undefined : index));
  control.domElement.title = 'Takes up a brush that paints this mask on the land.';
  control.updateDisplay = () => control.name(editor.painted === index ? 'Stop painting' : 'Paint');
  control.updateDisplay();
}

function addButton(gui: GUI, name: string, press: () => void): Controller {
  const control = gui.add({ press }, 'press');
  control.domElement.dataset.name = name;
  return control;
}
