import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { exportTerrain } from '../../src/export/export.ts';
import { recipeFromFile } from '../../src/formats/recipe-file.ts';
import { InputError } from '../../src/params/input-error.ts';
import { recipeToJson } from '../../src/recipe/json.ts';
import { recipeToHash } from '../../src/recipe/link.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

const recipe = parseRecipe({ version: 1, name: 'Łódź 🌋 #recipe=x', size: 9, layers: [{ type: 'faults' }] });
const json = recipeToJson(recipe);
const link = `https://example.org/garden/${recipeToHash(recipe)}`;
const { bytes: exported } = await exportTerrain(evaluate(recipe), recipe, { format: 'png' });
const foreign = encode({ width: 1, height: 1, data: new Uint8Array(1), channels: 1 });

function withChunk(type, ...parts) {
  const body = Buffer.concat([`${type}meteor-garden-recipe\0`, ...parts].map((part) => Buffer.from(part)));
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(body.length - 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return Buffer.concat([foreign.subarray(0, -12), chunk, foreign.subarray(-12)]);
}

test.each([
  ['JSON', json],
  ['JSON with a byte-order mark and CRLF', `\uFEFF${json.replaceAll('\n', '\r\n')}`],
  ['JSON in UTF-16LE', Buffer.from(`\uFEFF${json}`, 'utf16le')],
  ['JSON in UTF-16BE', Buffer.from(`\uFEFF${json}`, 'utf16le').swap16()],
  ['a link', `${link}\r\n`],
  ['a hash alone', recipeToHash(recipe)],
  ['a link as mail wraps and quotes it', `<${link.replace(/.{60}/g, '$&\r\n')}>.`],
  ['a Windows shortcut', `[InternetShortcut]\r\nURL=${link}\r\n`],
  ['an exported PNG', exported],
  [
    'a PNG with the recipe in zTXt',
    withChunk('zTXt', [0], deflateSync(json.replace('Łódź 🌋', '\\u0141\\u00f3d\\u017a \\ud83c\\udf0b'))),
  ],
  ['a PNG with the recipe in iTXt', withChunk('iTXt', [0, 0], 'en\0\0', json)],
  ['a PNG with the recipe in packed iTXt', withChunk('iTXt', [1, 0], '\0\0', deflateSync(json))],
])('reads %s', (_, content) => {
  expect(recipeFromFile(Buffer.from(content))).toEqual(recipe);
});

test.each([
  ['an empty file', ' \n', /is empty/],
  ['broken JSON', '{\n"version": 1\n"seed": 2}', /not valid JSON.*line 3/],
  ['a comment', '{"name": "a//b\\"",\n// note\n"version": 1}', /comments are not allowed, at line 2, column 1/],
  ['a trailing comma', '{"name": "it\'s",\r\n"version": 1,\r\n}', /no comma may follow.*line 2, column 13/],
  ['curly quotes', '{“version”: 1}', /straight double quotes/],
  ['a Markdown fence', '```json\n{"version": 1}\n```', /Markdown fence/],
  ['NaN', '{"version": 1, "seed": NaN}', /must be finite/],
  ['a bad value', '{"version":1,"layers":[{"type":"hills","count":-1}]}', /layers\[0\]\.count must be/],
  ['a legacy code page', Buffer.from('{"version":1,"name":"é"}', 'latin1'), /UTF-8/],
  ['a foreign PNG', foreign, /PNG carries no recipe/],
  ['half a PNG', exported.subarray(0, 100), /cut short/],
  ['a PGM', 'P5\n1 1\n255\n\0', /image carries no recipe/],
  ['half a link', link.slice(0, -20), /cut short/],
  ['a link to something else', 'https://example.org/', /holds no recipe/],
  ['text that unpacks without end', withChunk('zTXt', [0], deflateSync(Buffer.alloc(20e6))), /limit of 16 MB/],
  ['a huge file', Buffer.alloc(17e6, 32), /16 MB at most/],
])('refuses %s', (_, content, message) => {
  expect(() => recipeFromFile(Buffer.from(content))).toThrow(message);
});

test('a damaged link or PNG gives the same recipe or an InputError, never another terrain', () => {
  const damage = [fc.constantFrom(Buffer.from(link), exported), fc.nat(), fc.integer({ min: 48, max: 57 })];
  fc.assert(
    fc.property(...damage, (whole, at, byte) => {
      const bytes = Uint8Array.from(whole);
      bytes[at % bytes.length] = byte;
      let result;
      try {
        result = recipeFromFile(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(result).toEqual(recipe);
    }),
    { numRuns: 1000 },
  );
});
