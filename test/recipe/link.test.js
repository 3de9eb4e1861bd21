import fc from 'fast-check';
import { strToU8, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { InputError } from '../../src/params/input-error.ts';
import { MAX_RECIPE_BYTES, recipeFromJson, recipeToJson } from '../../src/recipe/json.ts';
import { recipeFromLink, recipeToHash } from '../../src/recipe/link.ts';
import { presets } from '../../src/recipe/presets.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

const hash = recipeToHash(presets.classic);
const linkTo = (text) => `#recipe=${Buffer.from(zlibSync(strToU8(text))).toString('base64url')}`;

test('a recipe comes back from its link and from its JSON', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 20 }), fc.maxSafeInteger(), (name, seed) => {
      const recipe = parseRecipe({ ...presets.classic, name, seed });
      expect(recipeFromLink(`https://example.org/garden/?a=1${recipeToHash(recipe)}`)).toEqual(recipe);
      expect(recipeFromJson(recipeToJson(recipe))).toEqual(recipe);
    }),
  );
});

test('a link still opens after a mail program has wrapped it', () => {
  expect(recipeFromLink(` ${hash.replace(/.{70}/g, '$&\r\n')}\n`)).toEqual(presets.classic);
});

test('a link that is cut short or has a wrong letter never opens as another terrain', () => {
  for (let at = '#recipe='.length; at < hash.length; at++) {
    for (const damaged of [
      hash.slice(0, at),
      hash.slice(0, at) + (hash[at] === 'A' ? 'B' : 'A') + hash.slice(at + 1),
    ]) {
      let outcome;
      try {
        outcome = recipeFromLink(damaged);
      } catch (error) {
        outcome = error;
      }
      if (!(outcome instanceof InputError)) expect(outcome).toEqual(presets.classic);
    }
  }
});

test.each([
  ['no recipe', 'https://example.org/', /holds no recipe/],
  ['half a recipe', hash.slice(0, 100), /damaged or cut short/],
  ['stray characters', '#recipe=abc%%%def', /damaged or cut short/],
  ['broken JSON', linkTo('{"version":'), /not valid JSON/],
  ['a bad value', linkTo('{"version":1,"size":1}'), /size must be/],
])('a link with %s says so', (_, link, message) => {
  expect(() => recipeFromLink(link)).toThrow(message);
});

test('a link that unpacks past the limit is refused', () => {
  expect(() => recipeFromLink(linkTo(' '.repeat(MAX_RECIPE_BYTES + 1)))).toThrow('limit of 16 MB');
});
