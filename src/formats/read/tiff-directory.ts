import { InputError } from '../../params/input-error.ts';
import type { InputFile } from './input-file.ts';
import { cutShort, viewOf } from './raster.ts';

/** The bytes of one value, by the number of its type. */
const TYPE_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];
/** Room for an image, its overviews and their masks. */
const MAX_DIRECTORIES = 32;
/** Room for the offsets of the largest image in tiles of 32 × 32. */
const MAX_TAG_BYTES = 20_000_000;

/**
 * geotiff allocates whatever a tag claims and reads zeros past the end, so each tag must first fit in the file.
 * Refuses a file whose first directory does not, and counts those that are safe to read.
 */
export async function checkDirectories(file: InputFile): Promise<{ count: number; cutShort: boolean }> {
  const need = (start: number, length: number): void => {
    const end = start + length;
    if (end > file.size) throw cutShort('TIFF', `it has ${file.size} bytes, and its tags reach to byte ${end}`);
    if (length > MAX_TAG_BYTES) throw new InputError(`A TIFF's tag may be ${MAX_TAG_BYTES / 1e6} MB at most`);
  };
  const little = (await file.read(0, 1))[0] === 0x49;
  const numberIn = (view: DataView, at: number, size: number): number => {
    if (size === 8) return Number(view.getBigUint64(at, little));
    return size === 4 ? view.getUint32(at, little) : view.getUint16(at, little);
  };
  const part = async (start: number, length: number): Promise<DataView> => {
    need(start, length);
    return viewOf(await file.read(start, start + length));
  };
  const read = async (at: number, size: number): Promise<number> => numberIn(await part(at, size), 0, size);
  const [word, countBytes] = (await read(2, 2)) === 43 ? [8, 8] : [4, 2];
  const entryBytes = 4 + 2 * word;
  /** Gives the start of the next directory, or 0. */
  const check = async (start: number): Promise<number> => {
    const entries = await part(start + countBytes, (await read(start, countBytes)) * entryBytes);
    for (let at = 0; at < entries.byteLength; at += entryBytes) {
      const length = (TYPE_BYTES[numberIn(entries, at + 2, 2)] ?? 0) * numberIn(entries, at + 4, word);
      if (length > word) need(numberIn(entries, at + 4 + word, word), length);
    }
    const end = start + countBytes + entries.byteLength;
    return end + word <= file.size ? read(end, word) : 0;
  };

  let count = 1;
  for (let next = await check(await read(word, word)); next > 0 && count < MAX_DIRECTORIES; count++) {
    try {
      next = await check(next);
    } catch {
      return { count, cutShort: true };
    }
  }
  return { count, cutShort: false };
}
