import { InputError, messageOf, quote } from '../../params/input-error.ts';
import { type Bytes, bytesIn } from '../bytes.ts';
import { Ambiguous } from './ambiguous.ts';
import { checkFileLength } from './raster.ts';

/** A file on a disk, in a browser or in an archive. Nothing is read until it is asked for, so it may outgrow memory. */
export interface InputFile {
  /** With its folders, if any. Files belong together when they differ only in extension. */
  name: string;
  size: number;
  /** Stops at the end of the file. */
  read(start: number, end: number): Promise<Uint8Array>;
}

/** A file as a program gives it to the library: a name with bytes, or a browser's `File`. */
export type NamedFile = { name: string; bytes: Bytes } | BlobFile;

interface BlobFile {
  name: string;
  size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

export function fileOfBytes(content: Bytes, name = ''): InputFile {
  const bytes = bytesIn(content);
  return { name, size: bytes.length, read: async (start, end) => bytes.subarray(start, end) };
}

export function fileOfBlob(blob: BlobFile): InputFile {
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    try {
      return new Uint8Array(await blob.slice(start, end).arrayBuffer());
    } catch (error) {
      if (error instanceof RangeError) throw error;
      throw new InputError('It cannot be read: it is a folder, or it has been moved, changed or locked.');
    }
  };
  return { name: blob.name, size: blob.size, read };
}

export function inputFilesOf(files: Iterable<NamedFile>): InputFile[] {
  const list = typeof files?.[Symbol.iterator] === 'function' ? [...files] : [];
  if (list.length === 0) throw new InputError(`files must be a list of one file or more, not ${quote(files)}`);
  return list.map((file, index) => {
    if (typeof file?.name !== 'string') throw new InputError(`files[${index}] must be a File, or a name with bytes`);
    return 'slice' in file ? fileOfBlob(file) : fileOfBytes(file.bytes, file.name);
  });
}

export function contentOf(file: InputFile): Promise<Uint8Array> {
  checkFileLength(file.size);
  return file.read(0, file.size);
}

export function baseNameOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}

export function extensionOf(fileName: string): string {
  return /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
}

/** Puts `label`, if there is one, before the message of whatever is wrong with the input. */
export async function labelled<T>(label: string | undefined, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!label || !(error instanceof InputError)) throw error;
    const message = `${label}: ${messageOf(error)}`;
    throw error instanceof Ambiguous ? new Ambiguous(error.asks, message) : new InputError(message);
  }
}
