import { strFromU8, strToU8 } from 'fflate';
// biome-ignore lint/style/noRestrictedImports: the loader is only a decoder, and touches neither DOM nor GPU.
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { InputError } from '../../terrain/input-error.ts';
import { checkSize, cutShort, METRES, type StoredRaster, undecodable, viewOf } from './raster.ts';

/** three's FloatType, RGBAFormat and RedFormat. */
const [FLOAT, RGBA, RED] = [1015, 1023, 1028] as const;
const [TILED, DEEP, MULTIPART] = [2, 8, 16];
/** The rows in a block, by the number of the compression. */
const BLOCK_ROWS = [1, 1, 1, 16, 32, 16, 32, 32, 32, 256];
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
  checkBlocks(bytes, end, Math.ceil(width / blockWidth) * Math.ceil(height / blockHeight));

  const list = attribute('channels');
  const names = channelNames(bytes, list);
  const channels = ['R', 'G', 'B'].every((name) => names.has(name)) ? 3 : 1;
  const values = (Object.keys(TYPES) as (keyof typeof TYPES)[])
    .filter((name) => name !== 'tiles' || bytes[5] & TILED)
    .map((name): [typeof name, Uint8Array] => [name, bytes.subarray(attribute(name).start, attribute(name).end)]);
  if (channels === 1 && !names.has('Y')) values[0][1] = withChannelY(bytes, list, names);
  const hasChroma = names.has('RY') && names.has('BY');
  if (hasChroma) throw new InputError('EXR files of luminance and chroma are not supported. Save it as RGB or grey.');
  const loader = new EXRLoader().setDataType(FLOAT).setOutputFormat(channels === 3 ? RGBA : RED);
  const data = loader.parse(withHeader(bytes, end, values)).data as Float32Array;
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

/** The loader allocates before it reads, so the blocks must first be seen to fit in the file. */
function checkBlocks(bytes: Uint8Array, table: number, count: number): void {
  const view = viewOf(bytes);
  const lead = bytes[5] & TILED ? 20 : 8;
  const short = cutShort('EXR', 'some of its pixels are missing');
  if (!(table + count * (8 + lead) <= bytes.length)) throw short;
  for (let block = 0; block < count; block++) {
    const data = Number(view.getBigUint64(table + 8 * block, true)) + lead;
    if (data < table || data > bytes.length || data + view.getUint32(data - 4, true) > bytes.length) throw short;
  }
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

/** The file with only these attributes, since the loader prints a warning for each that it does not know. */
function withHeader(bytes: Uint8Array, end: number, attributes: [keyof typeof TYPES, Uint8Array][]): ArrayBuffer {
  const header = attributes.flatMap(([name, value]) => [
    ...strToU8(`${name}\0${TYPES[name]}\0`),
    ...new Uint8Array(Uint32Array.of(value.length).buffer),
    ...value,
  ]);
  const file = new Uint8Array(9 + header.length + bytes.length - end);
  file.set([...bytes.subarray(0, 8), ...header]);
  file.set(bytes.subarray(end), 9 + header.length);
  return file.buffer;
}
