import { tidy } from '../recipe/describe.ts';
import { parseRecipe, type Recipe, type RecipeInput } from '../recipe/schema.ts';
import { type Range, rangeOf } from '../terrain/heightfield.ts';
import { InputError, quote } from '../terrain/input-error.ts';
import type { Terrain } from '../terrain/land.ts';
import { type Bits, type GreyImage, toGreyImage, whiteOf } from './grey-image.ts';
import { encodePgm } from './pgm.ts';
import { encodePng } from './png.ts';

interface Format {
  mediaType: string;
  encode(image: GreyImage, recipe: Recipe): Uint8Array | Promise<Uint8Array>;
}

/** By file extension. */
const formats = {
  png: { mediaType: 'image/png', encode: encodePng },
  pgm: { mediaType: 'image/x-portable-graymap', encode: encodePgm },
} satisfies Record<string, Format>;

export type ExportFormat = keyof typeof formats;
export const exportFormats = Object.keys(formats) as ExportFormat[];

export interface ExportOptions {
  format: ExportFormat;
  /** Bits per sample. 16 by default. */
  bits?: Bits;
  /** The heights of black and white, in metres. By default the terrain's lowest and highest. */
  range?: Range;
}

export interface ExportedFile {
  bytes: Uint8Array;
  /** Without the dot. */
  extension: string;
  mediaType: string;
  /** The heights that black and white stand for. */
  range: Range;
  /** What the file loses of the terrain, in sentences fit to show. */
  warnings: string[];
}

/** Encodes a terrain as a heightmap. `recipe` is the one that it was evaluated from, which a PNG carries along. */
export async function exportTerrain(
  terrain: Terrain,
  recipe: RecipeInput,
  options: ExportOptions,
): Promise<ExportedFile> {
  checkOptions(options);
  const own = rangeOf(terrain.heights);
  const { format, bits = 16, range = own } = options;
  const { mediaType, encode }: Format = formats[format];
  const bytes = await encode(toGreyImage(terrain, bits, range), parseRecipe(recipe));
  return { bytes, extension: format, mediaType, range, warnings: lossesOf(own, range, bits) };
}

export function isUsableRange({ min, max }: Range): boolean {
  return Number.isFinite(min) && Number.isFinite(max) && Number.isFinite(max - min) && min < max;
}

function checkOptions({ format, bits = 16, range }: ExportOptions): void {
  if (!exportFormats.includes(format)) {
    throw new InputError(`format must be one of ${exportFormats.join(', ')}, not ${quote(format)}`);
  }
  if (bits !== 8 && bits !== 16) throw new InputError(`bits must be 8 or 16, not ${quote(bits)}`);
  if (range && !isUsableRange(range)) {
    throw new InputError(`range must have a min below its max, not ${quote(range.min)} and ${quote(range.max)}`);
  }
}

function lossesOf(own: Range, range: Range, bits: Bits): string[] {
  const step = (range.max - range.min) / whiteOf(bits);
  const inWords = ({ min, max }: Range): string => `${tidy(min)} to ${tidy(max)} m`;
  const warnings = [];
  // Within half a level, clamping loses no more than rounding does.
  if (own.min < range.min - step / 2 || own.max > range.max + step / 2) {
    warnings.push(`The range ${inWords(range)} clips the terrain, which runs from ${inWords(own)}.`);
  }
  if (bits === 8 && step > 1) {
    warnings.push(`At 8 bits one grey level is ${step.toFixed(2)} m, so slopes will show terraces. 16 bits avoids it.`);
  }
  return warnings;
}
