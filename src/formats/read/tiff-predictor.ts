// A predictor stores each sample as its difference from the one to its left.
import { InputError } from '../../params/input-error.ts';

const [NONE, DIFFERENCES, FLOAT_PLANES] = [1, 2, 3];

export interface RowLayout {
  rowBytes: number;
  bits: number;
  /** The bands that are interleaved in a block. */
  bands: number;
  little: boolean;
}

/** Works in place, and leaves the samples in the file's byte order. */
export function undoPredictor(
  block: Uint8Array,
  predictor: number,
  { rowBytes, bits, bands, little }: RowLayout,
): void {
  if (predictor === NONE) return;
  const size = bits / 8;
  if (predictor > FLOAT_PLANES || !Number.isInteger(size)) {
    throw new InputError(`TIFF predictor ${predictor} on samples of ${bits} bits is not supported`);
  }
  const planes = new Uint8Array(predictor === FLOAT_PLANES ? rowBytes : 0);
  for (let at = 0; at + rowBytes <= block.length; at += rowBytes) {
    const row = block.subarray(at, at + rowBytes);
    if (predictor === DIFFERENCES) accumulate(row, size * bands, size, little);
    else {
      planes.set(row);
      for (let band = 0; band < bands; band++) joinPlanes(planes, row, band, bands, size, little);
    }
  }
}

/** Adds to each sample of `size` bytes the one `stride` bytes before it, byte by byte with a carry. */
function accumulate(row: Uint8Array, stride: number, size: number, little: boolean): void {
  for (let sample = stride; sample < row.length; sample += size) {
    for (let k = 0, sum = 0; k < size; k++) {
      const at = sample + (little ? k : size - 1 - k);
      sum = (sum >> 8) + row[at] + row[at - stride];
      row[at] = sum;
    }
  }
}

/** `planes` holds the highest byte of every float, then the next highest, and so on, each less the band's byte before. */
function joinPlanes(
  planes: Uint8Array,
  row: Uint8Array,
  band: number,
  bands: number,
  size: number,
  little: boolean,
): void {
  const count = row.length / size;
  for (let plane = 0, sum = 0; plane < size; plane++) {
    const byte = little ? size - 1 - plane : plane;
    for (let i = band; i < count; i += bands) {
      sum = (sum + planes[plane * count + i]) & 255;
      row[i * size + byte] = sum;
    }
  }
}
