// Reads the rows of a TIFF from the strips or tiles that hold them. geotiff's own reading holds every block at once.
import type { GeoTIFFImage } from 'geotiff';
import { InputError } from '../../params/input-error.ts';
import { cutShort, type Swath, viewOf } from './raster.ts';
import { type Blocks, bitsOf, damaged, FLOAT, UNSIGNED } from './tiff-blocks.ts';
import { type BlockShape, unpackerFor } from './tiff-codecs.ts';
import { undoPredictor } from './tiff-predictor.ts';
import { checkBlockLength } from './unpack.ts';

export type Samples = ReturnType<GeoTIFFImage['getArrayForSample']>;

/** Copies `count` samples of one band from the row at byte `row`, starting with its sample `first`. */
type Copy = (block: Uint8Array, row: number, first: number, count: number, into: Samples, to: number) => void;

/**
 * The `wanted` bands of each row, interleaved, in one array that is used again. Only one row of blocks is held.
 * A block that a sparse file leaves out is filled with `absent`.
 */
export async function* bandRows(
  blocks: Blocks,
  { left, width, rows }: Swath,
  wanted: number[],
  absent = 0,
): AsyncGenerator<Samples, void> {
  const { image, shape, separate } = blocks;
  if (wanted.some((band) => band >= image.getSamplesPerPixel())) throw damaged('it has too few bands for its colours');
  const unpack = await unpackerFor(image, shape);
  const predictor = (await image.fileDirectory.loadValue('Predictor')) || 1;
  const copy = copierFor(image, shape, wanted.length);
  const read = blocks.reader();
  const samples = arrayFor(image, width * wanted.length);
  const [first, last] = [left, left + width - 1].map((x) => Math.floor(x / shape.width));
  const planes = separate ? wanted : [0];
  /** By plane, and then from west to east. */
  const held: (Uint8Array | undefined)[][] = planes.map(() => []);
  let heldRow = -1;

  const load = async (blockRow: number): Promise<void> => {
    const needed = Math.min(shape.height, image.getHeight() - blockRow * shape.height) * shape.rowBytes;
    let total = 0;
    for (const [slot, plane] of planes.entries()) {
      held[slot] = [];
      for (let column = first; column <= last; column++) {
        const packed = await read(column, blockRow, plane);
        if (packed) {
          total += shape.rowBytes * shape.height;
          checkBlockLength(total);
        }
        const block = packed && (await unpack(packed));
        if (block && block.length < needed) throw cutShort('TIFF', 'a block has too few pixels');
        if (block) undoPredictor(block, predictor, { ...shape, little: image.littleEndian });
        held[slot].push(block);
      }
    }
    heldRow = blockRow;
  };

  for (const y of rows) {
    if (Math.floor(y / shape.height) !== heldRow) await load(Math.floor(y / shape.height));
    const row = (y % shape.height) * shape.rowBytes;
    if (held.some((plane) => plane.includes(undefined))) samples.fill(absent);
    for (const [slot, band] of wanted.entries()) {
      for (let column = first; column <= last; column++) {
        const block = held[separate ? slot : 0][column - first];
        if (!block) continue;
        const start = Math.max(left, column * shape.width);
        const count = Math.min(left + width, (column + 1) * shape.width) - start;
        const from = (start - column * shape.width) * shape.bands + (separate ? 0 : band);
        copy(block, row, from, count, samples, (start - left) * wanted.length + slot);
      }
    }
    yield samples;
  }
}

function arrayFor(image: GeoTIFFImage, length: number): Samples {
  return image.getSampleFormat() === FLOAT ? new Float32Array(length) : image.getArrayForSample(0, length);
}

function copierFor(image: GeoTIFFImage, { bands }: BlockShape, channels: number): Copy {
  const sampleAt = samplerFor(image);
  const size = arrayFor(image, 0).BYTES_PER_ELEMENT;
  const asInMemory = bands === 1 && channels === 1 && bitsOf(image) === 8 * size && (size === 1 || image.littleEndian);
  if (asInMemory) {
    return (block, row, first, count, into, to) =>
      new Uint8Array(into.buffer).set(block.subarray(row + first * size, row + (first + count) * size), to * size);
  }
  return (block, row, first, count, into, to) => {
    const view = viewOf(block);
    for (let i = 0; i < count; i++) into[to + i * channels] = sampleAt(view, row, first + i * bands);
  };
}

/** The sample at `index` in the row that starts at byte `row`. */
function samplerFor(image: GeoTIFFImage): (block: DataView, row: number, index: number) => number {
  const [bits, type, little] = [bitsOf(image), image.getSampleFormat(), image.littleEndian];
  const size = bits / 8;
  if ([8, 16, 32].includes(bits) || (bits === 64 && type === FLOAT)) {
    const read = image.getReaderForSample(0);
    return (block, row, index) => read.call(block, row + index * size, little);
  }
  // GDAL and libtiff store samples of 24 bits in opposite orders.
  if (type !== UNSIGNED || bits > 32 || bits === 24)
    throw new InputError(`TIFF samples of this type and ${bits} bits are not supported`);
  // Other depths run on from byte to byte, highest bit first.
  return (block, row, index) => {
    let value = 0;
    for (let bit = index * bits; bit < (index + 1) * bits; bit++) {
      value = 2 * value + ((block.getUint8(row + (bit >> 3)) >> (7 - (bit & 7))) & 1);
    }
    return value;
  };
}
