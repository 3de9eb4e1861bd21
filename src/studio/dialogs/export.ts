import type { ExportOptions } from '../../formats/export.ts';
import { recipeToJson } from '../../recipe/json.ts';
import type { Recipe } from '../../recipe/schema.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { button, el } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { download, fileStem, saveAs } from '../work/files.ts';
import { buttonRow, openDialog } from './dialog.ts';

const FORMATS: Record<string, ExportOptions> = {
  'PNG, 16 bits': { format: 'png', bits: 16 },
  'PNG, 8 bits': { format: 'png', bits: 8 },
  'PGM, 16 bits': { format: 'pgm', bits: 16 },
  'PGM, 8 bits': { format: 'pgm', bits: 8 },
};

export function showExport(recipe: Recipe, own?: Range): void {
  const format = select(Object.keys(FORMATS));
  const automatic = own ? `Automatic (${own.min.toFixed(1)} to ${own.max.toFixed(1)} m)` : 'Automatic';
  const range = select([automatic, 'Fixed']);
  const [min, max] = ['0', '255'].map((value) =>
    el('input', { className: 'field', type: 'number', step: 'any', required: true, value }),
  );
  const form = el(
    'form',
    {},
    el(
      'div',
      { className: 'rows' },
      row('Format', format),
      row('Height range', range),
      row('Black (m)', min),
      row('White (m)', max),
    ),
    el(
      'p',
      { className: 'quiet' },
      'With 8 bits and a range of 0 to 255, one grey level is one metre. Heights outside a fixed range are clamped.',
    ),
    buttonRow(
      button('Save recipe', () => saveAs(`${fileStem(recipe)}.json`, new Blob([recipeToJson(recipe)])), {
        className: 'filled',
      }),
      button('Download', () => form.requestSubmit(), { className: 'primary' }),
    ),
  );
  const update = (): void => {
    min.disabled = max.disabled = range.value !== 'Fixed';
    max.setCustomValidity(max.valueAsNumber > min.valueAsNumber ? '' : 'White must be higher than black.');
  };
  update();
  const dialog = openDialog('Export', [form]);
  form.addEventListener('input', update);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    dialog.close();
    const fixed = min.disabled ? undefined : { min: min.valueAsNumber, max: max.valueAsNumber };
    void attempt(() => download(recipe, { ...FORMATS[format.value], range: fixed }));
  });
}

function select(labels: string[]): HTMLSelectElement {
  return el('select', { className: 'field' }, ...labels.map((label) => el('option', {}, label)));
}

function row(label: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = label;
  return el('label', {}, el('span', {}, label), control);
}
