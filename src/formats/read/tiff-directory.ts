import { cutShort, viewOf } from './raster.ts';

/** The bytes of one value, by the number of its type. */
const TYPE_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];
/** Room for an image, its overviews and their masks. */
const MAX_DIRECTORIES = 32;

/**
 * geotiff allocates whatever a tag claims and reads zeros past the end, so each tag must first fit in the file.
 * Refuses a file whose first directory does not, and counts those that are safe to read.
 */
export function checkDirectories(bytes: Uint8Array): { count: number; cutShort: boolean } {
  const view = viewOf(bytes);
  const little = bytes[0] === 0x49;
  const need = (end: number): void => {
    if (end > bytes.length) throw cutShort('TIFF', `it has ${bytes.length} bytes, and its tags reach to byte ${end}`);
  };
  const read = (at: number, size: number): number => {
    need(at + size);
    if (size === 8) return Number(view.getBigUint64(at, little));
    return size === 4 ? view.getUint32(at, little) : view.getUint16(at, little);
  };
  const [word, countBytes] = read(2, 2) === 43 ? [8, 8] : [4, 2];
  const entryBytes = 4 + 2 * word;
  /** Gives the start of the next directory, or 0. */
  const check = (start: number): number => {
    const end = start + countBytes + read(start, countBytes) * entryBytes;
    need(end);
    for (let at = start + countBytes; at < end; at += entryBytes) {
      const length = (TYPE_BYTES[read(at + 2, 2)] ?? 0) * read(at + 4, word);
      if (length > word) need(read(at + 4 + word, word) + length);
    }
    return end + word <= bytes.length ? read(end, word) : 0;
  };

  let count = 1;
  for (let next = check(read(word, word)); next > 0 && count < MAX_DIRECTORIES; count++) {
    try {
      next = check(next);
    } catch {
      return { count, cutShort: true };
    }
  }
  return { count, cutShort: false };
}
