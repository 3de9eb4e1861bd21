// From a TIFF block as it is stored to its bytes, never many more than its header implies.
import { type GeoTIFFImage, getDecoder } from 'geotiff';
import { InputError } from '../../params/input-error.ts';
import { viewOf } from './raster.ts';
import { overfull, unpackBits, unpackDeflate, unpackLzw, unpackZstandard } from './unpack.ts';

export interface BlockShape {
  width: number;
  height: number;
  /** The bands that are interleaved in it. */
  bands: number;
  bits: number;
  rowBytes: number;
}

type Unpack = (packed: Uint8Array, maxBytes: number) => Uint8Array | Promise<Uint8Array>;

const asStored: Unpack = (packed, maxBytes) => new Uint8Array(packed.subarray(0, maxBytes));
const [JPEG, LERC] = [7, 34887];
const PLAIN_CODECS: Record<number, Unpack> = {
  1: asStored,
  5: unpackLzw,
  8: unpackDeflate,
  32773: unpackBits,
  32946: unpackDeflate,
  50000: unpackZstandard,
};
const UNSUPPORTED: Record<number, string> = { 6: 'old-style JPEG', 34925: 'LZMA', 50001: 'WebP', 50002: 'JPEG XL' };
const LOW_BIT_FIRST = 2;

export async function unpackerFor(
  image: GeoTIFFImage,
  shape: BlockShape,
): Promise<(packed: Uint8Array) => Uint8Array | Promise<Uint8Array>> {
  const { fileDirectory: tags } = image;
  const compression = tags.getValue('Compression') || 1;
  if (compression === JPEG) return jpegUnpacker(await tags.loadValue('JPEGTables'), shape);
  const unpack =
    compression === LERC
      ? lercUnpacker((await tags.loadValue('LercParameters'))?.[1], shape)
      : PLAIN_CODECS[compression];
  if (!unpack) {
    const name = UNSUPPORTED[compression] ?? `number ${compression}`;
    throw new InputError(`The TIFF's compression, ${name}, is not supported. Save it with Deflate or LZW.`);
  }
  // Some programs pad a block, and LERC's own bytes may outnumber the pixels'.
  const maxBytes = Math.ceil(1.25 * shape.rowBytes * shape.height) + 4096;
  const reversed = (await tags.loadValue('FillOrder')) === LOW_BIT_FIRST;
  return (packed) => unpack(reversed ? packed.map(reversedBits) : packed, maxBytes);
}

function reversedBits(byte: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 8; bit++) reversed |= ((byte >> bit) & 1) << (7 - bit);
  return reversed;
}

async function jpegUnpacker(tables: ArrayLike<number> | undefined, shape: BlockShape) {
  const JPEGTables = tables && Uint8Array.from(tables);
  if (JPEGTables) checkFrames(JPEGTables, shape);
  const decoder = await getDecoder(JPEG, { JPEGTables } as unknown as Parameters<typeof getDecoder>[1]);
  return async (packed: Uint8Array): Promise<Uint8Array> => {
    checkFrames(packed, shape);
    return new Uint8Array(await decoder.decodeBlock(new Uint8Array(packed).buffer));
  };
}

/** The decoder allocates whatever each frame's header claims. */
function checkFrames(jpeg: Uint8Array, { width, height, bands }: BlockShape): void {
  const view = viewOf(jpeg);
  let frames = 0;
  for (let at = jpeg.indexOf(0xff); at >= 0 && at + 10 <= jpeg.length; ) {
    const marker = jpeg[at + 1];
    if (marker >= 0xc0 && marker <= 0xc2) {
      const fits = view.getUint16(at + 5) < height + 16 && view.getUint16(at + 7) <= width && jpeg[at + 9] <= bands;
      if (!fits || ++frames > 1) throw overfull();
    }
    const hasLength = marker >= 0xc0 && marker < 0xff && !(marker >= 0xd0 && marker <= 0xd9);
    at = jpeg.indexOf(0xff, at + (hasLength ? 2 + view.getUint16(at + 2) : 1));
  }
}

/** LERC keeps a mask beside its values. As in libtiff, that is NaN among floats, or else the last band, alpha. */
function lercUnpacker(wrapping: number | undefined, shape: BlockShape): Unpack {
  const unwrap = [asStored, unpackDeflate, unpackZstandard][wrapping ?? 0];
  return async (packed, maxBytes) => {
    const blobs = await unwrap(packed, maxBytes);
    checkBlobs(blobs, shape);
    const { default: Lerc } = await import('lerc');
    const { pixels, dimCount, mask } = Lerc.decode(blobs.buffer, { returnPixelInterleavedDims: true });
    const [first] = pixels;
    if (8 * first.BYTES_PER_ELEMENT !== shape.bits) throw new Error('its LERC values are not of its sample type');
    const floats = first instanceof Float32Array || first instanceof Float64Array;
    const count = first.length / dimCount;
    const values = new (first.constructor as Float32ArrayConstructor)(count * shape.bands);
    for (let band = 0; band < shape.bands; band++) {
      const from = pixels[Math.floor(band / dimCount)];
      for (let i = 0; i < count; i++) {
        const known = mask?.[i] !== 0;
        const value = from ? from[i * dimCount + (band % dimCount)] : 255;
        values[i * shape.bands + band] = known ? value : floats ? Number.NaN : 0;
      }
    }
    return new Uint8Array(values.buffer);
  };
}

/** The decoder allocates whatever each blob's header claims. */
function checkBlobs(blobs: Uint8Array, { width, height, bands }: BlockShape): void {
  const view = viewOf(blobs);
  let values = 0;
  for (let at = 0; at < blobs.length - 10; ) {
    if (String.fromCharCode(...blobs.subarray(at, at + 5)) !== 'Lerc2') throw new Error('a block is not LERC 2');
    const version = view.getUint32(at + 6, true);
    const fields = at + (version >= 3 ? 14 : 10);
    const field = (index: number): number => view.getUint32(fields + 4 * index, true);
    values += version >= 4 ? Math.max(1, field(2)) : 1;
    if (field(0) > height || field(1) !== width || values > bands) throw overfull();
    at += field(version >= 4 ? 5 : 4);
  }
}
