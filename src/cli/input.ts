// What `convert` and `info` share: the options that say how to read a heightmap.
import { type Command, InvalidArgumentError } from 'commander';
import { BYTE_ORDERS, ENCODINGS, type ReadOptions, SAMPLES } from '../formats/read/options.ts';
import { parseName, parseNumber, parseRange, parseSize } from './options.ts';

export const INPUT_HELP =
  'a heightmap (PNG, TIFF, EXR, RAW, .hgt, .asc, XYZ, BIL and more, zipped or not), a recipe, a project, or - for standard input';

export interface InputOptions {
  encoding?: ReadOptions['encoding'];
  inRange?: ReadOptions['range'];
  inSize?: number | [number, number];
  inSample?: ReadOptions['sample'];
  inByteOrder?: ReadOptions['byteOrder'];
  inFlip?: boolean;
  inSpacing?: number;
  inNodata?: number;
  despike?: boolean;
  deterrace?: boolean;
  crop?: ReadOptions['crop'];
}

export function addInputOptions(command: Command): Command {
  return command
    .option('--crop <X,Y,W,H>', "read only this part, in the input's samples from its north-west corner", parseCrop)
    .option('--in-range <MIN:MAX>', "metres at the input's black and white (default: its own, or 0:255)", parseRange)
    .option('--encoding <name>', `how a colour image holds heights: ${ENCODINGS.join(', ')}`, parseName(ENCODINGS))
    .option('--in-size <WxH>', "a RAW file's width and height (default: a square)", parseSize)
    .option('--in-sample <type>', `a RAW file's samples: ${SAMPLES.join(', ')}`, parseName(SAMPLES))
    .option('--in-byte-order <little|big>', "a RAW file's byte order (default: little)", parseName(BYTE_ORDERS))
    .option('--in-flip', "the input's first row is the southern one")
    .option('--in-spacing <metres>', "between the input's samples (default: its own, or 4096 m across)", parseSpacing)
    .option('--in-nodata <value>', 'samples that store this number are voids, and are filled', parseNumber)
    .option('--despike', 'remove spikes and pits of up to three samples across')
    .option('--deterrace', 'smooth the terraces of 8-bit or whole-metre heights');
}

export function readOptionsOf(options: InputOptions): ReadOptions {
  const { encoding, inRange, inSize, inSample, inByteOrder, inFlip, inSpacing, crop, inNodata, despike, deterrace } =
    options;
  const size: ReadOptions['size'] = typeof inSize === 'number' ? [inSize, inSize] : inSize;
  return {
    encoding,
    range: inRange,
    size,
    sample: inSample,
    byteOrder: inByteOrder,
    flip: inFlip,
    spacing: inSpacing,
    crop,
    noData: inNodata,
    despike,
    deterrace,
  };
}

function parseCrop(text: string): ReadOptions['crop'] {
  const [x, y, width, height] = /^\s*(\d+)[, ]+(\d+)[, ]+(\d+)[,x× ]+(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (width >= 2 && height >= 2) return { x, y, width, height };
  throw new InvalidArgumentError('It must be X,Y,W,H in whole samples, as in 200,100,1025,1025, with W and H from 2.');
}

function parseSpacing(text: string): number {
  const spacing = parseNumber(text);
  if (!(spacing > 0)) throw new InvalidArgumentError('It must be a number of metres above 0.');
  return spacing;
}
