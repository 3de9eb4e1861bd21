import { decodeTga } from '@lunapaint/tga-codec';
import { checkSize, cutShort, type StoredRaster, undecodable, viewOf } from './raster.ts';
import { rasterOfRgba } from './rgba.ts';

const HEADER_BYTES = 18;

export async function readTga(bytes: Uint8Array): Promise<StoredRaster> {
  if (bytes.length < HEADER_BYTES) throw cutShort('TGA', 'it ends within its header');
  const view = viewOf(bytes);
  checkSize(view.getUint16(12, true), view.getUint16(14, true));
  try {
    // A copy, since the decoder takes the array to have a buffer of its own.
    const { image } = await decodeTga(new Uint8Array(bytes));
    return rasterOfRgba(image, `TGA, ${bytes[16]}-bit`);
  } catch (error) {
    const overran = error instanceof RangeError && /bounds/i.test(error.message);
    throw overran ? cutShort('TGA', 'it has too few pixels for its header') : undecodable('TGA', error);
  }
}
