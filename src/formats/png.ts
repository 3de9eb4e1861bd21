// The chunks are written here because fast-png's encoder filters no rows: it takes several times as long, for a larger file.
import { strToU8 } from 'fflate';
import type { Recipe } from '../recipe/schema.ts';
import type { Range } from '../terrain/heightfield.ts';
import { crc32 } from './crc32.ts';
import type { Bytes } from './export-options.ts';
import { cutStrip, type PackedStrip, packStrip, stripRowsOf, zlibPieces } from './png-strips.ts';
import type { Raster } from './write/raster.ts';

export const RECIPE_KEYWORD = 'meteor-garden-recipe';
export const RANGE_KEYWORD = 'meteor-garden-range';
const MAP_KEYWORD = 'meteor-garden-map';

const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
/** By the number of channels, from 1. */
const COLOUR_TYPES = [0, 4, 2, 6];

export interface PngText {
  recipe?: Recipe;
  /** The heights of black and white. */
  range?: Range;
  /** What a map shows, and its scale. */
  map?: string;
}

/** A PNG of 8 or 16 bits. */
export function encodePng(raster: Raster, text?: PngText): Bytes {
  return pngOfStrips(
    raster,
    stripRowsOf(raster).map((rows) => packStrip(cutStrip(raster, rows))),
    text,
  );
}

export function pngOfStrips(raster: Raster, strips: PackedStrip[], { recipe, range, map }: PngText = {}): Bytes {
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
    ['IDAT', ...zlibPieces(strips)],
    ...texts.map(([keyword, value]): Chunk => ['tEXt', strToU8(`${keyword}\0${asciiJson(value)}`)]),
    ['IEND'],
  ]);
}

type Chunk = [type: string, ...pieces: Uint8Array[]];

function fileOf(chunks: Chunk[]): Bytes {
  const lengths = chunks.map(([, ...pieces]) => pieces.reduce((sum, { length }) => sum + length, 0));
  const bytes = new Uint8Array(lengths.reduce((sum, length) => sum + 12 + length, SIGNATURE.length));
  const view = new DataView(bytes.buffer);
  bytes.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [k, [type, ...pieces]] of chunks.entries()) {
    view.setUint32(at, lengths[k]);
    let end = at + 4;
    for (const piece of [strToU8(type), ...pieces]) {
      bytes.set(piece, end);
      end += piece.length;
    }
    view.setUint32(end, crc32(bytes.subarray(at + 4, end)));
    at = end + 4;
  }
  return bytes;
}

/** A tEXt chunk is Latin-1, which readers decode in different ways. They agree on ASCII. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
