import type { LayerOf } from '../../layers/index.ts';
import { InputError, quote } from '../../params/input-error.ts';
import { unknownOptions } from '../../params/parse.ts';
import { MAX_SIZE, type Range, type Size } from '../../terrain/heightfield.ts';

export const ENCODINGS = ['terrarium', 'terrain-rgb', 'luminance'] as const;
export const SAMPLES = ['uint8', 'uint16', 'int16', 'float32'] as const;
export const BYTE_ORDERS = ['little', 'big'] as const;

/** What is assumed of a file that gives no scale, and of one that gives no spacing. */
export const UNSCALED_RANGE = { min: 0, max: 255 };
export const DEFAULT_EXTENT = 4096;

export type Encoding = (typeof ENCODINGS)[number];
export type Sample = (typeof SAMPLES)[number];

/** In the input's samples, from its north-west corner. */
export interface Crop extends Size {
  x: number;
  y: number;
}

export interface ReadOptions {
  /** How a coloured image holds its heights. */
  encoding?: Encoding;
  /** The metres that black and white stand for. */
  range?: Range;
  /** The width and height of a file with no header. */
  size?: [number, number];
  /** The type of its samples. */
  sample?: Sample;
  /** The order of their bytes. */
  byteOrder?: (typeof BYTE_ORDERS)[number];
  /** The file's first row is the southern one. */
  flip?: boolean;
  /** Metres between samples, whatever the file says. */
  spacing?: number;
  /** Samples of this value, as the file stores it, are voids. */
  noData?: number;
  /** Removes spikes and pits of up to three samples across. */
  despike?: boolean;
  /** Smooths the terraces that rounding to whole levels leaves. */
  deterrace?: boolean;
  /** Only this part is read. */
  crop?: Crop;
  /** A heightmap with more samples a side than this is reduced to them as it is read. */
  maxSize?: number;
}

const NAMES: (keyof ReadOptions)[] = [
  'encoding',
  'range',
  'size',
  'sample',
  'byteOrder',
  'flip',
  'spacing',
  'noData',
  'despike',
  'deterrace',
  'crop',
  'maxSize',
];

/** The options that an `import` layer has on record. */
export function optionsOf(reading: LayerOf<'import'>['reading']): ReadOptions {
  if (!reading) return {};
  const { columns, rows, black, white, flip, despike, deterrace, ...others } = reading;
  return {
    ...others,
    flip: flip || undefined,
    despike: despike || undefined,
    deterrace: deterrace || undefined,
    size: columns && rows ? [columns, rows] : undefined,
    range: black === undefined || white === undefined ? undefined : { min: black, max: white },
  };
}

export function unknownOptionsIn(options: ReadOptions): string[] {
  return unknownOptions(options, NAMES);
}

export function checkReadOptions({ encoding, range, size, sample, byteOrder, spacing, noData }: ReadOptions): void {
  checkChoice('encoding', encoding, ENCODINGS);
  checkChoice('sample', sample, SAMPLES);
  checkChoice('byteOrder', byteOrder, BYTE_ORDERS);
  if (range && !(range.min < range.max && [range.min, range.max].map(Math.fround).every(Number.isFinite))) {
    throw new InputError(`range must have a min below its max, not ${quote(range.min)} and ${quote(range.max)}`);
  }
  if (size !== undefined && !(Array.isArray(size) && size.length === 2)) {
    throw new InputError(`size must be [width, height], not ${quote(size)}`);
  }
  if (noData !== undefined && typeof noData !== 'number')
    throw new InputError(`noData must be a number, not ${quote(noData)}`);
  if (spacing !== undefined && !(Number.isFinite(spacing) && spacing > 0)) {
    throw new InputError(`spacing must be a number above 0, not ${quote(spacing)}`);
  }
}

export function checkWindow({ crop, maxSize }: ReadOptions): void {
  const isWhole = (value: number, least: number): boolean => Number.isInteger(value) && value >= least;
  if (
    crop !== undefined &&
    !(isWhole(crop?.x, 0) && isWhole(crop.y, 0) && isWhole(crop.width, 2) && isWhole(crop.height, 2))
  ) {
    throw new InputError('crop must be whole numbers of samples: an x and y from 0, and a width and height from 2');
  }
  if (maxSize !== undefined && !(isWhole(maxSize, 2) && maxSize <= MAX_SIZE)) {
    throw new InputError(`maxSize must be a whole number from 2 to ${MAX_SIZE}, not ${quote(maxSize)}`);
  }
}

function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value)) {
    throw new InputError(`${name} must be one of ${choices.join(', ')}, not ${quote(value)}`);
  }
}
