// Binary samples that a header beside them describes: BIL, BIP, BSQ and FLT.
import { InputError } from '../../params/input-error.ts';
import { type BilHeader, bytesOfType, parseBilHeader } from './bil-header.ts';
import type { Dataset } from './datasets.ts';
import { baseNameOf, extensionOf, type InputFile } from './input-file.ts';
import {
  checkSize,
  cutShort,
  MAX_STREAMED_SIZE,
  METRES,
  type RasterHeader,
  type StoredRaster,
  type Swath,
  viewOf,
} from './raster.ts';
import { sideText } from './side-files.ts';
import { TURNED } from './tiff-geo.ts';

const BYTES_AT_ONCE = 1 << 20;

/** Bytes from one sample, row and band to the next. */
interface Strides {
  sample: number;
  row: number;
  band: number;
}

export async function readBil({ file, sides }: Dataset): Promise<StoredRaster> {
  if (!sides.header) {
    const name = baseNameOf(file.name).replace(/(\.\w+)?$/, '.hdr');
    throw new InputError(
      `The file needs its header, ${name}, which gives its size and sample type. Open the two together.`,
    );
  }
  const header = parseBilHeader(await sideText(sides.header), extensionOf(file.name), file.size);
  const { dialect, width, height, bands, type, interleave, place, isTurned, noData } = header;
  checkSize(width, height, MAX_STREAMED_SIZE);
  checkLength(file.size, header);
  const channels = type === 'Uint8' && bands === 3 ? 3 : 1;
  const white = type === 'Uint8' ? 255 : type === 'Uint16' ? 65535 : undefined;
  const name = extensionOf(file.name) === 'flt' ? 'FLT' : interleave.toUpperCase();
  const raster: RasterHeader = {
    format: `${dialect} ${name}, ${type.toLowerCase()}`,
    width,
    height,
    channels,
    white,
    // As in a TIFF, unsigned samples that have no place are the levels of a picture.
    unit: header.unit ?? (white && !(place && channels === 1) ? undefined : METRES),
    noData: noData === undefined ? undefined : Math.fround(noData),
    ...(isTurned ? { cell: place?.cell } : { place }),
    notices: [
      ...(isTurned ? [TURNED] : []),
      ...(bands > channels ? [`Of the ${bands} bands, the first was read.`] : []),
    ],
  };
  return { ...raster, samples: [], stream: { overviews: [], rows: (swath) => rowsOf(file, header, raster, swath) } };
}

function stridesOf({ width, height, bands, type, interleave, bandRowBytes = 0, rowBytes = 0 }: BilHeader): Strides {
  const bytes = bytesOfType(type);
  const line = Math.max(bandRowBytes, width * bytes);
  if (interleave === 'bsq') return { sample: bytes, row: line, band: line * height };
  if (interleave === 'bil') return { sample: bytes, row: Math.max(rowBytes, line * bands), band: line };
  return { sample: bytes * bands, row: Math.max(rowBytes, width * bytes * bands), band: bytes };
}

function checkLength(length: number, header: BilHeader): void {
  const { row } = stridesOf(header);
  const { width, height, bands, type, interleave, skipped } = header;
  if (bands === 0) throw new InputError('The header (.hdr) gives no bands');
  const expected = skipped + row * height * (interleave === 'bsq' ? bands : 1);
  const shape = `${bands > 1 ? `${bands} bands of ` : ''}${width} × ${height} ${type.toLowerCase()} samples`;
  const detail = `it has ${length} bytes, and the header's ${shape} take ${expected}`;
  if (length < expected) throw cutShort('file', `${detail}. Or the header belongs to another file.`);
  if (length >= expected + row) throw new InputError(`The file does not match its header: ${detail}`);
}

async function* rowsOf(
  file: InputFile,
  header: BilHeader,
  raster: RasterHeader,
  { left, width, rows }: Swath,
): AsyncGenerator<StoredRaster, void> {
  const { type, little, skipped } = header;
  const { channels } = raster;
  const strides = stridesOf(header);
  const samples = new Float32Array(width * channels);
  const rowsAtOnce = Math.ceil(BYTES_AT_ONCE / strides.row);
  const views: DataView[] = [];
  let top = Number.NaN;
  for (const y of rows) {
    const isHeld = y >= top && y < top + rowsAtOnce;
    if (!isHeld) top = y - (y % rowsAtOnce);
    for (let channel = 0; channel < channels; channel++) {
      const start = skipped + channel * strides.band + top * strides.row;
      if (!isHeld) views[channel] = viewOf(await file.read(start, start + rowsAtOnce * strides.row));
      const [view, read] = [views[channel], DataView.prototype[`get${type}`]];
      const first = (y - top) * strides.row + left * strides.sample;
      for (let x = 0; x < width; x++)
        samples[x * channels + channel] = read.call(view, first + x * strides.sample, little);
    }
    yield { ...raster, width, height: 1, samples };
  }
}
