import { decodeTga } from '@lunapaint/tga-codec';
import type { Size } from '../../terrain/heightfield.ts';
import { checkSize, cutShort, type StoredRaster, undecodable, viewOf } from './raster.ts';
import { rasterOfRgba } from './rgba.ts';

const HEADER_BYTES = 18;
const PLAIN_GREY = 3;
const AMBIGUOUS =
  'This TGA says that its bottom row comes first, but is laid out as ImageMagick 6 writes one with the top row first, ' +
  'and was read that way. If the ground is mirrored north to south, flip it (--in-flip).';

export async function readTga(bytes: Uint8Array): Promise<StoredRaster> {
  if (bytes.length < HEADER_BYTES) throw cutShort('TGA', 'it ends within its header');
  const view = viewOf(bytes);
  checkSize(view.getUint16(12, true), view.getUint16(14, true));
  try {
    // A copy, since the decoder takes the array to have a buffer of its own.
    const { image } = await decodeTga(new Uint8Array(bytes));
    const raster = rasterOfRgba(image, `TGA, ${bytes[16]}-bit`);
    return mayMisstateOrigin(bytes, image) ? { ...raster, southFirst: true, notices: [AMBIGUOUS] } : raster;
  } catch (error) {
    const overran = error instanceof RangeError && /bounds/i.test(error.message);
    throw overran ? cutShort('TGA', 'it has too few pixels for its header') : undecodable('TGA', error);
  }
}

/**
 * ImageMagick 6.9.11, the one in Debian 12 and Ubuntu 22.04, writes the top row first and states the opposite. Its grey
 * files are uncompressed and have no name and no footer, which sets them apart from those of most other programs.
 */
function mayMisstateOrigin(bytes: Uint8Array, { width, height }: Size): boolean {
  return bytes[2] === PLAIN_GREY && bytes[17] === 0 && bytes.length === HEADER_BYTES + width * height;
}
