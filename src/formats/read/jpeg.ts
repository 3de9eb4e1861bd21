import jpeg from 'jpeg-js';
import { InputError } from '../../params/input-error.ts';
import { checkSize, cutShort, type StoredRaster, undecodable, viewOf } from './raster.ts';

const [BASELINE, PROGRESSIVE, START_OF_SCAN, END_OF_IMAGE] = [0xc0, 0xc2, 0xda, 0xd9];
/** The markers among those of frames that start a table instead. */
const TABLES = [0xc4, 0xc8, 0xcc];
/** By jpeg-js's own count, enough for the largest size in colour. */
const MAX_MEGABYTES = 2000;
const LOSSY = 'JPEG compression leaves blocks and ripples in the heights. A PNG or TIFF of the same ground has none.';

export function readJpeg(bytes: Uint8Array): StoredRaster {
  const { width, height, components } = frameOf(bytes);
  try {
    const options = { useTArray: true, formatAsRGBA: false, maxMemoryUsageInMB: MAX_MEGABYTES } as const;
    const { data: samples } = jpeg.decode(bytes, { ...options, tolerantDecoding: false });
    const format = `JPEG, 8-bit ${components === 1 ? 'grey' : 'colour'}`;
    return { format, width, height, channels: 3, samples, white: 255, notices: [LOSSY] };
  } catch (error) {
    throw undecodable('JPEG', error);
  }
}

/** jpeg-js allocates before it checks the size, reads 12 bits as 8, and does not say that a file is cut short. */
function frameOf(bytes: Uint8Array): { width: number; height: number; components: number } {
  const view = viewOf(bytes);
  for (let at = 2; at + 10 <= bytes.length; ) {
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === START_OF_SCAN) throw new InputError('The JPEG is damaged: it has no header');
    if (marker >> 4 !== 0xc || TABLES.includes(marker)) {
      at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
      continue;
    }
    if (marker < BASELINE || marker > PROGRESSIVE || bytes[at + 4] !== 8) {
      throw new InputError('A lossless, arithmetic or 12-bit JPEG is not supported. Save it as a PNG or TIFF.');
    }
    const [height, width] = [view.getUint16(at + 5), view.getUint16(at + 7)];
    checkSize(width, height);
    const end = bytes.findLastIndex((byte, i) => byte === END_OF_IMAGE && bytes[i - 1] === 0xff);
    if (end < at) throw cutShort('JPEG', 'its end is missing');
    return { width, height, components: bytes[at + 9] };
  }
  throw cutShort('JPEG', 'it ends within its header');
}
