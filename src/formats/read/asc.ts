// The ESRI ASCII grid: a header of keys and values, then metres as text, north row first.
import { InputError } from '../../params/input-error.ts';
import { numberIn } from './numbers.ts';
import type { Place } from './place.ts';
import { checkSize, cutShort, METRES, type StoredRaster } from './raster.ts';
import { Words } from './words.ts';

const KEY = /^(ncols|nrows|[xy]llc(orner|enter|entre)|cellsize|d[xy]|nodata(_value)?)$/;
const DEFAULT_NO_DATA = -9999;

type Header = Record<string, number | undefined>;

export function readAsc(file: Uint8Array): StoredRaster {
  const words = new Words(file);
  const header = readHeader(words);
  const { ncols: width, nrows: height } = header;
  if (width === undefined || height === undefined) {
    throw new InputError(`The grid's header has no ${width === undefined ? 'ncols' : 'nrows'}`);
  }
  checkSize(width, height);
  const count = width * height;
  if (words.bytes.length - words.at < 2 * count - 1) throw cutShort('grid', `it has no room for ${count} samples`);
  const samples = new Float32Array(count);
  for (let i = 0; i < count; i++) {
    if (!words.next()) throw cutShort('grid', `it has ${i} of ${count} samples`);
    samples[i] = numberAt(words, 'a height');
  }
  if (words.next()) throw words.unexpected(`the end of the header's ${width} × ${height} samples`);
  const noData = Math.fround(header.nodata_value ?? header.nodata ?? DEFAULT_NO_DATA);
  const place = placeOf(header, height);
  return { format: 'ESRI ASCII grid', width, height, channels: 1, samples, unit: METRES, noData, place };
}

function readHeader(words: Words): Header {
  const header: Header = {};
  while (words.next()) {
    const key = words.text().toLowerCase();
    if (!KEY.test(key)) break;
    if (!words.next()) throw cutShort('grid', `its ${key} has no value`);
    header[key] = numberAt(words, `the value of ${key}`);
  }
  words.back();
  return header;
}

function numberAt(words: Words, expected: string): number {
  const plain = words.decimal();
  if (!Number.isNaN(plain)) return plain;
  const value = numberIn(words.text());
  if (value === undefined) throw words.unexpected(expected);
  return value;
}

function placeOf(header: Header, rows: number): Place | undefined {
  const x = header.dx ?? header.cellsize;
  if (x === undefined) return undefined;
  const y = header.dy ?? header.cellsize ?? x;
  const west = header.xllcorner ?? (header.xllcenter ?? header.xllcentre ?? x / 2) - x / 2;
  const south = header.yllcorner ?? (header.yllcenter ?? header.yllcentre ?? y / 2) - y / 2;
  return { west, north: south + rows * y, cell: { x, y } };
}
