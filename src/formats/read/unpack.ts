// The compressions of TIFF and EXR blocks. Each stops at `maxBytes`, which those inside geotiff and three cannot.
import { Inflate } from 'pako';
import { InputError } from '../../params/input-error.ts';
import { joined } from '../../recipe/inflate.ts';

/** One band of doubles at the largest size. */
const MAX_BLOCK_BYTES = 540_000_000;

export function checkBlockLength(length: number): void {
  if (length <= MAX_BLOCK_BYTES) return;
  throw new InputError(
    `A block or a row of blocks of the image unpacks to ${Math.round(length / 1e6)} MB, and the limit is ${MAX_BLOCK_BYTES / 1e6} MB. Save it with smaller tiles or fewer bands. Of a tiled image, --crop can take a narrower part.`,
  );
}

export function overfull(): InputError {
  return new InputError('The image is damaged: a block unpacks to more than its header allows');
}

export function unpackDeflate(packed: Uint8Array, maxBytes: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const stream = new Inflate();
  stream.onData = (chunk) => {
    length += chunk.length;
    if (length > maxBytes) throw overfull();
    chunks.push(chunk);
  };
  stream.push(packed, true);
  if (stream.err) throw new Error(stream.msg || 'a block is not whole Deflate data');
  return joined(chunks);
}

export async function unpackZstandard(packed: Uint8Array, maxBytes: number): Promise<Uint8Array> {
  const decoder = new (await import('zstddec')).ZSTDDecoder();
  await decoder.init();
  // It gives nothing, whether the data is wrong or has too little room.
  const block = decoder.decode(packed, maxBytes);
  if (block.length === 0)
    throw new InputError('The image is damaged: a block does not unpack to what its header allows');
  return block;
}

export function unpackBits(packed: Uint8Array, maxBytes: number): Uint8Array {
  const NO_OPERATION = 128;
  const block = new Uint8Array(maxBytes);
  let length = 0;
  for (let at = 0; at < packed.length; ) {
    const code = packed[at++];
    if (code === NO_OPERATION) continue;
    const count = code < NO_OPERATION ? code + 1 : 257 - code;
    if (length + count > maxBytes) throw overfull();
    const end = at + (code < NO_OPERATION ? count : 1);
    if (end > packed.length) break;
    if (code < NO_OPERATION) block.set(packed.subarray(at, end), length);
    else block.fill(packed[at], length, length + count);
    at = end;
    length += count;
  }
  return block.subarray(0, length);
}

/** Each entry of the table is a stretch of the output: one code's bytes, and the first of the next code's. */
export function unpackLzw(packed: Uint8Array, maxBytes: number): Uint8Array {
  const [CLEAR, END, FIRST_ENTRY, TABLE_SIZE] = [256, 257, 258, 4096];
  const block = new Uint8Array(maxBytes);
  const starts = new Int32Array(TABLE_SIZE);
  const lengths = new Int32Array(TABLE_SIZE);
  let entries = FIRST_ENTRY;
  let length = 0;
  for (let bit = 0, width = 9; bit + width <= 8 * packed.length; ) {
    const at = Math.floor(bit / 8);
    const bits = (packed[at] << 16) | (packed[at + 1] << 8) | packed[at + 2];
    const code = (bits >> (24 - width - (bit - 8 * at))) & ((1 << width) - 1);
    bit += width;
    if (code === END) break;
    if (code === CLEAR) entries = FIRST_ENTRY;
    else {
      if (code >= entries) throw new Error('an LZW code is not in the table');
      const count = code < CLEAR ? 1 : lengths[code];
      if (length + count > maxBytes) throw overfull();
      if (code < CLEAR) block[length] = code;
      // Byte by byte, since the newest entry ends with the first byte of its own copy.
      else for (let i = 0; i < count; i++) block[length + i] = block[starts[code] + i];
      if (entries < TABLE_SIZE) {
        starts[entries] = length;
        lengths[entries++] = count + 1;
      }
      length += count;
    }
    width = Math.min(12, 32 - Math.clz32(entries));
  }
  return block.subarray(0, length);
}
