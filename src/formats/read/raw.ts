// Files with no header: RAW samples and SRTM tiles.
import { InputError } from '../../params/input-error.ts';
import { Ambiguous } from './ambiguous.ts';
import { cellFromDegrees } from './degrees.ts';
import { extensionOf } from './input-file.ts';
import type { ReadOptions, Sample } from './options.ts';
import { geographicSystem } from './place.ts';
import { checkSize, METRES, type StoredRaster, viewOf } from './raster.ts';
import { areDoubled, areHalves, areWhole, betterWidth, MIN_JUDGED_SIDE, roughness } from './raw-layout.ts';

const BYTES = { uint8: 1, uint16: 2, int16: 2, float32: 4 };
const MEANINGS = {
  uint8: { white: 255 },
  uint16: { white: 65535 },
  int16: { unit: METRES },
  float32: { unit: METRES },
};
const BY_EXTENSION = new Map<string, Sample>([
  ['r8', 'uint8'],
  ['r16', 'uint16'],
  ['r32', 'float32'],
]);

/** The types that are guessed, each twice as wide as the last. */
const WIDTHS: Sample[] = ['uint8', 'uint16', 'float32'];

/** How many bytes are looked at to judge a layout. */
const PROBE_BYTES = 1 << 18;

export function readRaw(bytes: Uint8Array, fileName: string, options: ReadOptions): StoredRaster {
  const given = options.sample ?? BY_EXTENSION.get(extensionOf(fileName));
  const candidates: Sample[] = given ? [given] : WIDTHS;
  const fills = ([width, height]: number[], sample: Sample): boolean => width * height * BYTES[sample] === bytes.length;
  const inName = /(\d+)x(\d+)/i.exec(fileName)?.slice(1).map(Number);
  const size = options.size ?? (inName && candidates.some((sample) => fills(inName, sample)) ? inName : undefined);
  if (size) checkSize(size[0], size[1]);
  const sizeFor = (sample: Sample): number[] =>
    size ?? Array(2).fill(Math.round(Math.sqrt(bytes.length / BYTES[sample])));
  const fitting = candidates.filter((sample) => fills(sizeFor(sample), sample));
  if (fitting.length === 0) throw misfit(bytes.length, size, given);
  const little = options.byteOrder !== 'big';
  const sample = fitting.length === 1 ? fitting[0] : bytesOrFloats(bytes, little);
  const [width, height] = sizeFor(sample);
  checkSize(width, height);
  const samples = samplesOf(bytes, sample, little);
  const swapped = !options.byteOrder && BYTES[sample] > 1 && looksSwapped(bytes, sample);
  if (!size && !swapped && width >= MIN_JUDGED_SIDE) {
    if (!given) checkSampleGuess(bytes, sample, little);
    checkSquareGuess(samples, width);
  }
  return {
    format: `RAW, ${sample}${sample === 'uint8' ? '' : little ? ', little-endian' : ', big-endian'}`,
    width,
    height,
    channels: 1,
    samples,
    ...MEANINGS[sample],
    notices: swapped ? ['The samples look like noise. The byte order may be big-endian (--in-byte-order big).'] : [],
  };
}

/** A tile is one degree tall, and named after its south-west corner. Far north, some have half the columns. */
export function readHgt(bytes: Uint8Array, fileName: string, options: ReadOptions): StoredRaster {
  const side = Math.sqrt(bytes.length / 2);
  const size = options.size ?? (bytes.length === 2 * 1801 * 3601 ? [1801, 3601] : undefined);
  if (!size && !Number.isInteger(side)) {
    throw new InputError(
      `The tile is cut short (truncated) or mislabelled: its ${bytes.length} bytes are not a square of 16-bit samples, such as 1201 × 1201`,
    );
  }
  const raster = readRaw(bytes, '', {
    size: size ?? [side, side],
    sample: 'int16',
    byteOrder: options.byteOrder ?? 'big',
  });
  const corner = /([NS])([0-8]\d|90)_?([EW])(\d{3})/i.exec(fileName);
  const latitude = corner ? Number(corner[2]) * (/s/i.test(corner[1]) ? -1 : 1) + 0.5 : 0;
  const degrees = { x: 1 / (raster.width - 1), y: 1 / (raster.height - 1) };
  const cell = cellFromDegrees(degrees, latitude);
  // The outer samples lie on the whole degrees, and neighbours share them.
  const place = corner && {
    west: Number(corner[4]) * (/w/i.test(corner[3]) ? -1 : 1) - degrees.x / 2,
    north: latitude + 0.5 + degrees.y / 2,
    cell: degrees,
    system: geographicSystem(),
  };
  const unplaced = 'The name gives no latitude, as N44W072.hgt does, so the tile is as wide as at the equator.';
  return {
    ...raster,
    format: 'SRTM tile',
    cell,
    ...(place && { place }),
    notices: corner || options.spacing ? [] : [unplaced],
  };
}

