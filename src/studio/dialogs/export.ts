import { sizeFor } from '../../formats/engines/targets.ts';
import {
  checkExportGrid,
  checkExportOptions,
  type OptionName,
  optionsFor,
  PRINT_WIDTH,
} from '../../formats/export-options.ts';
import type { ProjectExportOptions } from '../../formats/export-project.ts';
import { longerSide, withSamples } from '../../recipe/resize.ts';
import { gridOfRecipe, type Recipe } from '../../recipe/schema.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { messageOf } from '../../terrain/input-error.ts';
import { el } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { STUDIO_MAX_SIZE } from '../state/edits.ts';
import { download } from '../work/files.ts';
import { buttonRow, openDialog } from './dialog.ts';
import { EXPORT_CHOICES, type ExportChoice } from './export-choices.ts';
import { dialogForm, numberField, numberIn, offer, row, select, sendButton } from './form.ts';

/** Kept for the next time that the dialog opens. */
let chosen = EXPORT_CHOICES.Heights[0];

/** `own` is the terrain's height range, if it has been computed. */
export function showExport(recipe: Recipe, own?: Range): void {
  const size = numberField({
    min: '2',
    max: String(STUDIO_MAX_SIZE),
    step: '1',
    required: true,
    value: String(longerSide(recipe)),
  });
  const range = select({
    auto: own ? `Auto (${own.min.toFixed(1)} to ${own.max.toFixed(1)} m)` : 'Automatic',
    fixed: 'Fixed',
  });
  const [min, max] = ['0', '255'].map((value) => numberField({ required: true, value }));
  const tiles = numberField({ min: '1', step: '1', value: '1' });
  const normals = select({ opengl: 'OpenGL (green up)', directx: 'DirectX (green down)' });
  const maxError = numberField({ min: '0', placeholder: 'Automatic' });
  const printWidth = numberField({ value: String(PRINT_WIDTH.default) });
  const [summary, warning] = [el('p', { className: 'quiet' }), el('p', { className: 'warning', role: 'status' })];
  const send = sendButton('Download');

  const options = (): ProjectExportOptions => ({
    ...chosen.options,
    size: numberIn(size),
    range: min.disabled ? undefined : { min: min.valueAsNumber, max: max.valueAsNumber },
    tiles: Number(numberIn(tiles)) > 1 ? numberIn(tiles) : undefined,
    normals: normals.disabled ? undefined : (normals.value as 'opengl' | 'directx'),
    maxError: numberIn(maxError),
    printWidth: numberIn(printWidth),
  });
  const applies = (option: OptionName): boolean => optionsFor(chosen.options).includes(option);
  const update = (): void => {
    offer(size, !['json', 'mgproject'].includes(chosen.options.format));
    offer(range, applies('range'));
    for (const end of [min, max]) offer(end, !range.disabled && range.value === 'fixed');
    offer(tiles, applies('tiles'));
    offer(normals, applies('normals'));
    offer(maxError, applies('maxError'));
    offer(printWidth, applies('printWidth'));
    const fault = form.checkValidity() ? faultIn(recipe, options()) : undefined;
    summary.textContent = `${chosen.summary} ${form.checkValidity() ? gridInWords(recipe, options()) : ''}`;
    warning.textContent = fault ?? '';
    send.disabled = fault !== undefined;
  };

  const fields = el(
    'div',
    { className: 'rows' },
    row('Samples a side', size),
    row('Height range', range),
    row('Black (m)', min),
    row('White (m)', max),
    row('Tiles a side', tiles),
    row('Convention', normals),
    row('Largest error (m)', maxError),
    row('Print width (mm)', printWidth),
  );
  const groups = Object.entries(EXPORT_CHOICES).map(([name, choices]) =>
    el('fieldset', { className: 'chips' }, el('legend', {}, name), ...choices.map(chip)),
  );
  const form = dialogForm([...groups, summary, fields, warning, buttonRow(send)], () =>
    attempt(() => download(recipe, options())),
  );
  form.addEventListener('input', update);
  update();
  openDialog('Export', [form]);
}

function chip(choice: ExportChoice): HTMLElement {
  const radio = el('input', { type: 'radio', name: 'choice', checked: choice === chosen });
  radio.addEventListener('input', () => {
    chosen = choice;
  });
  return el('label', { className: 'button filled' }, radio, choice.label);
}

function faultIn(recipe: Recipe, options: ProjectExportOptions): string | undefined {
  try {
    checkExportOptions(options);
    if (typeof options.size === 'number') checkExportGrid(gridOfRecipe(withSamples(recipe, options.size)), options);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function gridInWords(recipe: Recipe, { size, target }: ProjectExportOptions): string {
  if (typeof size !== 'number') return '';
  const resized = withSamples(recipe, size);
  const { width, height } = gridOfRecipe(target ? { ...resized, size: sizeFor(target, resized) } : resized);
  return `It is evaluated at ${width} × ${height}.`;
}
