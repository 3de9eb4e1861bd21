// Reads text chunks without decoding the pixels, so that a huge or foreign image costs nothing.

import { strFromU8 } from 'fflate';
import { InputError } from '../params/input-error.ts';
import { inflate } from '../recipe/inflate.ts';
import { crc32 } from './crc32.ts';
import { viewOf } from './read/raster.ts';

export const SIGNATURE_BYTES = 8;
const TEXT_TYPES = ['tEXt', 'zTXt', 'iTXt'];

export interface Chunk {
  type: string;
  data: Uint8Array;
  /** With its length, type and checksum. */
  whole: Uint8Array;
  /** Checks on demand, so that the pixels are never read. */
  intact(): boolean;
}

/** The text under `keyword`. We write tEXt; optimisers and editors may save it again as zTXt or iTXt. */
export function pngText(png: Uint8Array, keyword: string, maxBytes: number): string | undefined {
  const label = `${keyword}\0`;
  for (const { type, data, intact } of chunksOf(png)) {
    if (!TEXT_TYPES.includes(type) || latin1(data.subarray(0, label.length)) !== label) continue;
    if (!intact()) throw new InputError("The PNG's text is damaged");
    const body = data.subarray(label.length);
    if (type === 'tEXt') return latin1(body.subarray(0, maxBytes + 1));
    if (type === 'zTXt') return latin1(inflate(body.subarray(1), maxBytes, "The PNG's text"));
    // iTXt: a flag and a method of compression, then a language and a translated keyword that each end in 0.
    const text = body.subarray(body.indexOf(0, body.indexOf(0, 2) + 1) + 1);
    return strFromU8(body[0] ? inflate(text, maxBytes, "The PNG's text") : text);
  }
  return undefined;
}

export function* chunksOf(png: Uint8Array): Generator<Chunk> {
  const view = viewOf(png);
  // A chunk is its length, its type, its data and a checksum.
  for (let at = SIGNATURE_BYTES; at + 12 <= png.length; ) {
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > png.length) break;
    const type = latin1(png.subarray(at + 4, at + 8));
    if (type === 'IEND') return;
    const whole = png.subarray(at, end + 4);
    const intact = (): boolean => crc32(whole.subarray(4, -4)) === view.getUint32(end);
    yield { type, data: whole.subarray(8, -4), whole, intact };
    at = end + 4;
  }
  throw new InputError('The PNG is damaged or cut short');
}

function latin1(bytes: Uint8Array): string {
  return strFromU8(bytes, true);
}
