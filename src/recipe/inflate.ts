import { Unzlib } from 'fflate';
import { InputError } from '../terrain/input-error.ts';

const STEP = 4096;

/** Unpacks zlib data of at most `maxBytes`. `subject` names the data in messages. */
export function inflate(packed: Uint8Array, maxBytes: number, subject: string): Uint8Array {
  const damaged = new InputError(`${subject} is damaged or cut short`);
  const chunks: Uint8Array[] = [];
  let length = 0;
  const stream = new Unzlib((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  try {
    // In small steps, so that data made to inflate without end is stopped at the limit.
    for (let at = 0; at < packed.length && length <= maxBytes; at += STEP) {
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    }
  } catch {
    throw damaged;
  }
  if (length > maxBytes) throw new InputError(`${subject} unpacks to more than the limit of ${maxBytes / 1e6} MB`);
  const whole = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  // fflate skips the checksum, and without it one mistyped letter could give another terrain.
  if (adler32(whole) !== packed.subarray(-4).reduce((sum, byte) => sum * 256 + byte, 0)) throw damaged;
  return whole;
}

function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let i = 0; i < bytes.length; i++) {
    low = (low + bytes[i]) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}
