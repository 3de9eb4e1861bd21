// A link's hash is a query string. Its `recipe` is the JSON, compressed with zlib, in base64url.
import { base64urlnopad } from '@scure/base';
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { InputError } from '../terrain/input-error.ts';
import { MAX_RECIPE_BYTES, recipeFromJson } from './json.ts';
import type { Recipe } from './schema.ts';

const CHUNK = 4096;

export function recipeToHash(recipe: Recipe): string {
  return `#recipe=${base64urlnopad.encode(zlibSync(strToU8(JSON.stringify(recipe))))}`;
}

/** The fields of a link's hash. `link` may be a whole address or the hash alone. */
export function linkFields(link: string): URLSearchParams {
  return new URLSearchParams(link.slice(link.indexOf('#') + 1).replace(/\s/g, ''));
}

export function recipeFromLink(link: string): Recipe {
  const packed = linkFields(link).get('recipe');
  if (!packed) throw new InputError('The link holds no recipe: it must end in #recipe=…');
  return recipeFromJson(unpack(packed));
}

function unpack(packed: string): string {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    const bytes = base64urlnopad.decode(packed);
    const stream = new Unzlib((chunk) => {
      chunks.push(chunk);
      length += chunk.length;
    });
    // In small steps, so that a link made to inflate without end is stopped at the limit.
    for (let at = 0; at < bytes.length && length <= MAX_RECIPE_BYTES; at += CHUNK) {
      stream.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
    }
  } catch {
    throw new InputError("The link's recipe is damaged or cut short. Copy the whole link again.");
  }
  const whole = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return strFromU8(whole);
}
