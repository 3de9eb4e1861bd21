import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type Datasets, datasetsIn } from '../formats/read/datasets.ts';
import { contentOf, fileOfBytes, type InputFile, labelled } from '../formats/read/input-file.ts';
import type { ReadOptions } from '../formats/read/options.ts';
import { checkFileLength, MAX_FILE_BYTES } from '../formats/read/raster.ts';
import { dataFor, describes, isClutter, roleOf } from '../formats/read/side-files.ts';
import { InputError, messageOf } from '../params/input-error.ts';
import { reasonOf } from './report.ts';

/** Hands a file, or standard input for `-`, to `decode`, and names it in whatever goes wrong. */
export async function decodeFile<T>(path: string, decode: (bytes: Uint8Array, name: string) => Promise<T>): Promise<T> {
  const file = await fileAt(path);
  return naming(file.name, async () => decode(await contentOf(file), basename(file.name)));
}

/** As `decodeFile`, for what the files hold, with the side files that lie beside them. */
export async function decodeFiles<T>(
  paths: string[],
  options: ReadOptions,
  decode: (found: Datasets) => Promise<T>,
): Promise<T> {
  const all = [...paths, ...paths.flatMap(companionsOf)];
  const distinct = new Map(all.map((path) => [path === '-' ? path : resolve(path), path]));
  const files: InputFile[] = [];
  for (const path of distinct.values()) files.push(await fileAt(path));
  const data = files.filter(({ name }) => !roleOf(name) && !isClutter(name));
  // Of several, the readers name the one at fault.
  const name = data.length > 1 ? undefined : (data[0] ?? files[0]).name;
  return naming(name, async () => decode(await datasetsIn(files, options)));
}

async function naming<T>(name: string | undefined, work: () => Promise<T>): Promise<T> {
  return labelled(name, () =>
    work().catch((error) => {
      throw new InputError(messageOf(error));
    }),
  );
}

/** The side files of data, or the data of a header and its other side files. */
function companionsOf(path: string): string[] {
  if (path === '-' || !existsSync(path)) return [];
  const name = basename(path);
  const neighbours = namesIn(dirname(path));
  const data = roleOf(name) === 'header' ? dataFor(name, neighbours) : name;
  if (data === undefined) return [];
  const companions = [data, ...neighbours.filter((other) => describes(other, data))];
  return companions.map((other) => path.slice(0, -name.length) + other);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [] : [entry.name]));
  } catch {
    // A folder may let its files be read and not be listed.
    return [];
  }
}

async function fileAt(path: string): Promise<InputFile> {
  const name = path === '-' ? 'standard input' : path;
  const stats = path !== '-' && existsSync(path) ? statSync(path) : undefined;
  if (stats?.isDirectory()) throw new InputError(`${name}: This is a folder, not a file`);
  try {
    if (stats?.isFile()) {
      await (await open(path)).close();
      return { name, size: stats.size, read: (start, end) => readPart(path, start, Math.min(end, stats.size)) };
    }
    // `end` bounds a pipe, whose size is not known beforehand.
    const bytes = await buffer(createReadStream(path, { ...(path === '-' && { fd: 0 }), end: MAX_FILE_BYTES }));
    checkFileLength(bytes.length);
    return fileOfBytes(bytes, name);
  } catch (error) {
    throw new InputError(
      error instanceof InputError ? `${name}: ${error.message}` : `Cannot read ${name}: ${reasonOf(error)}`,
    );
  }
}

async function readPart(path: string, start: number, end: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(Math.max(0, end - start));
  const handle = await open(path);
  try {
    for (let at = 0; at < bytes.length; ) {
      const { bytesRead } = await handle.read(bytes, at, bytes.length - at, start + at);
      if (bytesRead === 0) return bytes.subarray(0, at);
      at += bytesRead;
    }
    return bytes;
  } finally {
    await handle.close();
  }
}
