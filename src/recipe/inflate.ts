import { Unzlib } from 'fflate';
import { InputError } from '../params/input-error.ts';

const STEP = 4096;

/** Unpacks zlib data of at most `maxBytes`. `subject` names the data in messages. */
export function inflate(packed: Uint8Array, maxBytes: number, subject: string): Uint8Array {
  const chunks: Uint8Array[] = [];
  const length = inflatedLength(packed, maxBytes, subject, (chunk) => chunks.push(chunk));
  if (length > maxBytes) throw new InputError(`${subject} unpacks to more than the limit of ${maxBytes / 1e6} MB`);
  const whole = joined(chunks);
  // fflate skips the checksum, and without it one mistyped letter could give another terrain.
  if (adler32(whole) !== packed.subarray(-4).reduce((sum, byte) => sum * 256 + byte, 0)) throw damaged(subject);
  return whole;
}

/** How many bytes zlib data unpacks to. It keeps none of them, and stops counting soon after `maxBytes`. */
export function inflatedLength(
  packed: Uint8Array,
  maxBytes: number,
  subject: string,
  onChunk?: (chunk: Uint8Array) => void,
): number {
  let length = 0;
  const stream = new Unzlib((chunk) => {
    onChunk?.(chunk);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length && length <= maxBytes; at += STEP) {
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    }
  } catch {
    throw damaged(subject);
  }
  return length;
}

export function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function damaged(subject: string): InputError {
  return new InputError(`${subject} is damaged or cut short`);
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
