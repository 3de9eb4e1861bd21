// Controls for the parameters at a path of the recipe, lists included.
import type { GUI } from 'lil-gui';
import { Dices, Trash2 } from 'lucide';
import { flag, type ListParam, labelOf, type Param, type Params } from '../../params/params.ts';
import { gridOfRecipe, type Recipe } from '../../recipe/schema.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import { button, el, iconButton } from '../page/dom.ts';
import { type Path, randomSeed, valueIn, withValue } from '../state/edits.ts';
import { scaledParam, scaleOf } from '../state/map-scale.ts';
import type { Editable } from '../state/store.ts';
import { addControl, type Binding } from './controls.ts';
import { addPointRows } from './point-rows.ts';

const ENTRIES_AT_ONCE = 8;

export function bindingAt(store: Editable, path: Path): Binding {
  return {
    get: () => valueIn(store.recipe, path),
    set: (value) => store.commit(withValue(store.recipe, path, value)),
    drag: (value) => store.drag(withValue(store.recipe, path, value)),
    endDrag: () => store.endDrag(),
  };
}

/** A checkbox that adds or removes an optional value. */
export function addSwitch(gui: GUI, name: string, help: string, binding: Binding, initial: () => unknown): void {
  addControl(gui, name, flag(false, help), {
    ...binding,
    get: () => binding.get() !== undefined,
    set: (on) => binding.set(on ? initial() : undefined),
  });
}

export function addParams(gui: GUI, store: Editable, path: Path, params: Params): void {
  for (const [name, param] of Object.entries(params)) {
    const at = [...path, name];
    if (param.kind === 'list' && param.shape) addPointRows(gui, store, at, param, param.shape);
    else if (param.kind === 'list') addList(gui, store, at, param);
    else if (name === 'seed') addSeed(gui, param, bindingAt(store, at));
    else if (param.kind !== 'path')
      addControl(gui, name, param, { ...bindingAt(store, at), slider: () => sliderOn(store.recipe, param) });
  }
}

/** A folder that builds its controls when it is first opened, with buttons beside its title. */
export function addCard(gui: GUI, title: string, buttons: HTMLElement[], fill: (card: GUI) => void): GUI {
  const card = gui.addFolder(title).close();
  // At once, so that its size is known to whatever scrolls it into view.
  card.openAnimated = card.open;
  card.domElement.dataset.place = title;
  card.domElement.classList.add('card');
  card.$title.after(el('div', { className: 'card-buttons' }, ...buttons));
  card.$title.style.setProperty('--buttons', String(buttons.length));
  card.onOpenClose((changed) => {
    if (changed === card && card.$children.childElementCount === 0) fill(card);
  });
  return card;
}

export function addSeed(gui: GUI, param: Param, binding: Binding): void {
  const typedOnly = { ...param, slider: [-Infinity, Infinity] as const };
  const roll = (): void => binding.set(randomSeed());
  addControl(gui, 'seed', typedOnly, binding).$widget.append(iconButton('Random seed', Dices, roll));
}

function sliderOn(recipe: Recipe, param: Param): readonly [number, number] | undefined {
  const scaled = scaledParam(param, scaleOf(recipe.extent));
  if (scaled.kind !== 'number') return undefined;
  return scaled.axis ? [0, extentOf(gridOfRecipe(recipe))[scaled.axis]] : scaled.slider;
}

/** The entries, newest first. */
function addList(gui: GUI, store: Editable, path: Path, { item, noun, help }: ListParam): void {
  let remaining = (valueIn(store.recipe, path) as unknown[]).length;
  const more = button('Show earlier', () => addSome(), { className: 'wide' });
  const holder = gui.addFolder(`${labelOf(String(path.at(-1)))} (${remaining})`);
  holder.$title.title = help;
  holder.domElement.dataset.place = noun;
  const addSome = (): void => {
    for (const last = Math.max(0, remaining - ENTRIES_AT_ONCE); remaining > last; remaining--) {
      const at = [...path, remaining - 1];
      const title = `${labelOf(noun)} ${remaining}`;
      const remove = iconButton(`Remove ${noun} ${remaining}`, Trash2, () => bindingAt(store, at).set(undefined));
      remove.dataset.place = 'remove';
      addCard(holder, title, [remove], (card) => addParams(card, store, at, item));
    }
    if (remaining > 0) holder.$children.append(more);
    else more.remove();
  };
  if (remaining === 0) holder.$children.append(el('p', { className: 'hint' }, help));
  addSome();
}
