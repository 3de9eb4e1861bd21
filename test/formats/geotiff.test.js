// Exported GeoTIFFs, as the geotiff package reads them.
import { unzipSync } from 'fflate';
import { fromArrayBuffer } from 'geotiff';
import { expect, test } from 'vitest';
import { evaluate, exportProject, openFile, openFiles, parseRecipe } from '../../src/index.ts';
import { bytesOf, placed, tiff } from './read/files.js';

const UTM = { 1024: 1, 3072: 32618 };
const HEIGHTS = Float32Array.from({ length: 9 * 7 }, (_, i) => 1000.25 + i);
const survey = (keys = UTM, options = {}, where = {}) =>
  openFile(tiff(9, 7, HEIGHTS, placed(keys, where)), 'a.tif', options);
const withLayers = (project, change) => ({
  ...project,
  recipe: parseRecipe({ ...project.recipe, layers: change(project.recipe.layers[0]) }),
});

async function decoded(bytes) {
  const image = await (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
  const [heights] = await image.readRasters();
  return { heights, box: image.getBoundingBox(), keys: image.getGeoKeys() };
}

async function exported(project, options) {
  const { bytes, warnings } = await exportProject(project, { format: 'tif', ...options });
  return { ...(await decoded(bytes)), warnings };
}

test('a terrain from nowhere has its exact heights in local metres, over many strips', async () => {
  const recipe = { version: 2, size: [201, 171], extent: 400, layers: [{ type: 'hills' }] };
  const { heights, box, keys } = await exported({ recipe });
  expect(heights).toEqual(evaluate(recipe).heights);
  expect([box, keys.ProjLinearUnitsGeoKey]).toEqual([[-1, -341, 401, 1], 9001]);
});

test('a crop keeps its place and system through a project file', async () => {
  const cropped = await survey(UTM, { crop: { x: 2, y: 1, width: 3, height: 2 } });
  const { bytes } = await exportProject(cropped, { format: 'mgproject' });
  const { heights, box, keys, warnings } = await exported(await openFile(bytes, 'a.mgproject'));
  expect([...heights]).toEqual([11, 12, 13, 20, 21, 22].map((i) => HEIGHTS[i]));
  expect([box, warnings]).toEqual([[500_020, 4_499_970, 500_050, 4_499_990], []]);
  expect(keys).toEqual({ GTModelTypeGeoKey: 1, GTRasterTypeGeoKey: 1, ProjectedCSTypeGeoKey: 32618 });
});

test.each([
  ['enlarged', {}, { size: 17 }, 2.5],
  ['reduced as it is read', { maxSize: 5 }, {}, 10],
  ['as a map of slopes', {}, { map: 'slope' }, 5],
])('the corner samples stay where they were, %s', async (_, reading, options, half) => {
  const { box } = await exported(await survey(UTM, reading), options);
  expect(box).toEqual([500_005 - half, 4_499_935 - half, 500_085 + half, 4_499_995 + half]);
});

test('rows that are resampled to the real shape still span the same degrees', async () => {
  const project = await survey({ 1024: 2, 2048: 4269 }, {}, { cell: 0.001, west: 10, north: 60 });
  const { heights, box, keys, warnings } = await exported(project);
  expect([heights.length, keys.GeographicTypeGeoKey, warnings]).toEqual([9 * 13, 4269, []]);
  expect(box).toEqual([10, 59.99325, 10.009, 59.99975].map((each) => expect.closeTo(each, 9)));
});

test('each tile has its own place', async () => {
  const tiles = unzipSync((await exportProject(await survey(), { format: 'tif', tiles: 2 })).bytes);
  const { heights, box } = await decoded(tiles['heightmap_x1_y1.tif']);
  expect([heights[0], box]).toEqual([HEIGHTS[31], [500_040, 4_499_930, 500_090, 4_499_970]]);
});

test.each([
  ['metres stays', 5703, 5703],
  ['feet goes', 6360, undefined],
])('a vertical system in %s', async (_, code, kept) => {
  expect((await exported(await survey({ ...UTM, 4096: code }))).keys.VerticalCSTypeGeoKey).toBe(kept);
});

test.each([
  ['PROJCS["WGS_1984_UTM_Zone_33S",UNIT["Meter",1]]', { ProjectedCSTypeGeoKey: 32733 }],
  ['PROJCS["Site",UNIT["Meter",1]]', { PCSCitationGeoKey: 'ESRI PE String = PROJCS["Site",UNIT["Meter",1]]' }],
])('the system of %s is kept', async (text, keys) => {
  const grid = 'ncols 2\nnrows 2\nxllcorner 900\nyllcorner 900\ncellsize 10\n1 2 3 4';
  const files = [
    { name: 'a.asc', bytes: bytesOf(grid) },
    { name: 'a.prj', bytes: bytesOf(text) },
  ];
  expect(await exported(await openFiles(files))).toMatchObject({ box: [900, 900, 920, 920], keys });
});

test.each([{ muted: true }, { size: 40 }, { turn: 90 }])('an import with %o places nothing', async (change) => {
  const { box } = await exported(withLayers(await survey(), (layer) => [{ ...layer, ...change }]));
  expect(box).toEqual([-5, -65, 85, 5]);
});

test("a map of another extent keeps its import's place, with a warning", async () => {
  const { box, warnings } = await exported(await survey(UTM, { spacing: 2 }));
  expect(box).toEqual([500_000, 4_499_930, 500_090, 4_500_000]);
  expect(warnings).toEqual([expect.stringMatching(/10 m apart, and not 2 m/)]);
});

test.each([
  [{ system: '{' }, /JSON object/],
  [{ east: 0 }, /west below its east/],
])('a georeference edited to %o is refused', async (change, message) => {
  const edit = (layer) => [{ ...layer, georeference: { ...layer.georeference, ...change } }];
  await expect(exported(withLayers(await survey(), edit))).rejects.toThrow(message);
});
