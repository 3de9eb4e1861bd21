import { encode } from 'fast-png';
import type { Recipe } from '../recipe/schema.ts';
import type { GreyImage } from './grey-image.ts';

export const RECIPE_KEYWORD = 'meteor-garden-recipe';
export const RANGE_KEYWORD = 'meteor-garden-range';

/** A greyscale PNG that carries its recipe and its height range. */
export function encodePng({ width, height, bits, range, levels }: GreyImage, recipe: Recipe): Uint8Array {
  const text = { [RECIPE_KEYWORD]: asciiJson(recipe), [RANGE_KEYWORD]: asciiJson({ min: range.min, max: range.max }) };
  return encode({ width, height, data: levels, depth: bits, channels: 1, text });
}

/** A tEXt chunk is Latin-1, which readers decode in different ways. They agree on ASCII. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
