// The chunks are written here because fast-png's encoder filters no rows: it takes several times as long, for a larger file.
import { strToU8, zlibSync } from 'fflate';
import type { Recipe } from '../recipe/schema.ts';
import type { Range } from '../terrain/heightfield.ts';
import { crc32 } from './crc32.ts';
import type { Bytes } from './export-options.ts';
import type { Raster } from './write/raster.ts';

export const RECIPE_KEYWORD = 'meteor-garden-recipe';
export const RANGE_KEYWORD = 'meteor-garden-range';
const MAP_KEYWORD = 'meteor-garden-map';

const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
/** By the number of channels, from 1. */
const COLOUR_TYPES = [0, 4, 2, 6];
const UP_FILTER = 2;

export interface PngText {
  recipe?: Recipe;
  /** The heights of black and white. */
  range?: Range;
  /** What a map shows, and its scale. */
  map?: string;
}

/** A PNG of 8 or 16 bits. */
export function encodePng(raster: Raster, { recipe, range, map }: PngText = {}): Bytes {
  const { width, height, channels, samples } = raster;
  const header = new Uint8Array(13);
  header.set([8 * samples.BYTES_PER_ELEMENT, COLOUR_TYPES[channels - 1]], 8);
  new DataView(header.buffer).setUint32(0, width);
  new DataView(header.buffer).setUint32(4, height);
  const texts = Object.entries({
    [RECIPE_KEYWORD]: recipe,
    [RANGE_KEYWORD]: range && { min: range.min, max: range.max },
    [MAP_KEYWORD]: map,
  }).filter(([, value]) => value);
  return fileOf([
    ['IHDR', header],
    ['IDAT', zlibSync(filteredRows(raster), { level: 1, mem: 4 })],
    ...texts.map(([keyword, value]): Chunk => ['tEXt', strToU8(`${keyword}\0${asciiJson(value)}`)]),
    ['IEND', new Uint8Array()],
  ]);
}

type Chunk = [type: string, data: Uint8Array];

function fileOf(chunks: Chunk[]): Bytes {
  const bytes = new Uint8Array(chunks.reduce((sum, [, data]) => sum + 12 + data.length, SIGNATURE.length));
  const view = new DataView(bytes.buffer);
  bytes.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [type, data] of chunks) {
    const end = at + 8 + data.length;
    view.setUint32(at, data.length);
    bytes.set(strToU8(type), at + 4);
    bytes.set(data, at + 8);
    view.setUint32(end, crc32(bytes.subarray(at + 4, end)));
    at = end + 4;
  }
  return bytes;
}

/** Each byte less the one above it, big-endian. On terrain this packs as well as the costlier filters do. */
function filteredRows({ width, height, channels, samples }: Raster): Uint8Array {
  const length = width * channels;
  const pitch = 1 + length * samples.BYTES_PER_ELEMENT;
  const rows = new Uint8Array(pitch * height);
  const subtract = samples.BYTES_PER_ELEMENT === 1 ? subtractBytes : subtractPairs;
  let above = samples.slice(0, length).fill(0) as Raster['samples'];
  for (let y = 0; y < height; y++) {
    const row = samples.subarray(y * length, (y + 1) * length);
    rows[y * pitch] = UP_FILTER;
    subtract(row, above, rows, y * pitch + 1);
    above = row;
  }
  return rows;
}

function subtractBytes(row: ArrayLike<number>, above: ArrayLike<number>, into: Uint8Array, start: number): void {
  for (let i = 0; i < row.length; i++) into[start + i] = row[i] - above[i];
}

function subtractPairs(row: ArrayLike<number>, above: ArrayLike<number>, into: Uint8Array, start: number): void {
  for (let i = 0, at = start; i < row.length; i++, at += 2) {
    into[at] = (row[i] >> 8) - (above[i] >> 8);
    into[at + 1] = row[i] - above[i];
  }
}

/** A tEXt chunk is Latin-1, which readers decode in different ways. They agree on ASCII. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
