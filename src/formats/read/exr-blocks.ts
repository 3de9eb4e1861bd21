// three's loader unpacks an EXR block without limit, so each is first unpacked here with one.
import { viewOf } from './raster.ts';
import { overfull, unpackDeflate } from './unpack.ts';

const [RLE, ZIPS, ZIP, PXR24, DWAA, DWAB] = [1, 2, 3, 5, 8, 9];

/** `length` is that of the block's pixels, unpacked. The compressions that are left out fill a buffer of that size. */
export function checkUnpacking(packed: Uint8Array, compression: number, length: number): void {
  // A block that would not shrink is stored as it is.
  if (packed.length >= length) return;
  if (compression === RLE) checkRuns(packed, length);
  else if ([ZIPS, ZIP, PXR24].includes(compression)) unpackDeflate(packed, length);
  else if (compression === DWAA || compression === DWAB) checkDwa(packed, length);
}

function checkRuns(packed: Uint8Array, maxBytes: number): void {
  let length = 0;
  for (let at = 0; at < packed.length; ) {
    const literal = packed[at] > 127;
    const count = literal ? 256 - packed[at] : packed[at] + 1;
    at += 1 + (literal ? count : 1);
    length += count;
  }
  if (length > maxBytes) throw overfull();
}

/** Eleven counts, a list of rules, and three streams: AC terms, DC terms, and runs for the lossless channels. */
function checkDwa(packed: Uint8Array, length: number): void {
  const HEADER_BYTES = 88;
  const DEFLATE = 1;
  const view = viewOf(packed);
  const [acBytes, dcBytes, runBytes, runLength, acTerms, acMethod] = [3, 4, 5, 7, 8, 10].map((field) =>
    Number(view.getBigUint64(8 * field, true)),
  );
  // The terms cover whole squares of 8 × 8 pixels, which overhang a block as thin as one row.
  const maxBytes = 8 * length + 4096;
  if (acTerms > maxBytes) throw overfull();
  let at = HEADER_BYTES + view.getUint16(HEADER_BYTES, true);
  const next = (count: number): Uint8Array => {
    at += count;
    return packed.subarray(at - count, at);
  };
  if (acBytes > 0 && acMethod === DEFLATE) unpackDeflate(next(acTerms), maxBytes);
  else next(acBytes);
  if (dcBytes > 0) unpackDeflate(next(dcBytes), maxBytes);
  if (runLength > 0) checkRuns(unpackDeflate(next(runBytes), maxBytes), length);
}
