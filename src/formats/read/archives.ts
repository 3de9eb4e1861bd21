// The files in a zip or a gzip.
import {
  ERR_ENCRYPTED,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Reader,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { Inflate } from 'pako';
import { InputError, messageOf } from '../../params/input-error.ts';
import { joined } from '../../recipe/inflate.ts';
import { contentOf, fileOfBytes, type InputFile } from './input-file.ts';
import { cutShort, MAX_FILE_BYTES } from './raster.ts';

const MAX_ENTRIES = 5000;
/** Of all the archives that are opened together. */
const MAX_UNPACKED_BYTES = 2_000_000_000;
const LIMIT = `${MAX_FILE_BYTES / 1e6} MB. Unpack it first.`;

const ZIP_FAULTS: Record<string, string> = {
  [ERR_ENCRYPTED]: 'It is protected by a password. Unpack it first.',
  [ERR_UNSUPPORTED_COMPRESSION]: 'It is packed by a method other than Deflate. Unpack it first.',
};

export class Unpacker {
  private unpacked = 0;

  /** An entry is unpacked when it is first read. */
  async entriesOf(zip: InputFile): Promise<InputFile[]> {
    // No entry is written to a disk, so any name is safe.
    const options = { useWebWorkers: false, checkSignature: true, filenameValidation: 'tolerant' } as const;
    const files: InputFile[] = [];
    let count = 0;
    try {
      for await (const entry of new ZipReader(new FileReader(zip), options).getEntriesGenerator()) {
        if (++count > MAX_ENTRIES) throw new InputError(`The zip has over ${MAX_ENTRIES} entries`);
        if (!entry.directory) files.push(this.fileOf(entry));
      }
    } catch (error) {
      throw zipFault(error);
    }
    return files;
  }

  async gunzip(gzip: InputFile): Promise<InputFile> {
    const packed = await contentOf(gzip);
    const chunks: Uint8Array[] = [];
    let length = 0;
    const stream = new Inflate();
    stream.onData = (chunk) => {
      length += chunk.length;
      if (length > MAX_FILE_BYTES) throw new InputError(`The gzip unpacks to more than the limit of ${LIMIT}`);
      this.count(chunk.length);
      chunks.push(chunk);
    };
    stream.push(packed, false);
    if (stream.err) throw new InputError(`The gzip is damaged (${stream.msg})`);
    if (!stream.ended) throw cutShort('gzip', 'its end is missing');
    return fileOfBytes(joined(chunks), gzip.name.replace(/\.(gz|gzip)$/i, ''));
  }

  private fileOf(entry: FileEntry): InputFile {
    let bytes: Promise<Uint8Array> | undefined;
    const read = async (start: number, end: number): Promise<Uint8Array> => {
      bytes ??= this.unpack(entry);
      return (await bytes).subarray(start, end);
    };
    return { name: entry.filename.replaceAll('\\', '/'), size: entry.uncompressedSize, read };
  }

  private async unpack(entry: FileEntry): Promise<Uint8Array> {
    const size = entry.uncompressedSize;
    if (size > MAX_FILE_BYTES) {
      throw new InputError(`It unpacks to ${Math.round(size / 1e6)} MB, and the limit is ${LIMIT}`);
    }
    this.count(size);
    const bytes = new Uint8Array(size);
    let at = 0;
    // `set` throws once the entry outgrows the size that it claims.
    const write = (chunk: Uint8Array): void => {
      bytes.set(chunk, at);
      at += chunk.length;
    };
    await entry.getData(new WritableStream({ write })).catch((error) => {
      throw zipFault(error);
    });
    return bytes;
  }

  private count(length: number): void {
    this.unpacked += length;
    if (this.unpacked <= MAX_UNPACKED_BYTES) return;
    throw new InputError(`The archives unpack to more than ${MAX_UNPACKED_BYTES / 1e9} GB in all. Unpack them first.`);
  }
}

class FileReader extends Reader<InputFile> {
  private readonly file: InputFile;

  constructor(file: InputFile) {
    super(file);
    this.file = file;
    this.size = file.size;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    // A copy, since zip.js takes each array to have a buffer of its own.
    return new Uint8Array(await this.file.read(start, start + length));
  }
}

function zipFault(error: unknown): InputError {
  if (error instanceof InputError) return error;
  const reason = messageOf(error);
  return new InputError(ZIP_FAULTS[reason] ?? `The zip is damaged or cut short (${reason})`);
}
