// Only the header, the palette, the pixels and our own text are read, so gamma, profiles and alpha alter nothing.
import { MAX_RECIPE_BYTES, recipeFromJson } from '../../recipe/json.ts';
import { gridOfRecipe } from '../../recipe/schema.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { InputError } from '../../terrain/input-error.ts';
import { RANGE_KEYWORD, RECIPE_KEYWORD } from '../png.ts';
import { chunksOf, pngText } from '../png-text.ts';
import { pngPixels } from './png-pixels.ts';
import { type Cell, checkSize, type Raster, throughPalette, viewOf } from './raster.ts';

const COLOUR_TYPES: Record<number, { name: string; stored: number; depths: number[] }> = {
  0: { name: 'grey', stored: 1, depths: [1, 2, 4, 8, 16] },
  2: { name: 'RGB', stored: 3, depths: [8, 16] },
  3: { name: 'palette', stored: 1, depths: [1, 2, 4, 8] },
  4: { name: 'grey and alpha', stored: 2, depths: [8, 16] },
  6: { name: 'RGBA', stored: 4, depths: [8, 16] },
};

export function readPng(png: Uint8Array): Raster {
  const [header] = chunksOf(png);
  if (header?.type !== 'IHDR' || header.data.length !== 13) throw damaged('it has no header');
  const [width, height] = [0, 4].map((at) => viewOf(header.data).getUint32(at));
  checkSize(width, height);
  const [depth, colourType, compression, filtering, interlacing] = header.data.subarray(8);
  const type = COLOUR_TYPES[colourType];
  if (!header.intact() || !type?.depths.includes(depth) || compression > 0 || filtering > 0 || interlacing > 1) {
    throw damaged('its header is not valid');
  }
  const kept = type.stored < 3 ? 1 : 3;
  const layout = { width, height, depth, stored: type.stored, kept, interlaced: interlacing === 1 };
  const samples = pngPixels(dataOf(png, 'IDAT'), layout);
  const image = {
    format: `PNG, ${depth}-bit ${type.name}`,
    width,
    height,
    range: rangeIn(png),
    cell: cellIn(png, width),
  };
  return type.name === 'palette'
    ? { ...image, channels: 3, samples: throughPalette(samples, dataOf(png, 'PLTE')), white: 255 }
    : { ...image, channels: kept, samples, white: (1 << depth) - 1 };
}

/** The contents of all chunks of one type, joined. */
function dataOf(png: Uint8Array, type: string): Uint8Array {
  let length = 0;
  for (const chunk of chunksOf(png)) if (chunk.type === type) length += chunk.data.length;
  if (length === 0) throw damaged(`it has no ${type} chunk`);
  const joined = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunksOf(png)) {
    if (chunk.type !== type) continue;
    if (!chunk.intact()) throw damaged(`the checksum of its ${type} chunk is wrong`);
    joined.set(chunk.data, at);
    at += chunk.data.length;
  }
  return joined;
}

function rangeIn(png: Uint8Array): Range | undefined {
  const text = pngText(png, RANGE_KEYWORD, 1000);
  if (text === undefined) return undefined;
  try {
    const { min, max } = JSON.parse(text);
    if ([min, max].every((end) => typeof end === 'number' && Math.abs(end) < 1e30) && min <= max) return { min, max };
  } catch {
    // Refused below, like any other wrong range.
  }
  throw damaged('its height range is not valid');
}

/** The spacing of the recipe that made the image, unless the image has been cut or resized since. */
function cellIn(png: Uint8Array, width: number): Cell | undefined {
  try {
    const grid = gridOfRecipe(recipeFromJson(pngText(png, RECIPE_KEYWORD, MAX_RECIPE_BYTES) ?? ''));
    return grid.width === width ? { x: grid.spacing, y: grid.spacing } : undefined;
  } catch {
    // The pixels are good without a recipe.
    return undefined;
  }
}

function damaged(reason: string): InputError {
  return new InputError(`The PNG is damaged: ${reason}`);
}
