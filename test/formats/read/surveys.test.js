// What a survey's file says beside its samples: units, coordinate systems and voids.
import { describe, expect, test } from 'vitest';
import { readHeightmap } from '../../../src/index.ts';
import { bytesOf, placed, png, tiff } from './files.js';

const [MODEL, CITATION, GEOGRAPHIC, ANGLE, SYSTEM, ESRI, METHOD, LENGTH, VERTICAL, VERTICAL_UNIT] = [
  1024, 1026, 2048, 2054, 3072, 3073, 3075, 3076, 4096, 4099,
];
const UTM = { [MODEL]: 1, [SYSTEM]: 32618 };

const named = (unit) => ({ 42112: `<GDALMetadata><Item name="UNITTYPE" sample="0">${unit}</Item></GDALMetadata>` });
const read = (tags, samples = new Float32Array(6).fill(1000), options = {}) =>
  readHeightmap(tiff(3, 2, samples, tags, options), 'a.tif');

test.each([
  ['a system in US feet', placed({ ...UTM, [VERTICAL]: 6360 }), 304.8006],
  ['a system in feet', placed({ ...UTM, [VERTICAL]: 8228 }), 304.8],
  ['a system in metres', placed({ ...UTM, [VERTICAL]: 5703 }), 1000],
  ['the name of a new system', placed({ ...UTM, [CITATION]: 'A + B height (ft)', [VERTICAL]: 11_000 }), 304.8],
  ['the code of a unit', placed({ ...UTM, [VERTICAL_UNIT]: 1033 }), 10],
  ['a scale among the model tags', placed({ ...UTM, [VERTICAL]: 5703 }, { zScale: 0.1, zOffset: 50 }), 150],
  ...Object.entries({ cm: 10, Millimeters: 1, dm: 100, 'US survey foot': 304.8006, metre: 1000 }).map(
    ([unit, metres]) => [unit, named(unit), metres],
  ),
])('heights with %s become metres', async (_, tags, metres) => {
  const { field, notices } = await read(tags);
  expect([field.heights[0], notices]).toEqual([expect.closeTo(metres, 4), []]);
});

const AT_60_NORTH = { cell: 0.001, west: 10, north: 60.001 };
const ESRI_MERCATOR = 'ESRI PE String = PROJCS["A",PROJECTION["Mercator_Auxiliary_Sphere"],UNIT["Meter",1.0]]';

test.each([
  ['a state plane in US feet', placed({ [MODEL]: 1, [SYSTEM]: 2263 }), 3.048],
  ['the odd codes in feet', placed({ [MODEL]: 1, [SYSTEM]: 6787 }), 3.048],
  ['the even codes between them', placed({ [MODEL]: 1, [SYSTEM]: 6786 }), 10],
  ["ESRI's degrees", placed({ [MODEL]: 32767, [GEOGRAPHIC]: 4326 }, AT_60_NORTH), 55.8],
  ['seconds of arc', placed({ [MODEL]: 2, [ANGLE]: 9104 }, { cell: 3.6, west: 0, north: 216_003.6 }), 55.8],
  ["ESRI's Mercator", placed({ [MODEL]: 32767, [ESRI]: ESRI_MERCATOR }, { north: 8_399_738 }), 5],
  ['Mercator by its method', placed({ [MODEL]: 1, [METHOD]: 7, [LENGTH]: 9001 }, { north: 8_399_738 }), 5],
  ['plate carrée', placed({ [MODEL]: 1, [SYSTEM]: 4087 }, { north: 6_679_169 }), 5],
  ['metres that are labelled degrees', placed({ [MODEL]: 2, [GEOGRAPHIC]: 4326 }), 10],
])('cells in %s become metres', async (_, tags, spacing) => {
  expect((await read(tags)).field.spacing).toBeCloseTo(spacing, 2);
});

