import { optionsFor, type ProjectExportOptions } from '../../formats/export-options.ts';
import { exportParams } from '../../formats/export-params.ts';
import { takesSpacing } from '../../formats/targets.ts';
import { messageOf } from '../../params/input-error.ts';
import { longerSide } from '../../recipe/resize.ts';
import type { Recipe } from '../../recipe/schema.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { button, el } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { inStudioWords } from '../page/studio-words.ts';
import { download } from '../work/files.ts';
import { buttonRow, openDialog } from './dialog.ts';
import { type ExportChoice, exportChoices, HEIGHTMAP } from './export-choices.ts';
import { type Control, controlOf } from './export-controls.ts';
import { type ExportPlan, isEvaluated, planExport, SIZE_LABEL, sizeParam } from './export-plan.ts';
import { ExportPreview } from './export-preview.ts';
import { storageMenu } from './export-storage.ts';
import './export.css';
import { dialogForm, sendButton } from './form.ts';

/** The options of the last choice, for the next time that the dialog opens. */
let remembered: string | undefined;

/** `own` is the terrain's height range, if it has been computed. */
export function showExport(recipe: Recipe, own?: Range): void {
  const groups = exportChoices(recipe);
  const choices = groups.flatMap(([, members]) => members);
  let chosen = choices.find(({ options }) => JSON.stringify(options) === remembered) ?? HEIGHTMAP;
  const controls = controlsFor(recipe, own);
  const storage = storageMenu();
  const preview = new ExportPreview(recipe);
  const [summary, warning] = [el('p', { className: 'quiet' }), el('p', { className: 'warning', role: 'status' })];
  const send = sendButton('Download');
  const { size, spacing } = Object.fromEntries(controls);
  const toggleMetre = (): void => {
    (spacing.rows[0].querySelector('input') as HTMLInputElement).value = spacing.value() === 1 ? '' : '1';
    update();
  };
  const metre = button('1 m a sample', toggleMetre, { className: 'filled metre', tip: 'Unreal’s own scale of 100' });

  const plan = (): ExportPlan => {
    const typed = Object.fromEntries(controls.map(([name, control]) => [name, control.value()]));
    return planExport(recipe, { ...typed, ...storage.optionsOf(chosen) });
  };
  const update = (): void => {
    storage.offerFor(chosen);
    const offered = namesFor(storage.optionsOf(chosen));
    for (const [name, control] of controls) control.offer(offered.includes(name));
    metre.hidden = !offered.includes('spacing');
    metre.ariaPressed = String(spacing.value() === 1);
    if (spacing.value() !== undefined) size.offer(false);
    try {
      const { options, note } = plan();
      summary.textContent = `${chosen.summary} ${note}`;
      warning.textContent = '';
      void preview.show(chosen.label, options);
    } catch (error) {
      summary.textContent = chosen.summary;
      warning.textContent = inStudioWords(messageOf(error));
      preview.clear();
    }
    send.disabled = warning.textContent !== '';
  };
  const chip = (choice: ExportChoice): HTMLElement => {
    const radio = el('input', { type: 'radio', name: 'choice', checked: choice === chosen });
    radio.addEventListener('input', () => {
      [chosen, remembered] = [choice, JSON.stringify(choice.options)];
    });
    return el('label', { className: 'button filled' }, radio, el('span', {}, choice.label));
  };

  const list = groups.map(([name, members]) =>
    el('fieldset', { className: 'chips' }, el('legend', {}, name), ...members.map(chip)),
  );
  const fields = el('div', { className: 'rows' }, storage.row, ...controls.flatMap(([, { rows }]) => rows));
  const form = dialogForm(
    [
      el('div', { className: 'choices' }, ...list),
      el('div', { className: 'chosen' }, preview.element, summary, metre, fields),
      el('div', { className: 'foot' }, warning, buttonRow(send)),
    ],
    () => attempt(() => download(recipe, plan().options)),
  );
  form.addEventListener('input', update);
  update();
  openDialog('Export', [form], 'export').addEventListener('close', () => preview.close());
  form.querySelector('.choices :checked')?.scrollIntoView({ block: 'nearest' });
}

function controlsFor(recipe: Recipe, own?: Range): [name: string, control: Control][] {
  const range = {
    ...exportParams.range,
    ...(own && { otherwise: `${own.min.toFixed(1)} to ${own.max.toFixed(1)} m` }),
  };
  const { spacing, ...others } = exportParams;
  const size = { param: { ...sizeParam, default: longerSide(recipe) }, label: SIZE_LABEL };
  return Object.entries({ size, spacing, ...others, range })
    .filter(([, { label }]) => label)
    .map(([name, definition]) => [name, controlOf(definition)]);
}

function namesFor(options: ProjectExportOptions): string[] {
  if (!isEvaluated(options)) return [];
  // The dialog's range is one of heights.
  const isHeights = options.map === undefined || options.map === 'water-level';
  const applies = (name: string): boolean =>
    name === 'spacing' ? takesSpacing(options.target) : name !== 'range' || isHeights;
  return ['size', ...optionsFor(options).filter(applies)];
}
