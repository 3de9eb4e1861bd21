// One lil-gui controller for each parameter definition.
import type { Controller, GUI } from 'lil-gui';
import { X } from 'lucide';
import { labelOf, type NumberParam, type Param, type TextParam, wordsOf } from '../../params/params.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { iconButton } from '../page/dom.ts';
import { attempt, clearErrors } from '../page/notices.ts';
import { leaveScrollingAlone, onSidewaysTouch } from './slider-gestures.ts';
import { typedNumber } from './typed-number.ts';

/** A number field widens to show this many. */
const MOST_DIGITS = 11;

/** Where a control's value lives. `set` and `drag` throw on a value that is not allowed. */
export interface Binding {
  get(): unknown;
  set(value: unknown): void;
  /** A value on the way; `endDrag` makes it final. */
  drag(value: unknown): void;
  endDrag(): void;
  /** The slider's range, where it depends on the map. */
  slider?(): readonly [number, number] | undefined;
}

/** For a value that has no undo history, so that a drag is just many changes. */
export function plainBinding(get: () => unknown, set: (value: unknown) => void): Binding {
  return { get, set, drag: set, endDrag: () => {} };
}

export function addControl(gui: GUI, name: string, param: Param, binding: Binding): Controller {
  const controller = param.kind === 'number' ? addNumber(gui, name, param, binding) : addOther(gui, param, binding);
  controller.name(labelOf(name));
  controller.domElement.title = param.help;
  controller.domElement.dataset.name = name;
  return controller;
}

/** lil-gui reads and writes an object's property; this one leads to the binding. */
function property(get: () => unknown, set: (value: unknown) => void): { value: unknown } {
  return Object.defineProperty({} as { value: unknown }, 'value', {
    get,
    set: (value) => edit(() => set(value)),
  });
}

/** A new value outdates the complaint about an earlier one. */
function edit(change: () => void): void {
  clearErrors();
  void attempt(change);
}

/** Escape gives up what was typed, and leaves the field. */
export function onEscape(input: HTMLInputElement, restore: () => void): void {
  input.addEventListener('keydown', ({ key, isComposing }) => {
    if (key !== 'Escape' || isComposing) return;
    restore();
    input.blur();
  });
}

function addText(gui: GUI, param: TextParam, binding: Binding): Controller {
  const controller = gui.add(property(binding.get, binding.drag), 'value').onFinishChange(binding.endDrag);
  const input = controller.domElement.querySelector('input') as HTMLInputElement;
  input.maxLength = param.maxLength;
  let before: unknown;
  input.addEventListener('focus', () => {
    before = binding.get();
  });
  onEscape(input, () => {
    binding.set(before);
    controller.updateDisplay();
  });
  return controller;
}

function addOther(gui: GUI, param: Param, binding: Binding): Controller {
  if (param.kind === 'text') return addText(gui, param, binding);
  const holder = property(binding.get, binding.set);
  if (param.kind !== 'choice') return gui.add(holder, 'value');
  return gui.add(holder, 'value', Object.fromEntries(param.choices.map((choice) => [labelOf(choice), choice])));
}

function addNumber(gui: GUI, name: string, param: NumberParam, binding: Binding): Controller {
  const usualRange = (): readonly [number, number] => binding.slider?.() ?? param.slider ?? [param.min, param.max];
  let usual = usualRange();
  let [low, high] = usual;
  const step = (): number => stepFor(usual[1] - usual[0], param.whole);
  // An imported extent has more digits than a field can show.
  const shown = (): number => {
    const value = (binding.get() as number | undefined) ?? Number.NaN;
    return Number.isInteger(value) ? value : Number(value.toPrecision(7));
  };
  const holder = property(shown, (value) => binding.drag(Number((value as number).toPrecision(12))));
  const controller = gui.add(holder, 'value').step(1).onFinishChange(binding.endDrag);
  const input = controller.domElement.querySelector('input') as HTMLInputElement;
  if (Number.isFinite(high - low)) controller.min(low).max(high);
  const slider = controller.domElement.querySelector<HTMLElement>('.lil-slider');
  // The range widens to take in a value beyond it and stays so, and it never changes under the hand.
  const fitSlider = (value?: number): void => {
    if (String(usualRange()) !== String(usual)) [low, high] = usual = usualRange();
    [low, high] = [Math.min(low, value ?? low), Math.max(high, value ?? high)];
    controller.min(low).max(high).step(step());
    const digits = Math.min(MOST_DIGITS, Math.max(String(Math.round(high)).length, String(shown()).length));
    input.style.minWidth = `calc(${digits}ch + ${param.unit ? 30 : 16}px)`;
  };
  const clear = iconButton(`Clear ${wordsOf(name)}`, X, () => {
    edit(() => binding.set(undefined));
    controller.updateDisplay();
  });
  clear.classList.add('clear');
  if (param.optional && slider) controller.$widget.append(clear);
  const showValue = controller.updateDisplay.bind(controller);
  controller.updateDisplay = () => {
    const value = binding.get() as number | undefined;
    if (slider && !slider.classList.contains('lil-active')) fitSlider(value);
    showValue();
    controller.domElement.classList.toggle('unset', value === undefined);
    clear.disabled = value === undefined;
    if (value === undefined && document.activeElement !== input) input.value = '';
    return controller;
  };
  if (param.optional) input.placeholder = 'none';
  if (param.unit) controller.$widget.dataset.unit = param.unit;

  // lil-gui would apply each keystroke and clamp it silently; a typed value counts when it is complete, or gets a message.
  controller.$widget.addEventListener('input', (event) => event.stopPropagation(), { capture: true });
  const shownText = (): string => (binding.get() === undefined ? '' : String(shown()));
  input.addEventListener('change', () => {
    if (input.value !== shownText()) edit(() => binding.set(typedNumber(input.value, name, param)));
  });
  onEscape(input, () => {
    input.value = shownText();
  });
  input.addEventListener('keyup', binding.endDrag);

  leaveScrollingAlone(controller.$widget);
  if (slider)
    onSidewaysTouch(slider, () => {
      const before = binding.get();
      return {
        move: (share) =>
          controller.setValue(clamp(low + step() * Math.round((share * (high - low)) / step()), low, high)),
        end: binding.endDrag,
        cancel: () => {
          binding.set(before);
          controller.updateDisplay();
        },
      };
    });
  return controller.updateDisplay();
}

/** About 200 steps along the slider, each a round number. */
function stepFor(span: number, whole?: boolean): number {
  const step = span > 0 ? Number(`1e${Math.floor(Math.log10(span / 60))}`) : 1;
  return whole ? Math.max(1, step) : step;
}
