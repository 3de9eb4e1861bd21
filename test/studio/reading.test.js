import { expect, test } from 'vitest';
import { optionsOf } from '../../src/formats/read/options.ts';
import { createHeightfield, importedRecipe, parseRecipe } from '../../src/index.ts';
import { withReading, withRereading } from '../../src/studio/work/reading.ts';

function readAs(level, options) {
  const field = createHeightfield(5, 5, options.spacing ?? 1024);
  field.heights.fill(level);
  const { recipe } = importedRecipe(field, 'a.raw');
  return { ...recipe, layers: [withReading(recipe.layers[0], options)] };
}

const first = readAs(1, {});
const strikes = { type: 'meteors', strikes: [{ x: 2048, y: 1024 }] };

test('a layer gives back the options that it was read with', () => {
  const options = { size: [5, 5], sample: 'int16', byteOrder: 'big', flip: true, range: { min: -4, max: 9 } };
  expect(optionsOf(parseRecipe(JSON.parse(JSON.stringify(readAs(1, options)))).layers[0].reading)).toEqual(options);
  expect(first.layers[0]).not.toHaveProperty('reading');
});

test('reading a file again keeps the edits made since', () => {
  const edited = parseRecipe({ ...first, name: 'Mine', size: 65, layers: [{ ...first.layers[0], scale: 3 }, strikes] });
  const again = readAs(2, { range: { min: 0, max: 9 } });
  expect(withRereading(edited, first.layers[0], again)).toEqual({
    ...edited,
    layers: [{ ...again.layers[0], scale: 3 }, edited.layers[1]],
  });
});

test('the map follows the spacing of its first layer, and of no other', () => {
  const [layer] = first.layers;
  const reread = (layers) => withRereading(parseRecipe({ ...first, layers }), layer, readAs(1, { spacing: 10 }));
  expect(reread([layer, strikes])).toMatchObject({ extent: 40, layers: [{}, { strikes: [{ x: 20, y: 10 }] }] });
  expect(reread([strikes, layer]).extent).toBe(4096);
  expect(() => reread([strikes])).toThrow(/no layer that was imported from a\.raw/);
});
