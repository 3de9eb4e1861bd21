// fast-png, which writes our PNGs, is no reader for strangers' files: it inflates without limit, pads missing rows
// with black, and throws on interlacing below 8 bits.
import { inflate } from '../../recipe/inflate.ts';
import { InputError } from '../../terrain/input-error.ts';
import { cutShort } from './raster.ts';

export interface PngLayout {
  width: number;
  height: number;
  depth: number;
  /** The channels in the file, and how many of them are wanted. Alpha comes last. */
  stored: number;
  kept: number;
  interlaced: boolean;
}

/** Each pass's first column and row, and the steps between them. */
const WHOLE = [[0, 0, 1, 1]];
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export function pngPixels(packed: Uint8Array, layout: PngLayout): Uint8Array | Uint16Array {
  const { width, height, depth, stored, kept } = layout;
  const passes = (layout.interlaced ? ADAM7 : WHOLE)
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((width - left) / across);
      const rowBytes = Math.ceil((columns * stored * depth) / 8);
      return { left, top, across, down, columns, rowBytes, rows: Math.ceil((height - top) / down) };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const length = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (rowBytes + 1), 0);
  const data = inflate(packed, length, "The PNG's image");
  if (data.length < length) throw cutShort('PNG', `it has too few pixels for ${width} × ${height}`);

  const samples = depth === 16 ? new Uint16Array(width * height * kept) : new Uint8Array(width * height * kept);
  let at = 0;
  for (const { left, top, across, down, columns, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = top; y < height; y += down, at += rowBytes + 1) {
      const row = data.subarray(at + 1, at + 1 + rowBytes);
      unfilter(data[at], row, above, Math.ceil((stored * depth) / 8));
      for (let x = 0, to = (y * width + left) * kept; x < columns; x++, to += across * kept) {
        for (let channel = 0; channel < kept; channel++)
          samples[to + channel] = sampleAt(row, x * stored + channel, depth);
      }
      above = row;
    }
  }
  return samples;
}

function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth === 16) return (row[2 * index] << 8) | row[2 * index + 1];
  const bit = index * depth;
  return (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

/** Adds back what the filter predicted from the pixel `step` bytes to the left and the row above. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw new InputError(`The PNG is damaged: a row has the unknown filter ${filter}`);
  if (filter === 0) return;
  for (let i = 0; i < row.length; i++) {
    const left = i < step ? 0 : row[i - step];
    if (filter === 1) row[i] += left;
    else if (filter === 2) row[i] += above[i];
    else if (filter === 3) row[i] += (left + above[i]) >> 1;
    else row[i] += paeth(left, above[i], i < step ? 0 : above[i - step]);
  }
}

function paeth(left: number, above: number, corner: number): number {
  const offLeft = Math.abs(above - corner);
  const offAbove = Math.abs(left - corner);
  const offCorner = Math.abs(left + above - 2 * corner);
  if (offLeft <= offAbove && offLeft <= offCorner) return left;
  return offAbove <= offCorner ? above : corner;
}
