// The import dialog's fields for how a file is read. Those that few people need are folded.
import { type ReadOptions, UNSCALED_RANGE } from '../../formats/read/options.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { el } from '../page/dom.ts';
import { numberField, numberIn, offer, row, select } from './form.ts';

export class ImportFields {
  private readonly encoding = select({
    '': 'Automatic',
    luminance: 'Brightness is height',
    terrarium: 'Terrarium tile',
    'terrain-rgb': 'Terrain-RGB tile (Mapbox)',
  });
  private readonly columns = numberField({ min: '2', step: '1' });
  private readonly rows = numberField({ min: '2', step: '1' });
  private readonly sample = select({
    '': 'Automatic',
    uint8: '8 bits',
    uint16: '16 bits',
    int16: '16 bits, signed',
    float32: '32-bit float',
  });
  private readonly byteOrder = select({ '': 'Automatic', little: 'Little-endian (Windows)', big: 'Big-endian (Mac)' });
  private readonly order = select({ '': 'North first', flip: 'South first (Unity)' });
  private readonly min = numberField();
  private readonly max = numberField();
  private readonly spacing = numberField({ min: '0.000001' });
  private readonly noData = numberField({ placeholder: 'As the file says' });
  private readonly despike = el('input', { type: 'checkbox' });
  private readonly deterrace = el('input', { type: 'checkbox' });
  /** What an empty end of the range stands for. */
  private ends: Range = UNSCALED_RANGE;

  /** What must be known before there is anything to show. */
  readonly layout = rowsOf({
    Colours: this.encoding,
    Width: this.columns,
    Height: this.rows,
    Samples: this.sample,
    'Byte order': this.byteOrder,
  });
  readonly scale = rowsOf({ 'Spacing (m)': this.spacing, 'Black (m)': this.min, 'White (m)': this.max });
  readonly repairs = el(
    'details',
    {},
    el('summary', {}, 'Voids and repairs'),
    rowsOf({
      'No data': this.noData,
      'Remove spikes': this.despike,
      'Smooth terraces': this.deterrace,
      Rows: this.order,
    }),
  );

  constructor(fileName: string, answers: ReadOptions, stretched: boolean) {
    const earlier: [HTMLInputElement | HTMLSelectElement, string | number | undefined][] = [
      [this.encoding, answers.encoding],
      [this.columns, answers.size?.[0]],
      [this.rows, answers.size?.[1]],
      [this.sample, answers.sample],
      [this.byteOrder, answers.byteOrder],
      [this.order, answers.flip ? 'flip' : undefined],
      [this.min, answers.range?.min],
      [this.max, answers.range?.max],
      [this.spacing, answers.spacing],
      [this.noData, answers.noData],
    ];
    for (const [control, value] of earlier) control.value = String(value ?? '');
    this.despike.checked = Boolean(answers.despike);
    this.deterrace.checked = Boolean(answers.deterrace);
    this.repairs.open = Boolean(answers.despike || answers.deterrace || answers.flip || answers.noData !== undefined);
    this.noData.title = 'Samples that store this number are voids, and are filled from the ground round them.';
    this.despike.title = 'Removes spikes and pits of up to three samples across.';
    this.deterrace.title = 'Smooths the steps of 8-bit or whole-metre heights, and keeps the ridges.';

    this.offerLayout(Boolean(answers.size || answers.sample) || /\.(raw|r8|r16|r32)$/i.test(fileName));
    offer(this.encoding, Boolean(answers.encoding));
    offer(this.spacing, !stretched);
    for (const end of [this.min, this.max]) end.addEventListener('input', () => this.checkRange());
  }

  /** Shows the fields that the reader has asked about. */
  ask(what: 'encoding' | 'layout'): void {
    if (what === 'layout') this.offerLayout(true);
    else {
      offer(this.encoding, true);
      this.encoding.options[0].textContent = 'Choose…';
    }
  }

  /** Shows what the empty fields stand for. `heights` are those of a file that has a scale of its own. */
  showAssumed(spacing: number, heights?: Range): void {
    this.spacing.placeholder = String(Number(spacing.toPrecision(4)));
    if (this.value().range) return;
    this.ends = heights ? { min: Math.floor(heights.min), max: Math.ceil(heights.max) } : UNSCALED_RANGE;
    const labels = heights ? ['Lowest (m)', 'Highest (m)'] : ['Black (m)', 'White (m)'];
    for (const [index, field] of [this.min, this.max].entries()) {
      field.placeholder = String(index ? this.ends.max : this.ends.min);
      field.ariaLabel = labels[index];
      field.previousElementSibling?.replaceChildren(labels[index]);
    }
  }

  setNoData(value: number): void {
    this.noData.value = String(value);
    this.repairs.open = true;
  }

  value(): ReadOptions {
    const chosen = <Value>({ disabled, value }: HTMLSelectElement): Value | undefined =>
      disabled || !value ? undefined : (value as Value);
    const [across, down, min, max] = [this.columns, this.rows, this.min, this.max].map(numberIn);
    return {
      encoding: chosen(this.encoding),
      size: across ? [across, down ?? across] : undefined,
      sample: chosen(this.sample),
      byteOrder: chosen(this.byteOrder),
      flip: this.order.value === 'flip' || undefined,
      range: (min ?? max) === undefined ? undefined : { min: min ?? this.ends.min, max: max ?? this.ends.max },
      spacing: numberIn(this.spacing),
      noData: numberIn(this.noData),
      despike: this.despike.checked || undefined,
      deterrace: this.deterrace.checked || undefined,
    };
  }

  private offerLayout(offered: boolean): void {
    for (const control of [this.columns, this.rows, this.sample, this.byteOrder]) offer(control, offered);
  }

  private checkRange(): void {
    const { min, max } = this.value().range ?? UNSCALED_RANGE;
    const [low, high] = [this.min, this.max].map(({ ariaLabel }) => ariaLabel?.replace(' (m)', ''));
    this.max.setCustomValidity(min < max ? '' : `${high} must be above ${low}.`);
  }
}

function rowsOf(controls: Record<string, HTMLElement>): HTMLElement {
  return el('div', { className: 'rows' }, ...Object.entries(controls).map(([label, control]) => row(label, control)));
}
