import { encode } from 'fast-png';
import type { Recipe } from '../recipe/schema.ts';
import type { Range } from '../terrain/heightfield.ts';
import type { Bytes } from './export-options.ts';
import type { Raster } from './write/raster.ts';

export const RECIPE_KEYWORD = 'meteor-garden-recipe';
export const RANGE_KEYWORD = 'meteor-garden-range';

/** A PNG of 8 or 16 bits that carries the recipe and the height range, where there are any. */
export function encodePng(raster: Raster, { recipe, range }: { recipe?: Recipe; range?: Range } = {}): Bytes {
  const { width, height, channels, samples } = raster;
  const text = {
    ...(recipe && { [RECIPE_KEYWORD]: asciiJson(recipe) }),
    ...(range && { [RANGE_KEYWORD]: asciiJson({ min: range.min, max: range.max }) }),
  };
  const data = samples as Uint8Array | Uint16Array;
  return encode({ width, height, data, depth: data instanceof Uint8Array ? 8 : 16, channels, text }) as Bytes;
}

/** A tEXt chunk is Latin-1, which readers decode in different ways. They agree on ASCII. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
