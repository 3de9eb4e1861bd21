// The Export dialog's control for an option, made from the option's definition.
import type { ExportParam } from '../../formats/export-params.ts';
import { type GroupParam, labelOf, type NumberParam } from '../../params/params.ts';
import { el } from '../page/dom.ts';
import { numberField, numberIn, offer, row, select } from './form.ts';

export interface Control {
  rows: HTMLElement[];
  /** Shows it, or hides it and takes it out of the form. */
  offer(offered: boolean): void;
  /** Undefined while it is hidden or left empty. */
  value(): unknown;
}

export function controlOf({ param, label = '', labels = {}, otherwise = '' }: Omit<ExportParam, 'formats'>): Control {
  switch (param.kind) {
    case 'number': {
      const field = fieldOf(param, otherwise);
      return single(param.unit ? `${label} (${param.unit})` : label, param.help, field, () => numberIn(field));
    }
    case 'choice': {
      const menu = select(labels);
      return single(label, param.help, menu, () => menu.value);
    }
    case 'flag': {
      const box = el('input', { type: 'checkbox', checked: param.default });
      return single(label, param.help, box, () => box.checked);
    }
    case 'group':
      return automaticOrFixed(param, label, labels, otherwise);
    default:
      throw new Error(`The Export dialog has no control for a ${param.kind}`);
  }
}

function single(
  label: string,
  help: string,
  control: HTMLInputElement | HTMLSelectElement,
  read: () => unknown,
): Control {
  control.title = help;
  return {
    rows: [row(label, control)],
    offer: (offered) => offer(control, offered),
    value: () => (control.disabled ? undefined : read()),
  };
}

function fieldOf({ min, max, whole, default: initial }: NumberParam, otherwise: string): HTMLInputElement {
  return numberField({
    ...(Number.isFinite(min) && { min: String(min) }),
    ...(Number.isFinite(max) && { max: String(max) }),
    ...(whole && { step: '1' }),
    value: String(initial ?? ''),
    placeholder: otherwise && labelOf(otherwise),
  });
}

function automaticOrFixed(
  group: GroupParam,
  label: string,
  labels: Record<string, string>,
  otherwise: string,
): Control {
  const menu = select({ auto: `Auto (${otherwise})`, fixed: 'Fixed' });
  const isFixed = single(label, group.help, menu, () => menu.value === 'fixed');
  const members = Object.entries(group.members).map(
    ([name, param]) => [name, controlOf({ param, label: labels[name] })] as const,
  );
  return {
    rows: [...isFixed.rows, ...members.flatMap(([, { rows }]) => rows)],
    offer(offered) {
      isFixed.offer(offered);
      for (const [, member] of members) member.offer(isFixed.value() === true);
    },
    value: () =>
      isFixed.value() ? Object.fromEntries(members.map(([name, member]) => [name, member.value()])) : undefined,
  };
}
