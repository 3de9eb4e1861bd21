import { fromArrayBuffer, type GeoTIFFImage } from 'geotiff';
import { InputError } from '../../terrain/input-error.ts';
import { checkSize, cutShort, METRES, type StoredRaster, throughPalette, undecodable } from './raster.ts';
import { checkDirectory } from './tiff-directory.ts';
import { placeOf, unitOf } from './tiff-geo.ts';
import { decodersFor } from './tiff-predictor.ts';

const [WHITE_IS_ZERO, BLACK_IS_ZERO, RGB, PALETTE] = [0, 1, 2, 3];
const [UNSIGNED, SIGNED, FLOAT] = [1, 2, 3];
const MAX_BANDS = 8;

/** The first image of a TIFF, BigTIFF or GeoTIFF. */
export async function readTiff(bytes: Uint8Array): Promise<StoredRaster> {
  try {
    checkDirectory(bytes);
    const image = await (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
    await checkBlocks(image, bytes.length);
    return await rasterOf(image);
  } catch (error) {
    throw undecodable('TIFF', error);
  }
}

async function checkBlocks(image: GeoTIFFImage, fileLength: number): Promise<void> {
  const [width, height, bands] = [image.getWidth(), image.getHeight(), image.getSamplesPerPixel()];
  checkSize(width, height);
  checkSize(Math.max(2, image.getTileWidth()), Math.max(2, image.getTileHeight()));
  if (bands > MAX_BANDS) throw new InputError(`The TIFF has ${bands} bands, and the limit is ${MAX_BANDS}`);
  const block = image.isTiled ? 'Tile' : 'Strip';
  const offsets = (await image.fileDirectory.loadValue(`${block}Offsets`)) ?? [];
  const lengths = (await image.fileDirectory.loadValue(`${block}ByteCounts`)) ?? [];
  const planes = image.planarConfiguration === 2 ? bands : 1;
  const blocks = Math.ceil(width / image.getTileWidth()) * Math.ceil(height / image.getTileHeight()) * planes;
  if (!(blocks > 0 && offsets.length >= blocks && lengths.length >= blocks)) {
    throw new InputError(`The TIFF is damaged: it has too few pixels for ${width} × ${height}`);
  }
  for (let i = 0; i < blocks; i++) {
    const end = Number(offsets[i]) + Number(lengths[i]);
    if (end > fileLength) throw cutShort('TIFF', `it has ${fileLength} bytes, and its pixels reach to byte ${end}`);
  }
}

async function rasterOf(image: GeoTIFFImage): Promise<StoredRaster> {
  const { fileDirectory: tags } = image;
  const [bits, type, bands] = [image.getBitsPerSample(), image.getSampleFormat(), image.getSamplesPerPixel()];
  const colours = tags.getValue('PhotometricInterpretation') ?? BLACK_IS_ZERO;
  const place = await placeOf(image);
  const kind = type === FLOAT ? 'float' : type === SIGNED ? 'int' : 'uint';
  const common = {
    format: `${place.cell ? 'GeoTIFF' : 'TIFF'}, ${kind}${bits}`,
    width: image.getWidth(),
    height: image.getHeight(),
    ...place,
  };
  if (type === SIGNED && bits % 8 !== 0) throw new InputError(`Signed TIFF samples of ${bits} bits are not supported`);
  const reading = { interleave: true, pool: decodersFor(image) } as const;
  if (colours > PALETTE) return { ...common, channels: 3, samples: await image.readRGB(reading), white: 255 };

  const channels = colours === RGB ? 3 : 1;
  const samples = await image.readRasters({ samples: [0, 1, 2].slice(0, channels), ...reading });
  if (colours === PALETTE) {
    // The table holds all the reds, then the greens, then the blues.
    const table = (await tags.loadValue('ColorMap')) ?? [];
    const entries = Uint16Array.from(table, (_, at) => table[(at % 3) * (table.length / 3) + Math.floor(at / 3)]);
    return { ...common, channels: 3, samples: throughPalette(samples, entries), white: 65535 };
  }
  const white = type === UNSIGNED ? Number.parseInt('1'.repeat(bits), 2) : undefined;
  let noData = Number.parseFloat((await tags.loadValue('GDAL_NODATA')) ?? '');
  if (samples instanceof Float32Array) noData = Math.fround(noData);
  if (colours === WHITE_IS_ZERO && white !== undefined) {
    for (let i = 0; i < samples.length; i++) samples[i] = white - samples[i];
    noData = white - noData;
  }
  // Unsigned samples are metres on a map, and grey levels in a picture.
  const unit = (await unitOf(image)) ?? (white === undefined || (place.cell && channels === 1) ? METRES : undefined);
  const hasAlpha = tags.getValue('ExtraSamples')?.some((meaning) => meaning > 0);
  const notices = channels === 1 && bands > 1 && !hasAlpha ? [`Only the first of ${bands} bands was read.`] : [];
  return { ...common, channels, samples, white, unit, noData, notices };
}
