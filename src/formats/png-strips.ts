// A PNG's pixels are packed in strips of rows that do not refer to one another, so that workers can share them.
import { Deflate } from 'fflate';
import { constants, Deflate as Zlib } from 'pako';
import type { Rows } from '../terrain/rows.ts';
import type { Raster } from './write/raster.ts';

/** About this many bytes of pixels make a strip. The file's bytes depend on it, and on no number of workers. */
const STRIP_BYTES = 1 << 20;
const UP_FILTER = 2;
const ADLER_BASE = 65_521;
/** The bytes that Adler-32's sums can take without leaving 31 bits. */
const ADLER_RUN = 3800;
const ZLIB_HEADER = [0x78, 0x01];
const LAST_EMPTY_BLOCK = [0x03, 0x00];

export interface Strip {
  /** The row above the strip, which is 0 above the first. */
  above: Raster['samples'];
  samples: Raster['samples'];
}

export interface PackedStrip {
  /** Deflate blocks that end on a whole byte, with none marked as the last. */
  pieces: Uint8Array[];
  /** The length and the two sums of Adler-32, for the filtered rows. */
  length: number;
  low: number;
  high: number;
}

export function stripRowsOf({ height, samples }: Raster): Rows[] {
  const rows = Math.ceil((STRIP_BYTES * height) / samples.byteLength);
  return Array.from({ length: Math.ceil(height / rows) }, (_, k) => ({
    top: k * rows,
    end: Math.min((k + 1) * rows, height),
  }));
}

/** A copy, which a worker may take over. */
export function cutStrip({ width, channels, samples }: Raster, { top, end }: Rows): Strip {
  const length = width * channels;
  return {
    above: top > 0 ? samples.slice((top - 1) * length, top * length) : samples.slice(0, length).fill(0),
    samples: samples.slice(top * length, end * length),
  };
}

export function packStrip(strip: Strip): PackedStrip {
  const rows = filteredRows(strip);
  const pieces = strip.samples.BYTES_PER_ELEMENT === 1 ? packRuns(rows) : packMatches(rows);
  return { pieces, length: rows.length, ...adlerSums(rows) };
}

/** A map's rows are runs or noise. Looking for runs alone packs them as small, in two thirds of the time. */
function packRuns(rows: Uint8Array): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  const deflate = new Zlib({ raw: true, level: 1, strategy: constants.Z_RLE });
  deflate.onData = (piece) => pieces.push(piece.slice());
  deflate.push(rows, constants.Z_SYNC_FLUSH);
  return pieces;
}

function packMatches(rows: Uint8Array): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  const deflate = new Deflate({ level: 1, mem: 4 }, (piece) => pieces.push(piece));
  deflate.push(rows);
  deflate.flush(true);
  return pieces;
}

/** The pieces of the zlib stream that holds these strips. */
export function zlibPieces(strips: PackedStrip[]): Uint8Array[] {
  let [low, high] = [1, 0];
  for (const strip of strips) {
    high = (high + strip.high + strip.length * low) % ADLER_BASE;
    low = (low + strip.low) % ADLER_BASE;
  }
  return [
    Uint8Array.from(ZLIB_HEADER),
    ...strips.flatMap(({ pieces }) => pieces),
    Uint8Array.of(...LAST_EMPTY_BLOCK, high >> 8, high, low >> 8, low),
  ];
}

/** From 0, so that those of several strips can be added up. */
function adlerSums(bytes: Uint8Array): { low: number; high: number } {
  let low = 0;
  let high = 0;
  for (let i = 0; i < bytes.length; ) {
    for (const end = Math.min(i + ADLER_RUN, bytes.length); i < end; i++) {
      low = (low + bytes[i]) | 0;
      high = (high + low) | 0;
    }
    low %= ADLER_BASE;
    high %= ADLER_BASE;
  }
  return { low, high };
}

/** Each byte less the one above it, big-endian. On terrain this packs as well as the costlier filters do. */
function filteredRows({ above, samples }: Strip): Uint8Array {
  const { length } = above;
  const [pitch, height] = [1 + above.byteLength, samples.length / length];
  const rows = new Uint8Array(pitch * height);
  const subtract = samples.BYTES_PER_ELEMENT === 1 ? subtractBytes : subtractPairs;
  for (let y = 0; y < height; y++) {
    const row = samples.subarray(y * length, (y + 1) * length);
    rows[y * pitch] = UP_FILTER;
    subtract(row, above, rows, y * pitch + 1);
    above = row;
  }
  return rows;
}

function subtractBytes(row: ArrayLike<number>, above: ArrayLike<number>, into: Uint8Array, start: number): void {
  for (let i = 0; i < row.length; i++) into[start + i] = row[i] - above[i];
}

function subtractPairs(row: ArrayLike<number>, above: ArrayLike<number>, into: Uint8Array, start: number): void {
  for (let i = 0, at = start; i < row.length; i++, at += 2) {
    into[at] = (row[i] >> 8) - (above[i] >> 8);
    into[at + 1] = row[i] - above[i];
  }
}
