// OpenEXR: scan lines of 32-bit floats, with the lossless ZIP compression.
import { strToU8, zlibSync } from 'fflate';
import type { Bytes } from '../export-options.ts';
import type { Raster } from './raster.ts';

const MAGIC = 20000630;
const VERSION = 2;
const FLOAT = 2;
const ZIP = 3;
const LINES_PER_BLOCK = 16;
/** In alphabetical order, as the format asks. */
const CHANNELS = ['B', 'G', 'R'];

/** The height goes into all three channels, because Godot and many others take no grey EXR as it is. */
export function encodeExr({ width, height, samples }: Raster, { progress }: { progress?(done: number): void }): Bytes {
  const header = headerOf(width, height);
  const blocks = Array.from({ length: Math.ceil(height / LINES_PER_BLOCK) }, (_, index) => {
    progress?.((index * LINES_PER_BLOCK) / height);
    return blockOf(samples.subarray(index * LINES_PER_BLOCK * width, (index + 1) * LINES_PER_BLOCK * width), width);
  });
  // Each block has an offset in the table, and its first line and its length before it: 16 bytes.
  const bytes = new Uint8Array(blocks.reduce((sum, block) => sum + 16 + block.length, header.length));
  const view = new DataView(bytes.buffer);
  bytes.set(header);
  let at = header.length + 8 * blocks.length;
  for (const [index, block] of blocks.entries()) {
    view.setBigUint64(header.length + 8 * index, BigInt(at), true);
    bytes.set(integers(index * LINES_PER_BLOCK, block.length), at);
    bytes.set(block, at + 8);
    at += 8 + block.length;
  }
  return bytes;
}

function headerOf(width: number, height: number): number[] {
  const bounds = integers(0, 0, width - 1, height - 1);
  return [
    ...integers(MAGIC, VERSION),
    ...attribute('channels', 'chlist', [
      ...CHANNELS.flatMap((name) => [...text(name), ...integers(FLOAT, 0, 1, 1)]),
      0,
    ]),
    ...attribute('compression', 'compression', [ZIP]),
    ...attribute('dataWindow', 'box2i', bounds),
    ...attribute('displayWindow', 'box2i', bounds),
    ...attribute('lineOrder', 'lineOrder', [0]),
    ...attribute('pixelAspectRatio', 'float', floats(1)),
    ...attribute('screenWindowCenter', 'v2f', floats(0, 0)),
    ...attribute('screenWindowWidth', 'float', floats(1)),
    0,
  ];
}

function blockOf(heights: Raster['samples'], width: number): Uint8Array {
  const lines = new Float32Array(CHANNELS.length * heights.length);
  for (let line = 0; line * width < lines.length; line++) {
    const start = Math.floor(line / CHANNELS.length) * width;
    lines.set(heights.subarray(start, start + width), line * width);
  }
  // The even bytes and then the odd ones, each as its difference from the one before.
  const plain = new Uint8Array(lines.buffer);
  const differences = new Uint8Array(plain.length);
  for (let first = 0, at = 0, before = 128; first < 2; first++) {
    for (let i = first; i < plain.length; i += 2) {
      differences[at++] = plain[i] - before + 128;
      before = plain[i];
    }
  }
  // A small hash table stays in the cache, which halves the time for 1% more bytes.
  const packed = zlibSync(differences, { level: 1, mem: 4 });
  // A reader knows an unpacked block by its length.
  return packed.length < plain.length ? packed : plain;
}

function attribute(name: string, type: string, value: number[]): number[] {
  return [...text(name), ...text(type), ...integers(value.length), ...value];
}

function text(value: string): number[] {
  return [...strToU8(value), 0];
}

function integers(...values: number[]): number[] {
  return [...new Uint8Array(Int32Array.from(values).buffer)];
}

function floats(...values: number[]): number[] {
  return [...new Uint8Array(Float32Array.from(values).buffer)];
}
