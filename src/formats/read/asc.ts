// The ESRI ASCII grid: a header of keys and values, then metres as text, north row first.
import { InputError } from '../../params/input-error.ts';
import { cellFromDegrees } from './degrees.ts';
import { checkSize, cutShort, METRES, type StoredRaster } from './raster.ts';
import { Words } from './words.ts';

const KEY = /^(ncols|nrows|[xy]llc(orner|enter|entre)|cellsize|d[xy]|nodata(_value)?)$/;
const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)([ed][+-]?\d+)?$/i;
/** Windows programs print these as -nan(ind), 1.#QNAN or -1.#IND00. */
const NOT_A_NUMBER = /^([+-]?(nan[qs]?(\(\w*\))?|inf|infinity|1[.,]#[a-z]+\d*(e[+-]\d+)?)|na|null|\*)$/i;
const DEFAULT_NO_DATA = -9999;

/** The format has no units. Cells smaller than this, placed within the bounds of the globe, are in degrees. */
const MAX_CELL_IN_DEGREES = 0.1;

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
  return { format: 'ESRI ASCII grid', width, height, channels: 1, samples, unit: METRES, noData, ...place };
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
  const text = words.text();
  if (NUMBER.test(text)) return Number(text.replace(',', '.').replace(/d/i, 'e'));
  if (NOT_A_NUMBER.test(text)) return Number.NaN;
  throw words.unexpected(expected);
}

function placeOf(header: Header, rows: number): Pick<StoredRaster, 'cell' | 'notices'> {
  const x = header.dx ?? header.cellsize;
  if (x === undefined) return {};
  const cell = { x, y: header.dy ?? header.cellsize ?? x };
  const west = header.xllcorner ?? header.xllcenter ?? header.xllcentre ?? 0;
  const south = header.yllcorner ?? (header.yllcenter ?? header.yllcentre ?? cell.y / 2) - cell.y / 2;
  const latitude = south + (rows * cell.y) / 2;
  const onGlobe = Math.abs(west) <= 360 && Math.abs(south) < 91 && Math.abs(latitude) < 90;
  // A survey of a small site starts at 0, 0 and has cells of centimetres.
  const local = Math.abs(west) + Math.abs(south) <= x && x >= 0.01;
  if (x >= MAX_CELL_IN_DEGREES || !onGlobe || local) return { cell };
  return { cell: cellFromDegrees(cell, latitude), notices: [`The cell size of ${x} was read as degrees.`] };
}
