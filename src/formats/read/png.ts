// Gamma and profiles alter nothing: a pixel is the number that the file stores.
import { type DecodedPng, decode } from 'fast-png';
import { InputError } from '../../params/input-error.ts';
import { inflatedLength, joined } from '../../recipe/inflate.ts';
import { MAX_RECIPE_BYTES, recipeFromJson } from '../../recipe/json.ts';
import { gridOfRecipe } from '../../recipe/schema.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { RANGE_KEYWORD, RECIPE_KEYWORD } from '../png.ts';
import { type Chunk, chunksOf, pngText, SIGNATURE_BYTES } from '../png-text.ts';
import { type Cell, checkSize, cutShort, type StoredRaster, throughPalette, undecodable, viewOf } from './raster.ts';

const COLOUR_TYPES: Record<number, { name: string; channels: number; depths: number[] }> = {
  0: { name: 'grey', channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { name: 'RGB', channels: 3, depths: [8, 16] },
  3: { name: 'palette', channels: 1, depths: [1, 2, 4, 8] },
  4: { name: 'grey and alpha', channels: 2, depths: [8, 16] },
  6: { name: 'RGBA', channels: 4, depths: [8, 16] },
};

/** fast-png is given no others: it throws on a faulty profile or transparency, which viewers pass over. */
const IMAGE_CHUNKS = ['IHDR', 'PLTE', 'IDAT'];
const END_CHUNK = Uint8Array.of(0, 0, 0, 0, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82);

interface Header {
  width: number;
  height: number;
  depth: number;
  type: (typeof COLOUR_TYPES)[number];
  interlaced: boolean;
}

export function readPng(png: Uint8Array): StoredRaster {
  const all = [...chunksOf(png)];
  const chunks = all.filter(({ type }) => IMAGE_CHUNKS.includes(type));
  const header = headerOf(chunks);
  const { width, height, depth, type } = header;
  checkPixelBytes(chunks, header);
  const decoded = decodePng(joined([png.subarray(0, SIGNATURE_BYTES), ...chunks.map(({ whole }) => whole), END_CHUNK]));
  const channels = type.channels < 3 ? 1 : 3;
  const samples = samplesOf(decoded, channels);
  const format = `PNG, ${depth}-bit ${type.name}`;
  const transparent = transparentIn(decoded, samples, header, all.find((chunk) => chunk.type === 'tRNS')?.data);
  const image = { format, width, height, transparent, range: rangeIn(png), cell: cellIn(png, width) };
  if (type.name !== 'palette') return { ...image, channels, samples, white: (1 << depth) - 1 };
  const colours = Uint8Array.from(decoded.palette?.flat() ?? []);
  return { ...image, channels: 3, samples: throughPalette(samples, colours), white: 255 };
}

function headerOf(chunks: Chunk[]): Header {
  const headers = chunks.filter(({ type }) => type === 'IHDR');
  if (headers.length !== 1 || headers[0].data.length !== 13) throw damaged('it must have one header');
  const [{ data, intact }] = headers;
  const [width, height] = [0, 4].map((at) => viewOf(data).getUint32(at));
  checkSize(width, height);
  const [depth, colourType, , , interlacing] = data.subarray(8);
  const type = COLOUR_TYPES[colourType];
  if (!intact() || !type?.depths.includes(depth)) throw damaged('its header is not valid');
  const interlaced = interlacing === 1;
  if (interlaced && depth < 8) {
    throw new InputError('An interlaced PNG below 8 bits is not supported. Save it without interlacing, or at 8 bits.');
  }
  return { width, height, depth, type, interlaced };
}

/** fast-png unpacks without limit and pads a short row with black, so the pixels must first fit the header. */
function checkPixelBytes(chunks: Chunk[], header: Header): void {
  const { width, height, depth, type } = header;
  const broken = chunks.find(({ intact }) => !intact());
  if (broken) throw damaged(`the checksum of its ${broken.type} chunk is wrong`);
  const packed = joined(chunks.flatMap(({ type, data }) => (type === 'IDAT' ? [data] : [])));
  // Each stored row starts with a byte that names its filter.
  const expected = height * Math.ceil((width * type.channels * depth) / 8) + storedRows(header);
  const length = inflatedLength(packed, expected, "The PNG's image");
  if (length < expected) throw cutShort('PNG', `it has too few pixels for ${width} × ${height}`);
  if (length > expected) throw damaged(`it holds more than its ${width} × ${height} pixels`);
}

function storedRows({ width, height, interlaced }: Header): number {
  if (!interlaced) return height;
  const rows = (top: number, step: number): number => Math.ceil((height - top) / step);
  // The seven passes. The second starts at column 4 and the fourth at column 2, which a narrow image lacks.
  return rows(0, 8) * (width > 4 ? 2 : 1) + rows(4, 8) + (width > 2 ? rows(0, 4) : 0) + rows(2, 4) + height;
}

function decodePng(png: Uint8Array): DecodedPng {
  try {
    return decode(png);
  } catch (error) {
    throw undecodable('PNG', error);
  }
}

/** The first `kept` channels of each pixel, one number each. Below 8 bits, fast-png leaves the rows packed. */
function samplesOf({ width, height, depth, channels, data }: DecodedPng, kept: number): ArrayLike<number> {
  if (depth >= 8 && channels === kept) return data;
  const samples = new (depth === 16 ? Uint16Array : Uint8Array)(width * height * kept);
  if (depth >= 8) return samples.map((_, i) => data[i + Math.floor(i / kept)]);
  const rowBytes = data.length / height;
  return samples.map((_, i) => {
    const bit = (i % width) * depth;
    return (data[Math.floor(i / width) * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  });
}

/** From the alpha channel, or else from `key`: the alphas of a palette, or the one colour that is transparent. */
function transparentIn(
  { data, channels }: DecodedPng,
  samples: ArrayLike<number>,
  { width, height, type }: Header,
  key?: Uint8Array,
): Uint8Array | undefined {
  const where = (test: (pixel: number) => boolean): Uint8Array =>
    new Uint8Array(width * height).map((_, pixel) => Number(test(pixel)));
  if (type.channels % 2 === 0) return where((pixel) => data[(pixel + 1) * channels - 1] === 0);
  if (key && type.name === 'palette') return where((pixel) => key[samples[pixel]] === 0);
  if (key?.length !== 2 * type.channels) return undefined;
  const colour = Array.from({ length: type.channels }, (_, channel) => viewOf(key).getUint16(2 * channel));
  return where((pixel) => colour.every((level, channel) => samples[pixel * colour.length + channel] === level));
}

function rangeIn(png: Uint8Array): Range | undefined {
  const text = pngText(png, RANGE_KEYWORD, 1000);
  if (text === undefined) return undefined;
  try {
    const { min, max } = JSON.parse(text);
    if ([min, max].every((end) => typeof end === 'number' && Math.abs(end) < 1e30) && min <= max) return { min, max };
  } catch {
    // Refused below, like any other wrong range.
  }
  throw damaged('its height range is not valid');
}

/** The spacing of the recipe that made the image, unless the image has been cut or resized since. */
function cellIn(png: Uint8Array, width: number): Cell | undefined {
  try {
    const grid = gridOfRecipe(recipeFromJson(pngText(png, RECIPE_KEYWORD, MAX_RECIPE_BYTES) ?? ''));
    return grid.width === width ? { x: grid.spacing, y: grid.spacing } : undefined;
  } catch {
    // The pixels are good without a recipe.
    return undefined;
  }
}

function damaged(reason: string): InputError {
  return new InputError(`The PNG is damaged: ${reason}`);
}