function misfit(length: number, size?: number[], sample?: Sample): Ambiguous {
  const shape = `${size ? size.join(' × ') : 'a square of'} ${sample ?? 'uint8, uint16 or float32'} samples`;
  const lengths = (sample ? [BYTES[sample]] : [1, 2, 4]).map((bytes) => size && size[0] * size[1] * bytes);
  const needed = size ? `, which take ${lengths.join(', ').replace(/, (\d+)$/, ' or $1')} bytes` : '';
  const advice = 'Either it is cut short (truncated), or it needs its own --in-size WIDTHxHEIGHT and --in-sample.';
  return new Ambiguous('layout', `The file's ${length} bytes are not ${shape}${needed}. ${advice}`);
}

/** A map twice as wide as it is tall has the length of a square of narrower or wider samples. */
function checkSampleGuess(bytes: Uint8Array, sample: Sample, little: boolean): void {
  const probe = (type: Sample): ArrayLike<number> => samplesOf(middleOf(bytes), type, little);
  const [narrower, wider] = [WIDTHS[WIDTHS.indexOf(sample) - 1], WIDTHS[WIDTHS.indexOf(sample) + 1]];
  const tooNarrow = areHalves(probe(sample)) || (sample === 'uint8' && areDoubled(bytes, Math.sqrt(bytes.length)));
  const likely = wider && tooNarrow ? wider : narrower && areWhole(probe(narrower)) && narrower;
  if (!likely) return;
  throw new Ambiguous(
    'layout',
    `The file has the length of a square of ${sample} samples, but its content looks like ${likely}, which makes no square. Give its --in-size WIDTHxHEIGHT and --in-sample.`,
  );
}

function checkSquareGuess(samples: ArrayLike<number>, side: number): void {
  const width = betterWidth(samples, side);
  if (width === undefined) return;
  throw new Ambiguous(
    'layout',
    `The file has the length of ${side} × ${side} samples, but its rows line up at ${width} × ${samples.length / width}. Give its --in-size WIDTHxHEIGHT.`,
  );
}

function samplesOf(bytes: Uint8Array, sample: Sample, little: boolean): ArrayLike<number> {
  if (sample === 'uint8') return bytes;
  const view = viewOf(bytes);
  const count = Math.floor(bytes.length / BYTES[sample]);
  if (sample === 'float32') {
    const floats = new Float32Array(count);
    for (let i = 0; i < count; i++) floats[i] = view.getFloat32(4 * i, little);
    return floats;
  }
  const whole = sample === 'int16' ? new Int16Array(count) : new Uint16Array(count);
  for (let i = 0; i < count; i++) whole[i] = view.getUint16(2 * i, little);
  return whole;
}

/** n² floats take as many bytes as (2n)² bytes. Real floats have the size of heights, and bytes that look like noise. */
function bytesOrFloats(bytes: Uint8Array, little: boolean): Sample {
  const probe = middleOf(bytes);
  const floats = Array.from(samplesOf(probe, 'float32', little), Math.abs);
  const odd = floats.filter((size) => (size > 0 && size < 1e-9) || (size > 1e6 && size < 1e38)).length;
  if (odd > floats.length / 100) return 'uint8';
  if (roughness(probe) > 24) return 'float32';
  throw new Ambiguous('layout', 'The file could hold 8-bit or float samples. Choose --in-sample uint8 or float32.');
}

function looksSwapped(bytes: Uint8Array, sample: Sample): boolean {
  const [little, big] = [true, false].map((order) => roughness(samplesOf(middleOf(bytes), sample, order)));
  // Whole levels of an 8-bit map, shifted up to 16 bits, are smaller when swapped but no smoother.
  const shifted = sample !== 'float32' && middleOf(bytes).every((byte, at) => at % 2 === 1 || byte === 0);
  return sample === 'float32' ? little > 1e9 && big > 1e-9 && big < 1e4 : !shifted && little > 8 * big;
}

/** The edges of a map are often flat, which tells nothing. */
function middleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, (bytes.length - PROBE_BYTES) >> 3) << 2;
  return bytes.subarray(start, start + PROBE_BYTES);
}
