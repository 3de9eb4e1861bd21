import { hasPngSignature } from 'fast-png';
import type { LayerTypesOption } from '../layers/own.ts';
import { InputError } from '../params/input-error.ts';
import { MAX_RECIPE_BYTES, recipeFromJson } from '../recipe/json.ts';
import { looksLikeLink, recipeFromLink } from '../recipe/link.ts';
import type { Recipe } from '../recipe/schema.ts';
import { type Bytes, bytesIn } from './bytes.ts';
import { RECIPE_KEYWORD } from './png.ts';
import { pngText } from './png-text.ts';
import { textOf } from './text.ts';

const EXPECTED = 'A recipe is JSON, a link, or a PNG that Meteor Garden exported.';

/** The recipe in a JSON file, in a text file that holds a link, or in a PNG that we exported. The content decides. */
export function recipeFromFile(content: Bytes, options: LayerTypesOption | undefined): Recipe;
export function recipeFromFile(content: Bytes): Recipe;
export function recipeFromFile(content: Bytes, options?: LayerTypesOption): Recipe {
  const bytes = bytesIn(content);
  if (hasPngSignature(bytes)) return recipeFromPng(bytes, options);
  if (bytes.length > MAX_RECIPE_BYTES) {
    throw new InputError(`The file is not a PNG, and a recipe may be ${MAX_RECIPE_BYTES / 1e6} MB at most`);
  }
  // Images are the likeliest wrong file, and "not text" or "not JSON" would not help their owner.
  if (/^(P[1-7]\s|\xff\xd8\xff|II\*|MM.\*|GIF8|RIFF)/.test(String.fromCharCode(...bytes.subarray(0, 4)))) {
    throw new InputError(`This image carries no recipe. ${EXPECTED}`);
  }
  const text = textOf(bytes);
  if (text.trim() === '') throw new InputError(`The file is empty. ${EXPECTED}`);
  return looksLikeLink(text) ? recipeFromLink(text, options) : recipeFromJson(text, options);
}

function recipeFromPng(png: Uint8Array, options?: LayerTypesOption): Recipe {
  const json = pngText(png, RECIPE_KEYWORD, MAX_RECIPE_BYTES);
  if (json === undefined) {
    throw new InputError('This PNG carries no recipe: another program made it, or saved it again without its text');
  }
  return recipeFromJson(json, options);
}
