import { expect, test } from 'vitest';
import { checkExportOptions } from '../../src/formats/export-options.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { explainFailure, inStudioWords } from '../../src/studio/page/studio-words.ts';

function shownFor(action) {
  try {
    action();
  } catch (error) {
    return inStudioWords(error.message);
  }
}

const second = (layer) => ({ layers: [{ type: 'smooth' }, layer] });
const grouped = (layer) =>
  second({ type: 'group', layers: [{ type: 'smooth', name: 'a' }, { type: 'smooth' }, layer] });
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const BOW_TIE = points([0, 0], [9, 9], [9, 0], [0, 9]);

test.each([
  [grouped({ type: 'hills', count: -1 }), /^Count in layer 3 of group 2 must be/],
  [grouped({ type: 'hills', name: '$& --in-size', count: -1 }), /^Count in "\$& --in-size" must be .*not -1$/],
  [grouped({ type: 'hills', name: 'a' }), /^The name "a" of layer 3 of group 2 is taken: layer 1 of group 2 has it$/],
  [grouped({ type: 'pad', name: 'town', points: BOW_TIE }), /^The polygon in "town" crosses itself: [^(]*$/],
  [grouped({ type: 'ridge', points: points([1, 1]) }), /^The line in layer 3 of group 2 has only one point/],
  [grouped({ type: 'ridge', points: points([1, 1], [-1, 1]) }), /^X in point 2 of layer 3 of group 2 is off the map/],
  [grouped({ type: 'hills', name: 'b', mask: { by: 'field', name: 'c' } }), /^Name in the mask of "b" must [^(]*$/],
  [grouped(7), /^Layer 3 of group 2 must be an object/],
])('a fault in a group names its layer: %#', (recipe, expected) => {
  expect(shownFor(() => parseRecipe({ version: 2, ...recipe }))).toMatch(expected);
});

test.each([
  [second({ type: 'hills', count: -1 }), 'Count in layer 2 must be a whole number'],
  [second({ type: 'hills', minRadius: 9, maxRadius: 3 }), 'Min radius in layer 2 must be at most Max radius (3)'],
  [second({ type: 'hills', mask: { softness: 2 } }), 'Softness in the mask of layer 2 must be'],
  [second({ type: 'meteors', strikes: [{ x: -1, y: 0 }] }), 'X in strike 1 of layer 2 is off the map'],
  [second({ type: 'hills', maxRadios: 1 }), '"maxRadios" in layer 2 is not a known key. Did you mean "maxRadius"?'],
  [second({ type: 'hils' }), 'Type in layer 2 "hils" is not a layer type'],
  [second(7), 'Layer 2 must be an object'],
  [{ seaLevel: 1e9 }, 'Sea level must be a number'],
  [{ look: { palette: 'none' } }, 'Palette in the look must be one of'],
])('a fault in %j names its control', (recipe, expected) => {
  expect(shownFor(() => parseRecipe({ version: 1, ...recipe }))).toContain(expected);
});

test.each([
  [{ format: 'stl', printWidth: 0 }, /^Print width must be a number from 1/],
  [{ format: 'glb', maxError: -1 }, /^Largest error must be/],
  [{ format: 'png', range: { min: 2, max: 1 } }, /^Height range must have/],
])('a fault in the export %j names its field', (options, expected) => {
  expect(shownFor(() => checkExportOptions(options))).toMatch(expected);
});

test.each([
  ['It may be big-endian (--in-byte-order big).', 'It may be big-endian (choose Big-endian under Byte order).'],
  ['It needs its own --in-size WIDTHxHEIGHT and --in-sample.', 'It needs its own Width, Height and Samples.'],
  ['Set --in-spacing or --max-error.', 'Set Spacing or Largest error.'],
])('flags become fields in %j', (message, expected) => {
  expect(inStudioWords(message)).toBe(expected);
});

test.each([
  'Saved printWidth.png.',
  'a--in-size.raw could not be opened. The file is empty',
  'Extent must be a number, not "a. layers[1].count must --in-size"',
])("the user's own text stays in %j", (message) => {
  expect(inStudioWords(message)).toBe(message);
});

test.each([
  ['Array buffer allocation failed', /Memory ran out/],
  ['out of memory', /Memory ran out/],
  ['Crashed', /^The computation failed twice \(Crashed\)\.$/],
  ['Failed to fetch dynamically imported module: ./tiff.js', /^Part of the studio could not be loaded/],
  ['Importing a module script failed.', /^Part of the studio could not be loaded/],
])('a failure for the reason %j is put down to its cause', (reason, expected) => {
  expect(explainFailure(reason)).toMatch(expected);
});

test("a road's advice names its controls", () => {
  expect(inStudioWords('A grade of 17% would do: set maxGrade to 0.17, or turn on route.')).toBe(
    'A grade of 17% would do: set Max grade to 0.17, or turn on Route.',
  );
});
