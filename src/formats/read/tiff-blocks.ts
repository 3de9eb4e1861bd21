// Where a TIFF's strips or tiles lie in its file.
import type { GeoTIFFImage } from 'geotiff';
import { InputError } from '../../params/input-error.ts';
import type { InputFile } from './input-file.ts';
import { checkSize, cutShort, MAX_STREAMED_SIZE } from './raster.ts';
import type { BlockShape } from './tiff-codecs.ts';
import { checkBlockLength } from './unpack.ts';

const MAX_BANDS = 8;
const SEPARATE_PLANES = 2;
const UNCOMPRESSED = 1;
/** Blocks are often small and in order, and each read has its price. */
const PAGE_BYTES = 1 << 19;
export const [UNSIGNED, SIGNED, FLOAT] = [1, 2, 3];

export interface Blocks {
  image: GeoTIFFImage;
  shape: BlockShape;
  /** Each band has blocks of its own. */
  separate: boolean;
  /** Gives a block as it is stored, or nothing if a sparse file leaves it out. */
  reader(): (column: number, row: number, plane: number) => Promise<Uint8Array | undefined>;
}

/** Refuses an image whose blocks are not all in the file. */
export async function blocksOf(file: InputFile, image: GeoTIFFImage): Promise<Blocks> {
  const { fileDirectory: tags } = image;
  const shape = shapeOf(image);
  const separate = image.planarConfiguration === SEPARATE_PLANES;
  const [across, down] = [Math.ceil(image.getWidth() / shape.width), Math.ceil(image.getHeight() / shape.height)];
  const count = across * down * (separate ? image.getSamplesPerPixel() : 1);
  const kind = image.isTiled ? 'Tile' : 'Strip';
  const offsets = (await tags.loadValue(`${kind}Offsets`)) ?? [];
  const lengths = (await tags.loadValue(`${kind}ByteCounts`)) ?? [];
  if (!(count > 0 && offsets.length >= count && lengths.length >= count)) {
    throw damaged(`it has too few pixels for ${image.getWidth()} × ${image.getHeight()}`);
  }
  for (let i = 0; i < count; i++) {
    const end = Number(offsets[i]) + Number(lengths[i]);
    if (end > file.size) throw cutShort('TIFF', `it has ${file.size} bytes, and its pixels reach to byte ${end}`);
  }
  // One strip may hold the whole image. Unless it is compressed, each of its rows can be read alone.
  const byRows = !image.isTiled && (tags.getValue('Compression') || UNCOMPRESSED) === UNCOMPRESSED;
  const parts = byRows ? shape.height : 1;
  const reader: Blocks['reader'] = () => {
    const read = pagedReader(file);
    return async (column, row, plane) => {
      const index = (plane * down + Math.floor(row / parts)) * across + column;
      const [start, length] = [Number(offsets[index]), Number(lengths[index])];
      if (length === 0) return undefined;
      const skipped = Math.min(length, (row % parts) * shape.rowBytes);
      const wanted = byRows ? Math.min(shape.rowBytes, length - skipped) : length;
      checkBlockLength(wanted);
      return read(start + skipped, start + skipped + wanted);
    };
  };
  return { image, shape: byRows ? { ...shape, height: 1 } : shape, separate, reader };
}

function pagedReader(file: InputFile): InputFile['read'] {
  let page: { start: number; bytes: Uint8Array } = { start: 0, bytes: new Uint8Array() };
  return async (start, end) => {
    if (end - start >= PAGE_BYTES) return file.read(start, end);
    if (start < page.start || end > page.start + page.bytes.length) {
      const first = start - (start % PAGE_BYTES);
      page = { start: first, bytes: await file.read(first, Math.ceil(end / PAGE_BYTES) * PAGE_BYTES) };
    }
    return page.bytes.subarray(start - page.start, end - page.start);
  };
}

function shapeOf(image: GeoTIFFImage): BlockShape {
  const [width, height, allBands] = [image.getTileWidth(), image.getTileHeight(), image.getSamplesPerPixel()];
  // The last tile of a mosaic may be one sample wide.
  checkSize(Math.max(2, image.getWidth()), Math.max(2, image.getHeight()), MAX_STREAMED_SIZE);
  checkSize(Math.max(2, width), Math.max(2, height), MAX_STREAMED_SIZE);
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

export function damaged(reason: string): InputError {
  return new InputError(`The TIFF is damaged: ${reason}`);
}
