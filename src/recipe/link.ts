// A link's hash is a query string. Its `recipe` is the JSON, compressed with zlib, in base64url.

import { base64urlnopad } from '@scure/base';
import { strFromU8, strToU8, zlibSync } from 'fflate';
import type { LayerTypesOption } from '../layers/own.ts';
import { InputError } from '../params/input-error.ts';
import { inflate } from './inflate.ts';
import { MAX_RECIPE_BYTES, recipeFromJson } from './json.ts';
import type { Recipe } from './schema.ts';

export function recipeToHash(recipe: Recipe): string {
  return `#recipe=${base64urlnopad.encode(zlibSync(strToU8(JSON.stringify(recipe))))}`;
}

/** The fields of a link's hash. `link` may be a whole address or the hash alone. */
export function linkFields(link: string): URLSearchParams {
  return new URLSearchParams(link.slice(link.indexOf('#') + 1).replace(/\s/g, ''));
}

/** Whether text is meant as a link, whole or not, and not as JSON or a file's name. */
export function looksLikeLink(text: string): boolean {
  return /^[\s"'<(]*https?:\/\//i.test(text) || /^[^{]*[#&]recipe=/.test(text);
}

export function recipeFromLink(link: string, options: LayerTypesOption | undefined): Recipe;
export function recipeFromLink(link: string): Recipe;
export function recipeFromLink(link: string, options?: LayerTypesOption): Recipe {
  // Mail and chat leave quotes, brackets and full stops on the end of a link.
  const packed = linkFields(link)
    .get('recipe')
    ?.match(/^[\w-]+/)?.[0];
  if (!packed) throw new InputError('The link holds no recipe: it must end in #recipe=…');
  return recipeFromJson(strFromU8(inflate(fromBase64(packed), MAX_RECIPE_BYTES, "The link's recipe")), options);
}

function fromBase64(packed: string): Uint8Array {
  try {
    return base64urlnopad.decode(packed);
  } catch {
    throw new InputError("The link's recipe is damaged or cut short");
  }
}
