import type { ReadOptions } from '../../formats/read/heightmap.ts';
import { el } from '../page/dom.ts';
import { buttonRow, openDialog } from './dialog.ts';
import { dialogForm, numberField, numberIn, offer, row, select, sendButton } from './form.ts';

const QUESTIONS = {
  encoding: 'is in colour, and colours can hold heights in several ways. Which does it use?',
  layout: 'has no header, and its length does not tell its shape. What does it hold?',
  other: 'is read as set here. An empty field leaves it to the file.',
};

export function askHowToRead(
  fileName: string,
  asks: keyof typeof QUESTIONS,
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
  );
  const headerless = asks === 'layout' || /\.(raw|r8|r16|r32)$/i.test(fileName);
  for (const control of [width, height, sample, byteOrder]) offer(control, headerless);
  offer(encoding, asks === 'encoding' || /\.(png|tiff?|ppm|pnm|exr)$/i.test(fileName));

  const chosen = <Value>({ disabled, value }: HTMLSelectElement): Value | undefined =>
    disabled || !value ? undefined : (value as Value);
  const question = el('p', {}, el('strong', {}, fileName), ` ${QUESTIONS[asks]}`);
  const form = dialogForm([question, fields, buttonRow(sendButton('Import'))], () => {
    const [across, down, black, white] = [width, height, min, max].map(numberIn);
    onAnswer({
      encoding: chosen(encoding),
      size: across ? [across, down ?? across] : undefined,
      sample: chosen(sample),
      byteOrder: chosen(byteOrder),
      flip: rows.value === 'flip' || undefined,
      range: (black ?? white) === undefined ? undefined : { min: black ?? 0, max: white ?? 255 },
      spacing: numberIn(spacing),
    });
  });
  openDialog('Import a heightmap', [form]);
}
