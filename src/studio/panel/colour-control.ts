import type { GUI } from 'lil-gui';
import { InputError, quote } from '../../params/input-error.ts';
import { colourIn } from '../../recipe/materials.ts';
import { el } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { type Binding, onEscape } from './controls.ts';

/** A picker and a field, for "#rrggbb". lil-gui's own would apply "#c84" on the way to "#c84000", and ignore a slip. */
export function addColour(gui: GUI, binding: Binding): void {
  const controller = gui.add({ colour: '' }, 'colour').name('Colour');
  const field = controller.domElement.querySelector('input') as HTMLInputElement;
  const picker = el('input', { type: 'color', className: 'picker', ariaLabel: 'Pick a colour' });
  controller.domElement.dataset.name = 'colour';
  controller.$widget.prepend(picker);
  const show = (): void => {
    field.value = picker.value = binding.get() as string;
  };
  controller.updateDisplay = () => {
    show();
    return controller;
  };
  controller.$widget.addEventListener(
    'input',
    (event) => {
      event.stopPropagation();
      if (event.target === picker) binding.drag(picker.value);
    },
    { capture: true },
  );
  picker.addEventListener('change', binding.endDrag);
  picker.addEventListener('blur', binding.endDrag);
  field.addEventListener('change', () => {
    const typed = field.value;
    show();
    void attempt(() => {
      const colour = colourIn(typed);
      if (!colour) throw new InputError(`Colour must be written as #c84 or #cc8844, not ${quote(typed)}.`);
      binding.set(colour);
    });
  });
  onEscape(field, show);
  show();
}
