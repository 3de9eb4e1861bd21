// From a heightmap's or a map's pixels to a file.
import type { Bytes, ExportedFile } from '../export-options.ts';
import type { HeightFormat } from '../export-params.ts';
import { encodePng, type PngText } from '../png.ts';
import { encodeExr } from './exr.ts';
import { encodePgm } from './pgm.ts';
import type { Picture, Raster } from './raster.ts';

interface Extras extends PngText {
  progress?(done: number): void;
  /** Stands in for `encodePng`, where workers can help. */
  png?(raster: Raster, text: PngText): Promise<Bytes>;
}

interface Encoder {
  mediaType: string;
  encode(picture: Picture, extras: Extras): Bytes | Promise<Bytes>;
}

/** Typed arrays are little-endian wherever JavaScript runs in practice. The copy may be transferred or changed. */
const headerless: Encoder = {
  mediaType: 'application/octet-stream',
  encode: ({ samples }) => new Uint8Array(samples.slice().buffer),
};

const encoders: Record<HeightFormat, Encoder> = {
  png: { mediaType: 'image/png', encode: (raster, { png = encodePng, ...text }) => png(raster, text) },
  pgm: { mediaType: 'image/x-portable-graymap', encode: encodePgm },
  r16: headerless,
  raw: headerless,
  r32: headerless,
  exr: { mediaType: 'image/x-exr', encode: encodeExr },
  tif: { mediaType: 'image/tiff', encode: async (picture) => (await import('./geotiff.ts')).encodeGeoTiff(picture) },
};

/** Whether a reader has to be told the order of the file's bytes and rows. */
export function isHeaderless(format: HeightFormat): boolean {
  return encoders[format] === headerless;
}

export async function encodePicture(
  picture: Picture,
  format: HeightFormat,
  extras?: Extras,
): Promise<Pick<ExportedFile, 'bytes' | 'extension' | 'mediaType'>> {
  const { mediaType, encode } = encoders[format];
  // A PNG with a range opens as heights, and is compared with its recipe's.
  const text = picture.isMap ? { map: picture.scale } : { range: picture.range };
  return { bytes: await encode(picture, { ...extras, ...text }), extension: format, mediaType };
}
