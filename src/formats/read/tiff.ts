import { fromArrayBuffer, type GeoTIFF, type GeoTIFFImage, rgb } from 'geotiff';
import { InputError } from '../../params/input-error.ts';
import { METRES, type StoredRaster, throughPalette, undecodable, zerosIn } from './raster.ts';
import { bitsOf, FLOAT, readBands, SIGNED, UNSIGNED } from './tiff-blocks.ts';
import { checkDirectories } from './tiff-directory.ts';
import { placeOf } from './tiff-geo.ts';
import { unitOf } from './tiff-units.ts';

const [WHITE_IS_ZERO, BLACK_IS_ZERO, RGB, PALETTE] = [0, 1, 2, 3];
const OTHER_COLOURS: Record<
  number,
  { bands: number[]; toRgb(...stored: Parameters<typeof rgb.fromCMYK>): ArrayLike<number> }
> = {
  5: { bands: [0, 1, 2, 3], toRgb: rgb.fromCMYK },
  6: { bands: [0, 1, 2], toRgb: rgb.fromYCbCr },
  8: { bands: [0, 1, 2], toRgb: rgb.fromCIELab },
};
/** The NewSubfileType of a mask at full size. */
const MASK = 4;

type Pixels = Pick<StoredRaster, 'channels' | 'samples' | 'white' | 'noData'>;

/** The first image of a TIFF, BigTIFF or GeoTIFF. */
export async function readTiff(bytes: Uint8Array): Promise<StoredRaster> {
  try {
    const directories = checkDirectories(bytes);
    return await rasterOf(bytes, await fromArrayBuffer(new Uint8Array(bytes).buffer), directories);
  } catch (error) {
    throw undecodable('TIFF', error);
  }
}

async function rasterOf(
  file: Uint8Array,
  tiff: GeoTIFF,
  directories: ReturnType<typeof checkDirectories>,
): Promise<StoredRaster> {
  const image = await tiff.getImage();
  const pixels = await pixelsOf(file, image);
  const { mapUnit, notices: placing, ...place } = await placeOf(image);
  const { unit: stated, notices: scaling } = await unitOf(image, mapUnit);
  // Unsigned samples are metres on a map, and grey levels in a picture.
  const inMetres = pixels.white === undefined || (place.cell && pixels.channels === 1);
  const unit = stated ?? (inMetres ? METRES : undefined);

  const bands = image.getSamplesPerPixel();
  const extras = Array.from(image.fileDirectory.getValue('ExtraSamples') ?? []);
  const alpha = extras.findIndex((meaning) => meaning > 0);
  const hasAlpha = alpha >= 0 && bands > extras.length;
  const transparent = hasAlpha ? zerosIn(await readBands(file, image, [bands - extras.length + alpha])) : undefined;
  const mask = await maskOf(tiff, image, directories.count);

  const notices = [...placing, ...scaling];
  if (colourModelOf(image) <= BLACK_IS_ZERO && bands > (hasAlpha ? 2 : 1)) {
    notices.push(`Only the first of ${bands} bands was read.`);
  }
  if (directories.cutShort)
    notices.push('The file is cut short after its first image, so a mask of voids may be lost.');
  const type = image.getSampleFormat();
  const kind = type === FLOAT ? 'float' : type === SIGNED ? 'int' : 'uint';
  return {
    format: `${place.cell ? 'GeoTIFF' : 'TIFF'}, ${kind}${bitsOf(image)}`,
    width: image.getWidth(),
    height: image.getHeight(),
    ...pixels,
    ...place,
    unit,
    transparent,
    masked: mask && zerosIn(await readBands(file, mask, [0])),
    notices,
  };
}

function colourModelOf(image: GeoTIFFImage): number {
  return image.fileDirectory.getValue('PhotometricInterpretation') ?? BLACK_IS_ZERO;
}

async function pixelsOf(file: Uint8Array, image: GeoTIFFImage): Promise<Pixels> {
  const { fileDirectory: tags } = image;
  const colours = colourModelOf(image);
  if (colours > PALETTE) {
    const model = OTHER_COLOURS[colours];
    if (!model) throw new InputError(`The TIFF's colour model, number ${colours}, is not supported`);
    const size = { width: image.getWidth(), height: image.getHeight() };
    const stored = Object.assign(await readBands(file, image, model.bands), size);
    return { channels: 3, samples: model.toRgb(stored), white: 255 };
  }
  const stated = await tags.loadValue('GDAL_NODATA');
  let noData = Number.parseFloat(stated?.replace(/^(-?)inf.*/is, '$1Infinity') ?? '');
  if (image.getSampleFormat() === FLOAT) noData = Math.fround(noData);
  const channels = colours === RGB ? 3 : 1;
  const samples = await readBands(file, image, [0, 1, 2].slice(0, channels), stated === undefined ? 0 : noData);
  if (colours === PALETTE) {
    // The table holds all the reds, then the greens, then the blues.
    const table = (await tags.loadValue('ColorMap')) ?? [];
    const entries = Uint16Array.from(table, (_, at) => table[(at % 3) * (table.length / 3) + Math.floor(at / 3)]);
    return { channels: 3, samples: throughPalette(samples, entries), white: 65535 };
  }
  const white = image.getSampleFormat() === UNSIGNED ? Number.parseInt('1'.repeat(bitsOf(image)), 2) : undefined;
  if (colours === WHITE_IS_ZERO && white !== undefined) {
    for (let i = 0; i < samples.length; i++) samples[i] = white - samples[i];
    noData = white - noData;
  }
  return { channels, samples, white, noData };
}

/** GDAL stores a mask of voids as a later image of the same size. */
async function maskOf(tiff: GeoTIFF, image: GeoTIFFImage, images: number): Promise<GeoTIFFImage | undefined> {
  for (let index = 1; index < images; index++) {
    const other = await tiff.getImage(index);
    const fits = other.getWidth() === image.getWidth() && other.getHeight() === image.getHeight();
    if (fits && other.fileDirectory.getValue('NewSubfileType') === MASK) return other;
  }
  return undefined;
}
