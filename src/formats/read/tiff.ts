import { GeoTIFF, type GeoTIFFImage } from 'geotiff';
import type { InputFile } from './input-file.ts';
import { METRES, type RasterHeader, type StoredRaster, type Swath, undecodable, zerosIn } from './raster.ts';
import { bitsOf, blocksOf, FLOAT, SIGNED } from './tiff-blocks.ts';
import { type Colours, coloursOf, isGreyscale } from './tiff-colours.ts';
import { checkDirectories } from './tiff-directory.ts';
import { placeOf } from './tiff-geo.ts';
import { bandRows, type Samples } from './tiff-rows.ts';
import { unitOf } from './tiff-units.ts';

/** The bits of NewSubfileType. */
const [OVERVIEW, MASK] = [1, 4];

/** The image or an overview of it. GDAL stores a mask of voids as a later image of the same size. */
interface Level {
  image: GeoTIFFImage;
  mask?: GeoTIFFImage;
}

/** The first image of a TIFF, BigTIFF or GeoTIFF. Only its tags are read until its rows are asked for. */
export async function openTiff(file: InputFile): Promise<StoredRaster> {
  try {
    const directories = await checkDirectories(file);
    const tiff = await GeoTIFF.fromSource(sourceOf(file));
    const images = [];
    for (let index = 0; index < directories.count; index++) images.push(await tiff.getImage(index));
    return await rasterOf(file, images, directories.cutShort);
  } catch (error) {
    throw undecodable('TIFF', error);
  }
}

function sourceOf(file: InputFile): Parameters<typeof GeoTIFF.fromSource>[0] {
  const fetchSlice = async ({ offset, length }: { offset: number; length: number }) => ({
    offset,
    length,
    data: new Uint8Array(await file.read(offset, offset + length)).buffer,
  });
  return {
    fileSize: file.size,
    fetchSlice,
    fetch: (slices) => Promise.all(slices.map(async (slice) => (await fetchSlice(slice)).data)),
    close: async () => {},
  };
}

async function rasterOf(file: InputFile, images: GeoTIFFImage[], isCutShort: boolean): Promise<StoredRaster> {
  const [image] = images;
  await blocksOf(file, image);
  const colours = await coloursOf(image);
  const { channels, white, noData } = colours;
  const { mapUnit, notices: placing, ...place } = await placeOf(image);
  const { unit: stated, notices: scaling } = await unitOf(image, mapUnit);
  // Unsigned samples are metres on a map, and grey levels in a picture.
  const inMetres = white === undefined || (place.cell && channels === 1);
  const unit = stated ?? (inMetres ? METRES : undefined);

  const bands = image.getSamplesPerPixel();
  const notices = [...placing, ...scaling];
  if (isGreyscale(image) && bands > (alphaOf(image) === undefined ? 1 : 2)) {
    notices.push(`Only the first of ${bands} bands was read.`);
  }
  if (isCutShort) notices.push('The file is cut short after its first image, so a mask of voids may be lost.');
  const type = image.getSampleFormat();
  const kind = type === FLOAT ? 'float' : type === SIGNED ? 'int' : 'uint';
  const format = `${place.cell ? 'GeoTIFF' : 'TIFF'}, ${kind}${bitsOf(image)}`;
  const header = { format, ...sizeOf(image), channels, white, noData, ...place, unit, notices };
  // The mean of colours that encode heights is not the colour of their mean.
  const levels = levelsIn(images).slice(0, channels === 1 ? undefined : 1);
  const stream = {
    overviews: levels.slice(1).map((level) => sizeOf(level.image)),
    rows: (swath: Swath, level: number) => rowsOf(file, levels[level], swath, header, colours),
  };
  return { ...header, samples: [], stream };
}

function sizeOf(image: GeoTIFFImage): { width: number; height: number } {
  return { width: image.getWidth(), height: image.getHeight() };
}

function alphaOf(image: GeoTIFFImage): number | undefined {
  const extras = Array.from(image.fileDirectory.getValue('ExtraSamples') ?? []);
  const [alpha, colours] = [extras.findIndex((meaning) => meaning > 0), image.getSamplesPerPixel() - extras.length];
  return alpha >= 0 && colours > 0 ? colours + alpha : undefined;
}

function levelsIn([full, ...later]: GeoTIFFImage[]): Level[] {
  const roleOf = (image: GeoTIFFImage): number => image.fileDirectory.getValue('NewSubfileType') ?? 0;
  const levelOf = (image: GeoTIFFImage, role: number): Level => ({
    image,
    mask: later.find(
      (other) =>
        roleOf(other) === role && other.getWidth() === image.getWidth() && other.getHeight() === image.getHeight(),
    ),
  });
  const samplesIn = (image: GeoTIFFImage): string =>
    String([bitsOf(image), image.getSampleFormat(), image.getSamplesPerPixel()]);
  const first = levelOf(full, MASK);
  // What follows a second page belongs to that page.
  const nextPage = later.findIndex((image) => !(roleOf(image) & (OVERVIEW | MASK)));
  const overviews = later
    .slice(0, nextPage < 0 ? undefined : nextPage)
    .filter((image) => roleOf(image) === OVERVIEW && samplesIn(image) === samplesIn(full))
    .sort((a, b) => b.getWidth() - a.getWidth())
    .map((image) => levelOf(image, OVERVIEW | MASK));
  return [first, ...overviews.filter(({ mask }) => mask || !first.mask)];
}

async function* rowsOf(
  file: InputFile,
  { image, mask }: Level,
  swath: Swath,
  header: RasterHeader,
  { bands, absent, samplesOf }: Colours,
): AsyncGenerator<StoredRaster, void> {
  try {
    const blocks = await blocksOf(file, image);
    const alpha = alphaOf(image);
    const alphas = alpha === undefined ? undefined : bandRows(blocks, swath, [alpha]);
    const masks = mask && bandRows(await blocksOf(file, mask), swath, [0]);
    for await (const row of bandRows(blocks, swath, bands, absent)) {
      yield {
        ...header,
        width: swath.width,
        height: 1,
        samples: samplesOf(row),
        transparent: alphas && zerosIn((await alphas.next()).value as Samples),
        masked: masks && zerosIn((await masks.next()).value as Samples),
      };
    }
  } catch (error) {
    throw undecodable('TIFF', error);
  }
}
