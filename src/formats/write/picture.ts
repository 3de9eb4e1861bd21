// Heightmaps and maps: first the pixels and what they mean, then a file of them. Tiles are cut between the two.
import type { Recipe } from '../../recipe/schema.ts';
import { tidy } from '../../terrain/digits.ts';
import { type Range, rangeOf } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import type { Bytes, ExportedFile, ExportOptions } from '../export-options.ts';
import { DEFAULT_BITS, type HeightFormat } from '../export-params.ts';
import { type Bits, toGreyImage, whiteOf } from '../grey-image.ts';
import { encodePng } from '../png.ts';
import { encodeExr } from './exr.ts';
import { mapOf } from './maps.ts';
import { encodePgm } from './pgm.ts';
import { flipped, type Raster } from './raster.ts';
import { rangeInWords } from './words.ts';

export interface Picture extends Raster {
  /** How to read a pixel, in words. */
  scale: string;
  range?: Range;
  warnings: string[];
}

interface Extras {
  recipe?: Recipe;
  range?: Range;
  progress?(done: number): void;
}

interface Encoder {
  mediaType: string;
  encode(raster: Raster, extras: Extras): Bytes;
}

/** Typed arrays are little-endian wherever JavaScript runs in practice. The copy may be transferred or changed. */
const headerless: Encoder = {
  mediaType: 'application/octet-stream',
  encode: ({ samples }) => new Uint8Array(samples.slice().buffer),
};

const encoders: Record<HeightFormat, Encoder> = {
  png: { mediaType: 'image/png', encode: encodePng },
  pgm: { mediaType: 'image/x-portable-graymap', encode: encodePgm },
  r16: headerless,
  raw: headerless,
  r32: headerless,
  exr: { mediaType: 'image/x-exr', encode: encodeExr },
};

export function pictureOf(terrain: Terrain, recipe: Recipe, options: ExportOptions): Picture {
  const { format, map, flip } = options;
  const picture = map ? { ...mapOf(terrain, recipe, map, options), warnings: [] } : heightsOf(terrain, options);
  const bare = encoders[format as HeightFormat] === headerless;
  const byteOrder = bare && picture.samples.BYTES_PER_ELEMENT > 1 && 'little-endian';
  const rowOrder = flip ? 'south row first' : bare && 'north row first';
  return {
    ...picture,
    ...(flip && flipped(picture)),
    scale: [picture.scale, byteOrder, rowOrder].filter(Boolean).join(', '),
  };
}

export function encodePicture(
  picture: Picture,
  format: HeightFormat,
  extras?: Extras,
): Pick<ExportedFile, 'bytes' | 'extension' | 'mediaType'> {
  const { mediaType, encode } = encoders[format];
  return { bytes: encode(picture, { ...extras, range: picture.range }), extension: format, mediaType };
}

function heightsOf(terrain: Terrain, options: ExportOptions): Picture {
  const own = rangeOf(terrain.heights);
  const { format, bits = DEFAULT_BITS } = options;
  const range = options.range || own;
  if (format === 'r32' || format === 'exr') {
    const { width, height, heights } = terrain;
    return {
      width,
      height,
      channels: 1,
      samples: heights,
      scale: `32-bit floats from ${rangeInWords(own)}`,
      warnings: [],
    };
  }
  const scale = `${bits} bits, black ${tidy(range.min)} m, white ${tidy(range.max)} m`;
  return { ...toGreyImage(terrain, bits, range), scale, range, warnings: lossesOf(own, range, bits) };
}

function lossesOf(own: Range, range: Range, bits: Bits): string[] {
  const step = (range.max - range.min) / whiteOf(bits);
  const warnings = [];
  // Within half a level, clamping loses no more than rounding does.
  if (own.min < range.min - step / 2 || own.max > range.max + step / 2) {
    warnings.push(`The range ${rangeInWords(range)} clips the terrain, which runs from ${rangeInWords(own)}.`);
  }
  if (bits === 8 && step > 1) {
    warnings.push(`At 8 bits one grey level is ${step.toFixed(2)} m, so slopes will show terraces. 16 bits avoids it.`);
  }
  return warnings;
}
