import { optionsFor, type ProjectExportOptions } from '../../formats/export-options.ts';
import { exportParams } from '../../formats/export-params.ts';
import { messageOf } from '../../params/input-error.ts';
import { longerSide } from '../../recipe/resize.ts';
import type { Recipe } from '../../recipe/schema.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { el } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { inStudioWords } from '../page/studio-words.ts';
import { download } from '../work/files.ts';
import { buttonRow, openDialog } from './dialog.ts';
import { EXPORT_CHOICES, type ExportChoice } from './export-choices.ts';
import { type Control, controlOf } from './export-controls.ts';
import { type ExportPlan, isEvaluated, planExport, SIZE_LABEL, sizeParam } from './export-plan.ts';
import { dialogForm, sendButton } from './form.ts';

/** Kept for the next time that the dialog opens. */
let chosen = EXPORT_CHOICES.Heights[0];

/** `own` is the terrain's height range, if it has been computed. */
export function showExport(recipe: Recipe, own?: Range): void {
  const controls = controlsFor(recipe, own);
  const [summary, warning] = [el('p', { className: 'quiet' }), el('p', { className: 'warning', role: 'status' })];
  const send = sendButton('Download');

  const plan = (): ExportPlan => {
    const typed = Object.fromEntries(controls.map(([name, control]) => [name, control.value()]));
    return planExport(recipe, { ...typed, ...chosen.options });
  };
  const update = (): void => {
    const offered = namesFor(chosen.options);
    for (const [name, control] of controls) control.offer(offered.includes(name));
    try {
      summary.textContent = `${chosen.summary} ${plan().note}`;
      warning.textContent = '';
    } catch (error) {
      summary.textContent = chosen.summary;
      warning.textContent = inStudioWords(messageOf(error));
    }
    send.disabled = warning.textContent !== '';
  };

  const fields = el('div', { className: 'rows' }, ...controls.flatMap(([, { rows }]) => rows));
  const groups = Object.entries(EXPORT_CHOICES).map(([name, choices]) =>
    el('fieldset', { className: 'chips' }, el('legend', {}, name), ...choices.map(chip)),
  );
  const foot = el('div', { className: 'foot' }, warning, buttonRow(send));
  const form = dialogForm([...groups, summary, fields, foot], () => attempt(() => download(recipe, plan().options)));
  form.addEventListener('input', update);
  update();
  openDialog('Export', [form]);
}

function controlsFor(recipe: Recipe, own?: Range): [name: string, control: Control][] {
  const range = {
    ...exportParams.range,
    ...(own && { otherwise: `${own.min.toFixed(1)} to ${own.max.toFixed(1)} m` }),
  };
  const size = { param: { ...sizeParam, default: longerSide(recipe) }, label: SIZE_LABEL };
  return Object.entries({ size, ...exportParams, range })
    .filter(([, { label }]) => label)
    .map(([name, definition]) => [name, controlOf(definition)]);
}

function namesFor(options: ProjectExportOptions): string[] {
  return isEvaluated(options) ? ['size', ...optionsFor(options)] : [];
}

function chip(choice: ExportChoice): HTMLElement {
  const radio = el('input', { type: 'radio', name: 'choice', checked: choice === chosen });
  radio.addEventListener('input', () => {
    chosen = choice;
  });
  return el('label', { className: 'button filled' }, radio, choice.label);
}
