import { InputError } from '../../params/input-error.ts';
import { Ambiguous } from './ambiguous.ts';
import type { Encoding } from './options.ts';
import { METRES, type StoredRaster } from './raster.ts';

/** Editors and dithering leave the channels of a grey image this far apart, as a share of white. */
const GREY_TOLERANCE = 2 / 255;

const TILE_ENCODINGS = {
  terrarium: (red: number, green: number, blue: number) => red * 256 + green + blue / 256 - 32768,
  'terrain-rgb': (red: number, green: number, blue: number) => (red * 65536 + green * 256 + blue - 100_000) / 10,
};

/** The same raster with one number for each sample. */
export function withoutColour(raster: StoredRaster, encoding?: Encoding): StoredRaster {
  const { channels, white } = raster;
  if (encoding === 'terrarium' || encoding === 'terrain-rgb') {
    if (channels === 1 || white === undefined) {
      throw new InputError(`--encoding ${encoding} is for colour images, and this file is ${raster.format}`);
    }
    const decode = TILE_ENCODINGS[encoding];
    const byte = (level: number): number => Math.round((level * 255) / white);
    const merged = merge(raster, (red, green, blue) => decode(byte(red), byte(green), byte(blue)));
    return { ...merged, format: `${raster.format}, ${encoding}`, white: undefined, range: undefined, unit: METRES };
  }
  if (channels === 1) return raster;
  if (!encoding && !isGrey(raster)) {
    throw new Ambiguous(
      'encoding',
      'The image is in colour, so its heights are ambiguous. Choose --encoding terrarium or terrain-rgb for an elevation tile, or luminance for its brightness.',
    );
  }
  // Rec. 709, arranged so that equal channels give their own value exactly.
  return merge(raster, (red, green, blue) => green + 0.2126 * (red - green) + 0.0722 * (blue - green));
}

function merge(raster: StoredRaster, heightOf: (red: number, green: number, blue: number) => number): StoredRaster {
  const { samples: rgb, noData } = raster;
  const samples = new Float32Array(rgb.length / 3);
  for (let i = 0, at = 0; i < samples.length; i++, at += 3) {
    const missing = rgb[at] === noData && rgb[at + 1] === noData && rgb[at + 2] === noData;
    samples[i] = missing ? Number.NaN : heightOf(rgb[at], rgb[at + 1], rgb[at + 2]);
  }
  return { ...raster, channels: 1, samples, noData: undefined };
}

function isGrey({ samples, white }: StoredRaster): boolean {
  for (let at = 0; at < samples.length; at += 3) {
    const most = Math.max(samples[at], samples[at + 1], samples[at + 2]);
    const least = Math.min(samples[at], samples[at + 1], samples[at + 2]);
    if (most - least > GREY_TOLERANCE * (white ?? Math.max(1, Math.abs(most)))) return false;
  }
  return true;
}
