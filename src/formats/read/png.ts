// Gamma and profiles alter nothing: a pixel is the number that the file stores.
import { type DecodedPng, decode } from 'fast-png';
import { strToU8, unzlibSync, zlibSync } from 'fflate';
import { InputError } from '../../params/input-error.ts';
import { inflatedLength, joined } from '../../recipe/inflate.ts';
import { MAX_RECIPE_BYTES, recipeFromJson } from '../../recipe/json.ts';
import { gridOfRecipe } from '../../recipe/schema.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { RANGE_KEYWORD, RECIPE_KEYWORD } from '../png.ts';
import { type Chunk, chunksOf, pngText, SIGNATURE_BYTES } from '../png-text.ts';
import { type Pass, passesOf } from './png-passes.ts';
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
  const passes = passesOf(width, height, type.channels * depth, header.interlaced);
  const packed = checkedPixels(chunks, header, passes);
  const signature = png.subarray(0, SIGNATURE_BYTES);
  const decoded =
    header.interlaced && depth < 8
      ? decodeByPasses(signature, chunks, header, passes, unzlibSync(packed))
      : decodePng([signature, ...chunks.map(({ whole }) => whole)]);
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
  return { width, height, depth, type, interlaced: interlacing === 1 };
}

/** fast-png unpacks without limit and pads a short row with black, so the pixels must first fit the header. */
function checkedPixels(chunks: Chunk[], { width, height }: Header, passes: Pass[]): Uint8Array {
  const broken = chunks.find(({ intact }) => !intact());
  if (broken) throw damaged(`the checksum of its ${broken.type} chunk is wrong`);
  const packed = joined(chunks.flatMap(({ type, data }) => (type === 'IDAT' ? [data] : [])));
  const expected = passes.reduce((sum, { length }) => sum + length, 0);
  const length = inflatedLength(packed, expected, "The PNG's image");
  if (length < expected) throw cutShort('PNG', `it has too few pixels for ${width} × ${height}`);
  if (length > expected) throw damaged(`it holds more than its ${width} × ${height} pixels`);
  return packed;
}

/** fast-png does not interlace below 8 bits, so it is given each pass as a plain image. Pixels come back a byte each. */
function decodeByPasses(
  signature: Uint8Array,
  chunks: Chunk[],
  { width, height }: Header,
  passes: Pass[],
  rows: Uint8Array,
): DecodedPng {
  const [header] = chunks.filter(({ type }) => type === 'IHDR');
  const palette = chunks.flatMap(({ type, whole }) => (type === 'PLTE' ? [whole] : []));
  const data = new Uint8Array(width * height);
  let at = 0;
  const images = passes.map((pass) => {
    const own = Uint8Array.from(header.data).fill(0, 12);
    viewOf(own).setUint32(0, pass.width);
    viewOf(own).setUint32(4, pass.height);
    const pixels = zlibSync(rows.subarray(at, at + pass.length), { level: 0 });
    at += pass.length;
    const image = decodePng([signature, chunkOf('IHDR', own), ...palette, chunkOf('IDAT', pixels)]);
    const samples = samplesOf(image, 1);
    for (let y = 0, i = 0; y < pass.height; y++) {
      const row = (pass.top + y * pass.down) * width + pass.left;
      for (let x = 0; x < pass.width; x++) data[row + x * pass.across] = samples[i++];
    }
    return image;
  });
  return { ...images[0], width, height, depth: 8, data };
}

/** With no checksum, which fast-png does not look at. */
function chunkOf(type: string, data: Uint8Array): Uint8Array {
  const chunk = joined([new Uint8Array(4), strToU8(type), data, new Uint8Array(4)]);
  viewOf(chunk).setUint32(0, data.length);
  return chunk;
}

function decodePng(parts: Uint8Array[]): DecodedPng {
  try {
    return decode(joined([...parts, END_CHUNK]));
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
