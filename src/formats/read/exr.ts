import { strFromU8, strToU8 } from 'fflate';
// The loader is only a decoder, and touches neither DOM nor GPU.
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { InputError } from '../../params/input-error.ts';
import { joined } from '../../recipe/inflate.ts';
import { checkUnpacking } from './exr-blocks.ts';
import { checkSize, cutShort, METRES, type StoredRaster, undecodable, viewOf } from './raster.ts';
import { checkBlockLength } from './unpack.ts';

/** three's FloatType, RGBAFormat and RedFormat. */
const [FLOAT, RGBA, RED] = [1015, 1023, 1028] as const;
const [TILED, DEEP, MULTIPART] = [2, 8, 16];
/** The rows in a block, by the number of the compression. */
const BLOCK_ROWS = [1, 1, 1, 16, 32, 16, 32, 32, 32, 256];
const HALF = 1;
const MAX_ATTRIBUTE_BYTES = 8192;
const MAX_CHANNELS = 16;
/** The attributes that decoding needs, with their types. */
const TYPES = {
  channels: 'chlist',
  compression: 'compression',
  dataWindow: 'box2i',
  lineOrder: 'lineOrder',
  tiles: 'tiledesc',
};

interface Span {
  start: number;
  end: number;
}

interface Layout {
  /** The number of the first row. */
  top: number;
  width: number;
  height: number;
  blockWidth: number;
  blockHeight: number;
  pixelBytes: number;
}

export function readExr(bytes: Uint8Array): StoredRaster {
  try {
    return decode(bytes);
  } catch (error) {
    throw undecodable('EXR', error);
  }
}

function decode(bytes: Uint8Array): StoredRaster {
  if (bytes[5] & (DEEP | MULTIPART)) throw new InputError('Deep and multi-part EXR files are not supported');
  const view = viewOf(bytes);
  const { attribute, end } = readHeader(bytes);
  const [left, top, right, bottom] = [0, 4, 8, 12].map((at) => view.getInt32(attribute('dataWindow').start + at, true));
  const [width, height] = [right - left + 1, bottom - top + 1];
  checkSize(width, height);
  const [blockWidth, blockHeight] =
    bytes[5] & TILED
      ? [0, 4].map((at) => view.getUint32(attribute('tiles').start + at, true))
      : [width, BLOCK_ROWS[bytes[attribute('compression').start]] ?? height];
  checkSize(Math.max(2, blockWidth), Math.max(2, blockHeight));

  const list = attribute('channels');
  const names = channelNames(bytes, list);
  const pixelBytes = [...names].reduce((sum, [name, at]) => sum + (bytes[at + name.length + 1] === HALF ? 2 : 4), 0);
  const layout = { top, width, height, blockWidth, blockHeight, pixelBytes };
  const blocks = checkedBlocks(bytes, end, layout, bytes[attribute('compression').start]);
  const channels = ['R', 'G', 'B'].every((name) => names.has(name)) ? 3 : 1;
  const values = (Object.keys(TYPES) as (keyof typeof TYPES)[])
    .filter((name) => name !== 'tiles' || bytes[5] & TILED)
    .map((name): [typeof name, Uint8Array] => [name, bytes.subarray(attribute(name).start, attribute(name).end)]);
  // Only the blocks at full size are kept, so the tiles are said to have one level.
  for (const value of values) if (value[0] === 'tiles') value[1] = Uint8Array.of(...value[1].subarray(0, 8), 0);
  if (channels === 1 && !names.has('Y')) values[0][1] = withChannelY(bytes, list, names);
  const hasChroma = names.has('RY') && names.has('BY');
  if (hasChroma) throw new InputError('EXR files of luminance and chroma are not supported. Save it as RGB or grey.');
  const loader = new EXRLoader().setDataType(FLOAT).setOutputFormat(channels === 3 ? RGBA : RED);
  const data = loader.parse(rebuilt(bytes, values, blocks)).data as Float32Array;
  if (channels === 3) for (let i = 0; i < 3 * width * height; i++) data[i] = data[i + Math.floor(i / 3)];
  const samples = data.subarray(0, channels * width * height);
  // The loader gives the rows in a texture's order.
  return { format: 'EXR', width, height, channels, samples, unit: METRES, southFirst: true };
}