test.each([
  [named('cubits'), /"cubits", is not understood/],
  [placed({ [MODEL]: 1, [SYSTEM]: 2263 }), /in feet but gives no unit for its heights/],
  [placed({ [MODEL]: 1, [SYSTEM]: 27291 }), /unit of the map's coordinate system is not understood/],
  [placed({ [MODEL]: 1, [SYSTEM]: 6933 }), /projection/],
  [placed({ [MODEL]: 2 }), /says degrees.*read as metres/],
  [placed(UTM, { zScale: 10 }), /vertical scale of 10 .* not applied/],
  [{ ...placed(UTM), 34264: Float64Array.of(8, 6, 0, 0, 6, -8, ...Array(10).fill(0)) }, /rotated/],
  [{ 274: [6] }, /rotated/],
  [{ 33922: new Float64Array(18) }, /control points/],
])('what is not understood is said, case %#', async (tags, notice) => {
  const { field, notices } = await read(tags);
  expect([field.heights[0], notices]).toEqual([1000, [expect.stringMatching(notice)]]);
});

describe('a void', () => {
  const filled = (height, voids = 1) => ({ field: { heights: new Float32Array(6).fill(height) }, voids });

  test('is where an alpha band is 0', async () => {
    const tags = { 258: [32, 32], 277: [2], 338: [2], 339: [3, 3] };
    expect(await read(tags, Float32Array.of(7, 255, 0, 0, 7, 1, 7, 9, 7, 9, 7, 9))).toMatchObject(filled(7));
  });

  test('is where the mask is 0', async () => {
    const mask = [0b101_00000, 0b111_00000];
    expect(await read({}, Float32Array.of(7, 0, 7, 7, 7, 7), { mask })).toMatchObject(filled(7));
  });

  test.each(['nan', '-9999'])('is a strip that a sparse file leaves out, with nodata %s', async (noData) => {
    const tags = { 273: [0, 8], 278: [1], 279: [0, 12], 42113: noData };
    expect(await read(tags, Float32Array.of(7, 7, 7))).toMatchObject(filled(7, 3));
  });

  // GDAL's packing of 7, 7, NaN, 7, 7, 7.
  test.each([
    [34887, 'TGVyYzIgBAAAAIIBDJwCAAAAAwAAAAEAAAAFAAAACAAAAEsAAAAGAAAAAAAAAAAAAAAAAAAAAAAcQAAAAAAAABxABQAAAAEA3wCA'],
    [50000, 'KLUv/QBgwQAAAADgQAAA4EAAAMB/AADgQAAA4EAAAOBA'],
  ])('survives compression %i', async (compression, block) => {
    const pack = () => Buffer.from(block, 'base64');
    expect(await read({ 259: [compression] }, undefined, { pack })).toMatchObject(filled(7));
  });

  test.each(['-nan(ind)', 'nan(snan)', '1.#QNAN', '-1.#IND00', '1,#INF', '1.#QNAN0e+000'])(
    'is %s in a grid',
    async (word) => {
      const text = `ncols 3\nnrows 2\nNODATA_value ${word}\n7 ${word} 7\n7 7 7# done`;
      expect(await readHeightmap(bytesOf(text), 'a.asc')).toMatchObject(filled(7));
    },
  );

  const [ground, other] = [
    [128, 7, 0],
    [200, 0, 0],
  ];
  test.each([
    ['alpha', { type: 6 }, [...ground, 255], [...other, 0]],
    ['a key colour', { type: 2, chunks: [['tRNS', [0, 200, 0, 0, 0, 0]]] }, ground, other],
    [
      'a palette',
      {
        type: 3,
        chunks: [
          ['PLTE', [...other, ...ground]],
          ['tRNS', [0]],
        ],
      },
      1,
      0,
    ],
  ])('is a pixel of an elevation tile that is transparent by %s', async (_, kind, solid, clear) => {
    const file = png({ width: 3, height: 2, ...kind }, (x, y) => (x + y === 0 ? clear : solid));
    expect(await readHeightmap(file, 'a.png', { encoding: 'terrarium' })).toMatchObject(filled(7));
    const picture = { voids: 0, notices: [expect.stringContaining('transparent')] };
    expect(await readHeightmap(file, 'a.png', { encoding: 'luminance' })).toMatchObject(picture);
  });
});
