import { createReadStream, existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { checkFileLength, MAX_FILE_BYTES } from '../formats/read/raster.ts';
import { InputError, messageOf } from '../params/input-error.ts';
import { reasonOf } from './report.ts';

/** Hands a file, or standard input for `-`, to `decode`, and names it in whatever goes wrong. */
export async function decodeFile<T>(path: string, decode: (bytes: Uint8Array, name: string) => Promise<T>): Promise<T> {
  const name = path === '-' ? 'standard input' : path;
  const named = (error: unknown): never => {
    throw new InputError(`${name}: ${messageOf(error)}`);
  };
  const bytes = await bytesOf(path).catch((error) => {
    if (error instanceof InputError) named(error);
    throw new InputError(`Cannot read ${name}: ${reasonOf(error)}`);
  });
  return decode(bytes, basename(name)).catch(named);
}

async function bytesOf(path: string): Promise<Uint8Array> {
  const stats = path !== '-' && existsSync(path) ? statSync(path) : undefined;
  if (stats?.isDirectory()) throw new InputError('This is a folder, not a file');
  if (stats?.isFile()) {
    checkFileLength(stats.size);
    return readFile(path);
  }
  // `end` bounds a pipe, whose size is not known beforehand.
  return buffer(createReadStream(path, { ...(path === '-' && { fd: 0 }), end: MAX_FILE_BYTES }));
}
