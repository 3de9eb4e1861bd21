import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../params/input-error.ts';

/** A file's text, decoded as browsers do: UTF-8, unless a byte-order mark says UTF-16. */
export function textOf(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, 'utf-8');
  if (text.includes('\0') || text.includes('\uFFFD')) {
    throw new InputError('The file is not text in UTF-8, or in UTF-16 with a byte-order mark');
  }
  return text;
}
