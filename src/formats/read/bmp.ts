import { decode } from 'bmp-ts';
import { Buffer } from 'buffer/index.js';
import { InputError } from '../../params/input-error.ts';
import { checkSize, cutShort, type StoredRaster, undecodable, viewOf } from './raster.ts';
import { type Rgba, rasterOfRgba } from './rgba.ts';

const HEADER_BYTES = 54;
const OS2_HEADER = 12;
const [RUNS_OF_8, RUNS_OF_4, EMBEDDED_JPEG, EMBEDDED_PNG] = [1, 2, 4, 5];

export function readBmp(bytes: Uint8Array): StoredRaster {
  if (bytes.length < HEADER_BYTES) throw cutShort('BMP', 'it ends within its header');
  const view = viewOf(bytes);
  const compression = view.getUint32(30, true);
  if (view.getUint32(14, true) === OS2_HEADER || [EMBEDDED_JPEG, EMBEDDED_PNG].includes(compression)) {
    throw new InputError('A BMP for OS/2 or for a printer is not supported. Save it as a Windows BMP or a PNG.');
  }
  const [width, height, depth] = [view.getInt32(18, true), Math.abs(view.getInt32(22, true)), view.getUint16(28, true)];
  checkSize(width, height);
  const inRuns = [RUNS_OF_8, RUNS_OF_4].includes(compression);
  const pixelBytes = inRuns ? view.getUint32(34, true) : 4 * Math.ceil((width * depth) / 32) * height;
  const length = view.getUint32(10, true) + pixelBytes;
  if (bytes.length < length) throw cutShort('BMP', `it has ${bytes.length} of ${length} bytes`);
  try {
    return rasterOfRgba(decoded(bytes), `BMP, ${depth}-bit`);
  } catch (error) {
    throw undecodable('BMP', error);
  }
}

/** bmp-ts wants Node's global `Buffer`, which a browser is lent for the length of the call. */
function decoded(bytes: Uint8Array): Rgba {
  const isLent = !('Buffer' in globalThis);
  if (isLent) Reflect.set(globalThis, 'Buffer', Buffer);
  try {
    const buffer = Buffer.from(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.length);
    return decode(buffer as unknown as Parameters<typeof decode>[0], { toRGBA: true });
  } finally {
    if (isLent) Reflect.deleteProperty(globalThis, 'Buffer');
  }
}
