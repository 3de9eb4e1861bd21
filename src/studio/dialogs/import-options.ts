import { type ReadOptions, UNSCALED_RANGE } from '../../formats/read/options.ts';
import { el } from '../page/dom.ts';
import { inStudioWords } from '../page/studio-words.ts';
import { buttonRow, openDialog } from './dialog.ts';
import { dialogForm, numberField, numberIn, offer, row, select, sendButton } from './form.ts';

const QUESTIONS = {
  encoding: 'is in colour, and colours can hold heights in several ways. Which does it use?',
  layout: 'has no header to tell its shape. What does it hold?',
  other: 'is read as set here. An empty field leaves it to the file.',
};

export interface Question {
  asks: keyof typeof QUESTIONS;
  /** Why the file could not be read. */
  reason?: string;
  /** The earlier answers, which the fields start from. */
  answers?: ReadOptions;
  /** The heightmap is stretched over a map, so its own spacing has no effect. */
  stretched?: boolean;
}

export function askHowToRead(
  fileName: string,
  { asks, reason, answers, stretched }: Question,
  onAnswer: (options: ReadOptions) => void,
): void {
  const encoding = select({
    ...(asks !== 'encoding' && { '': 'Automatic' }),
    luminance: 'Brightness is height',
    terrarium: 'Terrarium tile',
    'terrain-rgb': 'Terrain-RGB tile (Mapbox)',
  });
  const [width, height] = [0, 1].map(() => numberField({ min: '2', step: '1', required: asks === 'layout' }));
  const sample = select({
    '': 'Automatic',
    uint8: '8 bits',
    uint16: '16 bits',
    int16: '16 bits, signed',
    float32: '32-bit float',
  });
  const byteOrder = select({ '': 'Automatic', little: 'Little-endian (Windows)', big: 'Big-endian (Mac)' });
  const rows = select({ '': 'North first', flip: 'South first (Unity)' });
  const [min, max, spacing] = [numberField(), numberField(), numberField({ min: '0.000001' })];
  const noData = numberField();
  const spikes = select({ '': 'Keep', on: 'Remove' });
  const terraces = select({ '': 'Keep', on: 'Smooth' });
  const checkRange = (): void => {
    const rising = (numberIn(min) ?? UNSCALED_RANGE.min) < (numberIn(max) ?? UNSCALED_RANGE.max);
    max.setCustomValidity(rising ? '' : 'White must be higher than black.');
  };
  for (const end of [min, max]) end.addEventListener('input', checkRange);
  const fields = el(
    'div',
    { className: 'rows' },
    row('Colours', encoding),
    row('Width', width),
    row('Height', height),
    row('Samples', sample),
    row('Byte order', byteOrder),
    row('Rows', rows),
    row('Black (m)', min),
    row('White (m)', max),
    row('Spacing (m)', spacing),
    row('No data', noData),
    row('Spikes', spikes),
    row('Terraces', terraces),
  );
  const headerless = asks === 'layout' || Boolean(answers?.size) || /\.(raw|r8|r16|r32)$/i.test(fileName);
  for (const control of [width, height, sample, byteOrder]) offer(control, headerless);
  offer(
    encoding,
    asks === 'encoding' || Boolean(answers?.encoding) || /\.(png|tiff?|ppm|pnm|exr|jpe?g|bmp|tga)$/i.test(fileName),
  );
  offer(spacing, !stretched);
  const earlier: [HTMLInputElement | HTMLSelectElement, string | number | undefined][] = [
    [encoding, answers?.encoding],
    [width, answers?.size?.[0]],
    [height, answers?.size?.[1]],
    [sample, answers?.sample],
    [byteOrder, answers?.byteOrder],
    [rows, answers?.flip ? 'flip' : undefined],
    [min, answers?.range?.min],
    [max, answers?.range?.max],
    [spacing, answers?.spacing],
    [noData, answers?.noData],
    [spikes, answers?.despike ? 'on' : undefined],
    [terraces, answers?.deterrace ? 'on' : undefined],
  ];
  for (const [control, value] of earlier) if (value !== undefined) control.value = String(value);

  const chosen = <Value>({ disabled, value }: HTMLSelectElement): Value | undefined =>
    disabled || !value ? undefined : (value as Value);
  const question = el('p', {}, el('strong', {}, fileName), ` ${QUESTIONS[asks]}`);
  // The question about colours is its own reason.
  const fault =
    reason && asks !== 'encoding' ? [el('p', { className: 'warning', role: 'alert' }, inStudioWords(reason))] : [];
  const form = dialogForm([question, ...fault, fields, buttonRow(sendButton('Import'))], () => {
    const [across, down, black, white] = [width, height, min, max].map(numberIn);
    onAnswer({
      encoding: chosen(encoding),
      size: across ? [across, down ?? across] : undefined,
      sample: chosen(sample),
      byteOrder: chosen(byteOrder),
      flip: rows.value === 'flip' || undefined,
      range:
        (black ?? white) === undefined
          ? undefined
          : { min: black ?? UNSCALED_RANGE.min, max: white ?? UNSCALED_RANGE.max },
      spacing: numberIn(spacing),
      noData: numberIn(noData),
      despike: spikes.value === 'on' || undefined,
      deterrace: terraces.value === 'on' || undefined,
    });
  });
  openDialog('Import a heightmap', [form]);
}