/** An attribute is a name, a type, a length and a value. An empty name ends the header. */
function readHeader(bytes: Uint8Array): { attribute(name: string): Span; end: number } {
  const spans = new Map<string, Span>();
  let at = 8;
  while (bytes[at] !== 0) {
    const name = nameAt(bytes, at);
    const start = at + name.length + nameAt(bytes, at + name.length + 1).length + 6;
    at = start + viewOf(bytes).getUint32(start - 4, true);
    spans.set(name, { start, end: at });
  }
  const attribute = (name: string): Span => {
    const span = spans.get(name);
    if (!span) throw new InputError(`The EXR is damaged: its header has no ${name}`);
    if (span.end - span.start > MAX_ATTRIBUTE_BYTES) throw new InputError(`The EXR's ${name} attribute is too long`);
    return span;
  };
  return { attribute, end: at + 1 };
}

function nameAt(bytes: Uint8Array, at: number): string {
  const length = bytes.subarray(at, at + 256).indexOf(0);
  if (length < 0) throw cutShort('EXR', 'its header has no end');
  return strFromU8(bytes.subarray(at, at + length), true);
}

/** The loader allocates before it reads, so the blocks must first be seen to fit in the file and in the image. */
function checkedBlocks(bytes: Uint8Array, table: number, layout: Layout, compression: number): Uint8Array[] {
  const { top, width, height, blockWidth, blockHeight, pixelBytes } = layout;
  const view = viewOf(bytes);
  const lead = bytes[5] & TILED ? 20 : 8;
  const across = Math.ceil(width / blockWidth);
  const count = across * Math.ceil(height / blockHeight);
  const blockBytes = Math.min(width, blockWidth) * Math.min(height, blockHeight) * pixelBytes;
  checkBlockLength(blockBytes);
  const short = cutShort('EXR', 'some of its pixels are missing');
  let room = bytes.length - table - 8 * count;
  if (!(room >= count * lead)) throw short;
  return Array.from({ length: count }, (_, block) => {
    const data = Number(view.getBigUint64(table + 8 * block, true)) + lead;
    if (data < table + lead || data > bytes.length) throw short;
    const length = view.getUint32(data - 4, true);
    room -= lead + length;
    if (data + length > bytes.length || room < 0) throw short;
    const [column, row] = [block % across, Math.floor(block / across)];
    const place = bytes[5] & TILED ? [column, row] : [top + row * blockHeight];
    if (place.some((value, k) => view.getInt32(data - lead + 4 * k, true) !== value)) {
      throw new InputError('The EXR is damaged: a block is out of place');
    }
    const columns = Math.min(blockWidth, width - column * blockWidth);
    const rows = Math.min(blockHeight, height - row * blockHeight);
    checkUnpacking(bytes.subarray(data, data + length), compression, columns * rows * pixelBytes);
    return bytes.subarray(data - lead, data + length);
  });
}

/** Where each channel's name starts. */
function channelNames(bytes: Uint8Array, { start, end }: Span): Map<string, number> {
  const names = new Map<string, number>();
  for (let at = start; at < end - 1; at += nameAt(bytes, at).length + 17) names.set(nameAt(bytes, at), at);
  if (names.size > MAX_CHANNELS) throw new InputError(`The EXR has more than the limit of ${MAX_CHANNELS} channels`);
  return names;
}

/** Programs call a lone channel R, Z, V or Band1, and the loader knows it only as Y. */
function withChannelY(bytes: Uint8Array, list: Span, names: Map<string, number>): Uint8Array {
  const candidates = [...names].filter(([name]) => name !== 'A');
  if (candidates.length !== 1) throw new InputError('The EXR must have one channel of heights, or R, G and B');
  const [[name, at]] = candidates;
  return Uint8Array.of(
    ...bytes.subarray(list.start, at),
    ...strToU8('Y'),
    ...bytes.subarray(at + name.length, list.end),
  );
}

/**
 * The file with only these attributes, since the loader prints a warning for each that it does not know, and only
 * these blocks, since it passes over the table of their places and reads whatever follows.
 */
function rebuilt(bytes: Uint8Array, attributes: [keyof typeof TYPES, Uint8Array][], blocks: Uint8Array[]): ArrayBuffer {
  const header = attributes.flatMap(([name, value]) => [
    strToU8(`${name}\0${TYPES[name]}\0`),
    new Uint8Array(Uint32Array.of(value.length).buffer),
    value,
  ]);
  const endAndTable = new Uint8Array(1 + 8 * blocks.length);
  return joined([bytes.subarray(0, 8), ...header, endAndTable, ...blocks]).buffer as ArrayBuffer;
}
