// What each format's reader gives: the file's own numbers, and what the file says that they mean.

import { InputError, messageOf } from '../../params/input-error.ts';
import { MAX_SIZE, type Range, type Size } from '../../terrain/heightfield.ts';
import type { Place } from './place.ts';

/** Room for the largest map as uncompressed floats, and for most as text. */
export const MAX_FILE_BYTES = 512_000_000;

/** Samples a side of a file that is read in parts. */
export const MAX_STREAMED_SIZE = 50_000;

/** Metres on the ground between columns and between rows. */
export interface Cell {
  x: number;
  y: number;
}

export interface StoredRaster {
  /** The format in words, as in "PNG, 16-bit grey". */
  format: string;
  width: number;
  height: number;
  /** One number a sample, or red, green and blue. */
  channels: 1 | 3;
  samples: ArrayLike<number>;
  /** Where the file is read in parts, this gives them, and `samples` is empty. */
  stream?: RowStream;
  /** The highest level of an integer image. */
  white?: number;
  /** Metres are sample × scale + offset. An image that does not say has none. */
  unit?: { scale: number; offset: number };
  /** The metres of black and white, where an image states them. */
  range?: Range;
  noData?: number;
  /** 1 for each sample that the file's mask leaves out. */
  masked?: Uint8Array;
  /** 1 for each pixel with an alpha of 0. That is a void where the samples have a `unit`, but not in a mere picture. */
  transparent?: Uint8Array;
  cell?: Cell;
  /** Absent where the file gives none, or the grid is rotated. */
  place?: Place;
  southFirst?: boolean;
  eastFirst?: boolean;
  notices?: string[];
}

export type RasterHeader = Omit<StoredRaster, 'samples' | 'stream' | 'masked' | 'transparent'>;

/** The same columns of some rows. */
export interface Swath {
  left: number;
  width: number;
  rows: number[];
}

export interface RowStream {
  /** Smaller copies of the whole image, largest first. They are the levels from 1 on. */
  overviews: Size[];
  /** Each row as a raster of its own, which is valid until the next is asked for. */
  rows(swath: Swath, level: number): AsyncGenerator<StoredRaster, void>;
}

export const METRES = { scale: 1, offset: 0 };

/** Every reader calls this before it allocates. */
export function checkSize(width: number, height: number, limit = MAX_SIZE): void {
  if (width > limit || height > limit) {
    const inParts = limit > MAX_SIZE ? `, or ${limit} for a file that is read with --crop or --size` : '';
    throw new InputError(
      `The size ${width} × ${height} is too large: the limit is ${MAX_SIZE} samples a side${inParts}`,
    );
  }
  if (![width, height].every((side) => Number.isInteger(side) && side >= 2)) {
    throw new InputError(`The size ${width} × ${height} is not valid: a heightmap has at least 2 × 2 samples`);
  }
}

export function checkFileLength(length: number): void {
  if (length > MAX_FILE_BYTES) throw new InputError(`A file may be ${MAX_FILE_BYTES / 1e6} MB at most`);
}

export function cutShort(format: string, detail: string): InputError {
  return new InputError(`The ${format} is cut short (truncated): ${detail}`);
}

/** Words what a decoding library threw for the user. Some throw bare strings. */
export function undecodable(format: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const reason = messageOf(error).slice(0, 120);
  return new InputError(`The ${format} is damaged, cut short or of a kind that cannot be read (${reason})`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function zerosIn(values: ArrayLike<number>): Uint8Array {
  const zeros = new Uint8Array(values.length);
  for (let i = 0; i < values.length; i++) if (values[i] === 0) zeros[i] = 1;
  return zeros;
}

/** Red, green and blue for each index. `colours` holds the three for each entry in turn. */
export function throughPalette(indices: ArrayLike<number>, colours: Uint8Array | Uint16Array): ArrayLike<number> {
  const rgb = colours instanceof Uint8Array ? new Uint8Array(indices.length * 3) : new Uint16Array(indices.length * 3);
  for (let i = 0; i < indices.length; i++) {
    const entry = indices[i] * 3;
    if (entry + 3 > colours.length) throw new InputError('The image is damaged: a pixel lies outside its palette');
    for (let channel = 0; channel < 3; channel++) rgb[i * 3 + channel] = colours[entry + channel];
  }
  return rgb;
}
