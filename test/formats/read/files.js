// Builds small files byte by byte, without the product's code.
import { crc32, deflateSync } from 'node:zlib';
import { readHeightmap } from '../../../src/index.ts';

export const bytesOf = (...parts) =>
  Buffer.concat(parts.map((part) => Buffer.from(part.buffer && !Buffer.isBuffer(part) ? part.buffer : part)));

export async function heightsIn(bytes, name, options) {
  return [...(await readHeightmap(bytesOf(bytes), name, options)).field.heights];
}

const bigEndian = (...words) => bytesOf(Uint32Array.from(words)).swap32();

const ADAM7 = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

/** `pixel(x, y)` gives a pixel's stored channels. `chunks` go before the pixels. */
export function png({ width, height, depth = 8, type = 0, interlaced = false, chunks = [], rows = height }, pixel) {
  const lines = [];
  for (const pass of interlaced ? '1234567' : '1') {
    for (let y = 0; y < rows; y++) {
      const columns = [...Array(width).keys()].filter((x) => !interlaced || ADAM7[y % 8][x % 8] === pass);
      const bits = columns.flatMap((x) => pixel(x, y)).map((level) => level.toString(2).padStart(depth, '0'));
      const bytes = bits.join('').match(/.{1,8}/g);
      if (bytes) lines.push([0, ...bytes.map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2))]);
    }
  }
  const header = bytesOf(bigEndian(width, height), [depth, type, 0, 0, +interlaced]);
  const all = [['IHDR', header], ...chunks, ['IDAT', deflateSync(bytesOf(...lines))], ['IEND', []]];
  const framed = all.map(([name, data]) =>
    bytesOf(bigEndian(data.length), name, data, bigEndian(crc32(bytesOf(name, data)))),
  );
  return bytesOf([0x89], 'PNG\r\n\x1a\n', ...framed);
}

/**
 * One strip. `tags` holds text, a Float64Array, a Uint32Array or a list of shorts under each tag's number.
 * `mask` is a second image, of one bit a pixel unless `maskTags` say otherwise.
 */
export function tiff(width, height, samples, tags = {}, { big = false, pack = (strip) => strip, mask, maskTags } = {}) {
  const ordered = (values) => {
    const bytes = bytesOf(values);
    return big && values.BYTES_PER_ELEMENT > 1 ? bytes[`swap${8 * values.BYTES_PER_ELEMENT}`]() : bytes;
  };
  const short = (...values) => ordered(Uint16Array.from(values));
  const long = (value) => ordered(Uint32Array.of(value));
  const strip = pack(ordered(samples));
  let body = bytesOf(strip, mask ?? []);
  const directory = (given) => {
    const all = Object.entries(given).filter(([, value]) => value !== undefined);
    const entries = all.map(([tag, value]) => {
      const [type, data] =
        typeof value === 'string'
          ? [2, bytesOf(value, [0])]
          : Array.isArray(value)
            ? [3, short(...value)]
            : [value instanceof Uint32Array ? 4 : 12, ordered(value)];
      const field = data.length > 4 ? long(8 + body.length) : bytesOf(data, [0, 0, 0]).subarray(0, 4);
      body = bytesOf(body, data);
      return bytesOf(short(+tag, type), long(type === 2 ? data.length : value.length), field);
    });
    return bytesOf(short(all.length), ...entries);
  };
  const format = { F: 3, I: 2, U: 1 }[samples.constructor.name[0]];
  const basics = { 256: [width], 257: [height], 258: [8 * samples.BYTES_PER_ELEMENT], 259: [1], 262: [1], 273: [8] };
  const first = directory({
    ...basics,
    277: [1],
    278: [height],
    279: Uint32Array.of(strip.length),
    339: [format],
    ...tags,
  });
  const second =
    mask &&
    directory({ ...basics, 254: [4], 258: [1], 262: [4], 273: [8 + strip.length], 279: [mask.length], ...maskTags });
  const later = second ? [long(8 + body.length + first.length + 4), second] : [];
  return bytesOf(big ? 'MM' : 'II', short(42), long(8 + body.length), body, first, ...later, long(0));
}

/** The tags of a GeoTIFF. `keys` holds a code or a text under each key's number. */
export function placed(keys, { cell = 10, west = 500_000, north = 4_500_000, zScale = 0, zOffset = 0 } = {}) {
  let text = '';
  const entries = Object.entries(keys).flatMap(([key, value]) => {
    if (typeof value === 'number') return [+key, 0, 1, value];
    text += `${value}|`;
    return [+key, 34737, value.length + 1, text.length - value.length - 1];
  });
  return {
    33550: Float64Array.of(cell, cell, zScale),
    33922: Float64Array.of(0, 0, 0, west, north, zOffset),
    34735: [1, 1, 1, entries.length / 4, ...entries],
    34737: text || undefined,
  };
}

/** Floats, the same in each of the named channels. `pack` compresses a row. */
export function exr(width, height, heights, names = ['Y'], { compression = 0, pack = (row) => row } = {}) {
  const ints = (...values) => bytesOf(Int32Array.from(values));
  const attribute = (name, type, data) => bytesOf(`${name}\0${type}\0`, ints(data.length), data);
  const header = bytesOf(
    ints(20000630, 2),
    attribute('channels', 'chlist', bytesOf(...names.map((name) => bytesOf(`${name}\0`, ints(2, 0, 1, 1))), [0])),
    attribute('compression', 'compression', [compression]),
    attribute('dataWindow', 'box2i', ints(0, 0, width - 1, height - 1)),
    attribute('lineOrder', 'lineOrder', [0]),
    [0],
  );
  const rows = Array.from({ length: Math.min(height, heights.length / width) }, (_, y) => {
    const row = Float32Array.from(heights.slice(y * width, (y + 1) * width));
    const block = pack(bytesOf(...names.map(() => row)));
    return bytesOf(ints(y, block.length), block);
  });
  const table = rows.map((row, y) => ints(header.length + 8 * height + y * row.length, 0));
  return bytesOf(header, ...table, ...rows);
}
