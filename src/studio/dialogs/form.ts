// Plain form controls for dialogs.
import { el } from '../page/dom.ts';

/** `labels` gives each value's text. */
export function select(labels: Record<string, string>): HTMLSelectElement {
  return el(
    'select',
    { className: 'field' },
    ...Object.entries(labels).map(([value, label]) => el('option', { value }, label)),
  );
}

export function numberField(properties: Partial<HTMLInputElement> = {}): HTMLInputElement {
  return el('input', { className: 'field', type: 'number', step: 'any', ...properties });
}

/** The number in a field, unless it is empty or not in use. */
export function numberIn(field: HTMLInputElement): number | undefined {
  return field.disabled || field.value === '' ? undefined : field.valueAsNumber;
}

export function row(label: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = label;
  return el('label', {}, el('span', {}, label), control);
}

/** Shows a control's row, or hides it and takes the control out of the form. */
export function offer(control: HTMLInputElement | HTMLSelectElement, offered: boolean): void {
  control.disabled = !offered;
  (control.parentElement as HTMLElement).hidden = !offered;
}

/** A form that closes its dialog when it is valid and sent. */
export function dialogForm(content: Node[], onSend: () => void): HTMLFormElement {
  const form = el('form', { method: 'dialog' }, ...content);
  form.addEventListener('submit', onSend);
  return form;
}

export function sendButton(label: string): HTMLButtonElement {
  return el('button', { className: 'button primary' }, label);
}
