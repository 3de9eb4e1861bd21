// Reads a TIFF's strips or tiles one at a time. geotiff's own reading holds every band of every block at once.
import type { GeoTIFFImage } from 'geotiff';
import { InputError } from '../../params/input-error.ts';
import { checkSize, cutShort, viewOf } from './raster.ts';
import { type BlockShape, unpackerFor } from './tiff-codecs.ts';
import { undoPredictor } from './tiff-predictor.ts';
import { checkBlockLength } from './unpack.ts';

const MAX_BANDS = 8;
const SEPARATE_PLANES = 2;
export const [UNSIGNED, SIGNED, FLOAT] = [1, 2, 3];

export type Samples = ReturnType<GeoTIFFImage['getArrayForSample']>;

/** The sample at `index` in the row that starts at byte `row`. */
type SampleAt = (block: DataView, row: number, index: number) => number;

/** The `wanted` bands, interleaved. A block that a sparse file leaves out is filled with `absent`. */
export async function readBands(file: Uint8Array, image: GeoTIFFImage, wanted: number[], absent = 0): Promise<Samples> {
  const [width, height] = [image.getWidth(), image.getHeight()];
  const shape = shapeOf(image);
  if (wanted.some((band) => band >= image.getSamplesPerPixel())) throw damaged('it has too few bands for its colours');
  const [across, down] = [Math.ceil(width / shape.width), Math.ceil(height / shape.height)];
  const separate = image.planarConfiguration === SEPARATE_PLANES;
  const blocks = await storedBlocks(file, image, across * down * (separate ? image.getSamplesPerPixel() : 1));
  if (blocks.some((block) => block.length > 0)) checkBlockLength(shape.rowBytes * shape.height);
  const unpack = await unpackerFor(image, shape);
  const predictor = (await image.fileDirectory.loadValue('Predictor')) || 1;
  const sampleAt = samplerFor(image);
  const length = width * height * wanted.length;
  const samples = image.getSampleFormat() === FLOAT ? new Float32Array(length) : image.getArrayForSample(0, length);

  for (let index = 0; index < across * down; index++) {
    const [left, top] = [(index % across) * shape.width, Math.floor(index / across) * shape.height];
    const [columns, rows] = [Math.min(shape.width, width - left), Math.min(shape.height, height - top)];
    const unpacked = async (packed: Uint8Array): Promise<DataView | undefined> => {
      if (packed.length === 0) return undefined;
      const block = await unpack(packed);
      if (block.length < rows * shape.rowBytes) throw cutShort('TIFF', 'a block has too few pixels');
      undoPredictor(block, predictor, { ...shape, little: image.littleEndian });
      return viewOf(block);
    };
    const shared = separate ? undefined : await unpacked(blocks[index]);
    for (const [slot, band] of wanted.entries()) {
      const block = separate ? await unpacked(blocks[band * across * down + index]) : shared;
      if (!block && absent === 0) continue;
      const first = separate ? 0 : band;
      for (let y = 0; y < rows; y++) {
        let to = ((top + y) * width + left) * wanted.length + slot;
        for (let x = 0; x < columns; x++, to += wanted.length) {
          samples[to] = block ? sampleAt(block, y * shape.rowBytes, x * shape.bands + first) : absent;
        }
      }
    }
  }
  return samples;
}

function shapeOf(image: GeoTIFFImage): BlockShape {
  const [width, height, allBands] = [image.getTileWidth(), image.getTileHeight(), image.getSamplesPerPixel()];
  checkSize(image.getWidth(), image.getHeight());
  checkSize(Math.max(2, width), Math.max(2, height));
  if (allBands > MAX_BANDS) throw new InputError(`The TIFF has ${allBands} bands, and the limit is ${MAX_BANDS}`);
  const bits = bitsOf(image);
  if (image.fileDirectory.getValue('BitsPerSample')?.some((each) => each !== bits)) {
    throw new InputError('A TIFF whose bands differ in depth is not supported');
  }
  const bands = image.planarConfiguration === SEPARATE_PLANES ? 1 : allBands;
  return { width, height, bands, bits, rowBytes: Math.ceil((width * bands * bits) / 8) };
}

export function bitsOf(image: GeoTIFFImage): number {
  return image.getBitsPerSample() || 1;
}

async function storedBlocks(file: Uint8Array, image: GeoTIFFImage, count: number): Promise<Uint8Array[]> {
  const kind = image.isTiled ? 'Tile' : 'Strip';
  const offsets = (await image.fileDirectory.loadValue(`${kind}Offsets`)) ?? [];
  const lengths = (await image.fileDirectory.loadValue(`${kind}ByteCounts`)) ?? [];
  if (!(count > 0 && offsets.length >= count && lengths.length >= count)) {
    throw damaged(`it has too few pixels for ${image.getWidth()} × ${image.getHeight()}`);
  }
  return Array.from({ length: count }, (_, i) => {
    const end = Number(offsets[i]) + Number(lengths[i]);
    if (end > file.length) throw cutShort('TIFF', `it has ${file.length} bytes, and its pixels reach to byte ${end}`);
    return file.subarray(Number(offsets[i]), end);
  });
}

function samplerFor(image: GeoTIFFImage): SampleAt {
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

function damaged(reason: string): InputError {
  return new InputError(`The TIFF is damaged: ${reason}`);
}
