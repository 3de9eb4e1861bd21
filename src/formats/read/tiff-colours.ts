// From a TIFF's bands to grey levels, heights, or red, green and blue.
import { type GeoTIFFImage, rgb } from 'geotiff';
import { InputError } from '../../params/input-error.ts';
import { type StoredRaster, throughPalette } from './raster.ts';
import { bitsOf, FLOAT, UNSIGNED } from './tiff-blocks.ts';
import type { Samples } from './tiff-rows.ts';

const [WHITE_IS_ZERO, BLACK_IS_ZERO, RGB, PALETTE] = [0, 1, 2, 3];
const OTHER_COLOURS: Record<
  number,
  { bands: number[]; toRgb(...stored: Parameters<typeof rgb.fromCMYK>): ArrayLike<number> }
> = {
  5: { bands: [0, 1, 2, 3], toRgb: rgb.fromCMYK },
  6: { bands: [0, 1, 2], toRgb: rgb.fromYCbCr },
  8: { bands: [0, 1, 2], toRgb: rgb.fromCIELab },
};

export interface Colours extends Pick<StoredRaster, 'channels' | 'white' | 'noData'> {
  /** Those that hold the colours. */
  bands: number[];
  /** What they hold in a block that a sparse file leaves out. */
  absent?: number;
  /** Of one row of those bands. */
  samplesOf(row: Samples): ArrayLike<number>;
}

export function isGreyscale(image: GeoTIFFImage): boolean {
  return colourModelOf(image) <= BLACK_IS_ZERO;
}

function colourModelOf(image: GeoTIFFImage): number {
  return image.fileDirectory.getValue('PhotometricInterpretation') ?? BLACK_IS_ZERO;
}

export async function coloursOf(image: GeoTIFFImage): Promise<Colours> {
  const { fileDirectory: tags } = image;
  const colours = colourModelOf(image);
  if (colours > PALETTE) {
    const model = OTHER_COLOURS[colours];
    if (!model) throw new InputError(`The TIFF's colour model, number ${colours}, is not supported`);
    const { bands, toRgb } = model;
    const samplesOf = (row: Samples) => toRgb(Object.assign(row, { width: row.length / bands.length, height: 1 }));
    return { channels: 3, white: 255, bands, samplesOf };
  }
  const stated = await tags.loadValue('GDAL_NODATA');
  let noData = Number.parseFloat(stated?.replace(/^(-?)inf.*/is, '$1Infinity') ?? '');
  if (image.getSampleFormat() === FLOAT) noData = Math.fround(noData);
  const channels = colours === RGB ? 3 : 1;
  const stored = { bands: [0, 1, 2].slice(0, channels), absent: stated === undefined ? 0 : noData };
  if (colours === PALETTE) {
    // The table holds all the reds, then the greens, then the blues.
    const table = (await tags.loadValue('ColorMap')) ?? [];
    const entries = Uint16Array.from(table, (_, at) => table[(at % 3) * (table.length / 3) + Math.floor(at / 3)]);
    return { ...stored, channels: 3, white: 65535, samplesOf: (row) => throughPalette(row, entries) };
  }
  const white = image.getSampleFormat() === UNSIGNED ? Number.parseInt('1'.repeat(bitsOf(image)), 2) : undefined;
  if (colours === WHITE_IS_ZERO && white !== undefined) {
    return {
      ...stored,
      channels,
      white,
      noData: white - noData,
      samplesOf: (row) => row.map((level) => white - level),
    };
  }
  return { ...stored, channels, white, noData, samplesOf: (row) => row };
}
