import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layerTypes, paramsOf } from '../../src/layers/index.ts';
import { InputError } from '../../src/params/input-error.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';

const withLayer = (layer) => ({ version: 1, layers: [{ type: 'faults' }, layer] });

function refusal(value) {
  try {
    parseRecipe(value);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }
  return 'accepted';
}

test('only the version is required, and there is no sea unless asked', () => {
  const recipe = parseRecipe({ version: 1 });
  expect(recipe).toMatchObject({ version: 1, seed: 1, size: 513, extent: 4096, layers: [] });
  expect(recipe).not.toHaveProperty('seaLevel');
});

test.each(layerTypes)('%s needs only its type, and parsing again changes nothing', (type) => {
  const given = Object.freeze({ type });
  const recipe = parseRecipe({ version: 1, layers: [given] });
  expect(recipe.layers[0]).toMatchObject({ type, seed: 0, muted: false });
  expect(parseRecipe(JSON.parse(JSON.stringify(recipe)))).toEqual(recipe);
});

test.each([
  [null, /must be a JSON object, not null/],
  [[], /must be a JSON object/],
  [{}, /^version is missing/],
  [{ version: '1' }, /^version must be 1 or 2, not "1"/],
  [{ version: 3 }, /version 3, from a newer/],
  [{ version: 1, sealevel: 0 }, /"sealevel" is not a key.*Did you mean "seaLevel"/],
  [{ version: 1, seed: 1.5 }, /^seed must be a whole number, not 1.5/],
  [{ version: 1, seed: 1n }, /^seed must be a whole number, not 1n/],
  [{ version: 1, extent: 0 }, /^extent must be a number from 0.001 to 100000000 m, not 0/],
  [{ version: 1, size: 8194 }, /^size must be a whole number from 2 to 8193/],
  [{ version: 1, size: [9, 9, 9] }, /^size must be/],
  [{ version: 1, look: { pallete: 'desert' } }, /^look.pallete is not a known key. Did you mean "palette"/],
  [{ version: 1, layers: {} }, /^layers must be a list/],
  [{ version: 1, layers: Array(1001).fill({ type: 'smooth' }) }, /^layers must be a list of at most 1000/],
  [withLayer('hills'), /^layers\[1\] must be an object/],
  [withLayer({}), /^layers\[1\].type is missing/],
  [withLayer({ type: 'hils' }), /^layers\[1\].type "hils" is not a layer type. Did you mean "hills"/],
  [withLayer({ type: 'FAULTS' }), /Did you mean "faults"/],
  [withLayer({ type: 'hills', cuont: 3 }), /^layers\[1\].cuont is not a known key. Did you mean "count"/],
  [withLayer({ type: 'hills', count: -1 }), /^layers\[1\].count must be a whole number from 0 to 100000, not -1/],
  [withLayer({ type: 'hills', count: '3' }), /count must be a whole number.*not "3"/],
  [withLayer({ type: 'hills', maxHeight: Number.NaN }), /maxHeight must be a number.*not NaN/],
  [withLayer({ type: 'hills', shape: 'cube' }), /shape must be one of "bell", "dome", "peak", not "cube"/],
  [withLayer({ type: 'hills', island: 1 }), /island must be true or false, not 1/],
  [
    withLayer({ type: 'hills', minRadius: 9, maxRadius: 8 }),
    /^layers\[1\].minRadius must be at most maxRadius \(8\), not 9/,
  ],
])('names the fault in bad recipe %#', (value, message) => {
  expect(refusal(value)).toMatch(message);
});

test.each(['__proto__', 'constructor', 'toString'])('%s is an unknown name like any other', (name) => {
  const extra = JSON.parse(`{ "${name}": { "count": 1 } }`);
  expect(refusal({ version: 1, ...extra })).toContain(`"${name}" is not a key`);
  expect(refusal({ version: 1, look: extra })).toContain(`look.${name} is not a known key`);
  expect(refusal(withLayer({ type: 'hills', ...extra }))).toContain(`layers[1].${name} is not a known key`);
  expect(refusal(withLayer({ type: name }))).toContain('is not a layer type');
});

test('a default gives way to the end of a range that is stated', () => {
  expect(parseRecipe(withLayer({ type: 'hills', maxRadius: 20 })).layers[1]).toMatchObject({
    minRadius: 20,
    maxRadius: 20,
  });
  expect(parseRecipe(withLayer({ type: 'remap', min: 900 })).layers[1]).toMatchObject({ min: 900, max: 900 });
});

test('a value nested too deeply to print is still refused by name', () => {
  const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
  expect(refusal({ version: 1, seed: deep })).toMatch(/^seed must be a whole number/);
});

test('any JSON under any key is accepted or refused in one short line', () => {
  const anyKey = fc.oneof(
    fc.constantFrom('type', ...Object.keys(paramsOf('hills', 2))),
    fc.string({ unit: 'binary-ascii', maxLength: 500 }),
  );
  fc.assert(
    fc.property(anyKey, fc.jsonValue(), (key, value) => {
      expect(refusal(withLayer({ type: 'hills', [key]: value }))).toMatch(/^.{1,400}$/);
    }),
  );
});
