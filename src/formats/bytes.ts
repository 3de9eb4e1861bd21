import { InputError, quote } from '../params/input-error.ts';

/** A file's content, as `readFile`, `fetch` or a `Blob` gives it. */
export type Bytes = ArrayBufferView | ArrayBuffer;

export function bytesIn(content: Bytes): Uint8Array {
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  // Not `instanceof`, which fails for a buffer from another frame.
  if (typeof content?.byteLength === 'number') return new Uint8Array(content);
  throw new InputError(`bytes must be a Uint8Array or an ArrayBuffer, not ${quote(content)}`);
}
