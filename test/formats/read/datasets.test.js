import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { encodeProject } from '../../../src/formats/project.ts';
import { createHeightfield, InputError, importedRecipe, openFiles, readHeightmapFiles } from '../../../src/index.ts';
import { bytesOf, png, tiff } from './files.js';

const RAMP = [1, 2, 3, 4, 5, 6];
const named = (files) => Object.entries(files).map(([name, content]) => ({ name, bytes: bytesOf(content) }));
const read = (files, options) => readHeightmapFiles(named(files), options);
const heightsIn = async (files, options) => [...(await read(files, options)).field.heights];
const zip = (files) => zipSync(Object.fromEntries(named(files).map(({ name, bytes }) => [name, bytes])));
const asc = (west = 1000, values = RAMP) =>
  `ncols 3\nnrows 2\nxllcorner ${west}\nyllcorner 500\ncellsize 10\n${values.join(' ')}`;
const envi = (more) => `ENVI\r\ndescription = {\r\n lines = 9 }\r\nsamples = 3\r\nlines   = 2\r\n${more}\r\n`;
const picture = png({ width: 3, height: 2 }, (x, y) => RAMP[3 * y + x]);
const floats = Float32Array.from(RAMP);
const shorts = (...values) => Int16Array.from(values);
const DEGREES = 'GEOGCS["GCS_WGS_1984",DATUM["D",SPHEROID["WGS_1984",6378137,298.257]],UNIT["Degree",0.01745]]';
const FEET = `PROJCS["Plane",${DEGREES},PROJECTION["Lambert"],UNIT["Foot",0.3048]],VERTCS["NAVD",UNIT["Foot",0.3048]]`;

describe('samples with a header', () => {
  test.each([
    ['a.flt', floats, 'ncols 3\nnrows 2\nbyteorder LSBFIRST'],
    ['a.flt', bytesOf(floats).swap32(), '\ufeffNCOLS\t3\r\nNROWS\t2\r\nBYTEORDER\tMSBFIRST\r\n'],
    ['a.dem', bytesOf(shorts(...RAMP)).swap16(), 'BYTEORDER M\nNROWS 2\nNCOLS 3\nNBITS 16'],
    ['a.bil', shorts(9, 1, 2, 3, 0, 4, 5, 6, 0), 'nrows 2\nncols 3\nnbits 16\nskipbytes 2\ntotalrowbytes 8'],
    ['a.bil', shorts(1, 2, 3, 9, 9, 9, 4, 5, 6, 9, 9, 9), 'nrows 2\nncols 3\nnbands 2\nnbits 16'],
    ['a.bip', shorts(...RAMP.flatMap((each) => [each, 9])), envi('bands = 2\ndata type = 2\ninterleave = bip')],
    ['a', Float64Array.from([...RAMP, ...RAMP.toReversed()]), envi('bands = 2\ndata type = 5')],
    [
      'a.raw',
      Uint16Array.of(0, 2, 4, 6, 8, 10),
      envi('data type = 12\ndata gain values = {0.5}\ndata offset values = {1}'),
    ],
  ])('%s, case %#, gives its heights', async (name, data, header) => {
    expect(await heightsIn({ 'A.HDR': header, [name]: data })).toEqual(RAMP);
  });

  test.each([
    'ncols 3\nnrows 2\nxllcorner 1000\nyllcorner 500\ncellsize 2,5\nNODATA_value 2',
    'ncols 3\nnrows 2\nulxmap 1001.25\nulymap 503.75\nxdim 2.5\nydim 2.5\nnodata 2',
    envi('data type = 4\ndata ignore value = 2\nmap info = {UTM, 1.5, 2, 1001.25, 502.5, 2.5, 2.5, 18, North, WGS-84}'),
  ])('header %# gives the place and the voids', async (header) => {
    const { place, voids, field } = await read({ 'a.flt': floats, 'a.flt.hdr': header });
    expect([place.west, place.north, field.spacing, voids]).toEqual([1000, 505, 2.5, 1]);
  });

  test('a file wider than any terrain is read by window', async () => {
    const files = { 'a.flt': new Float32Array(9000 * 70).map((_, i) => i), 'a.hdr': 'ncols 9000\nnrows 70' };
    const crop = { x: 8990, y: 29, width: 2, height: 2 };
    expect(await heightsIn(files, { crop })).toEqual([269_990, 269_991, 278_990, 278_991]);
    expect(await heightsIn(files, { crop, flip: true })).toEqual([368_990, 368_991, 359_990, 359_991]);
    await expect(read(files)).rejects.toThrow(/--crop.*--size/);
  });
});

describe('side files', () => {
  test('a world file places a picture, and can turn it over', async () => {
    const { field, place } = await read({ 'a.png': picture, 'a.pgw': '4\r\n0\r\n0\r\n4\r\n102\r\n202\r\n' });
    expect([field.spacing, place.west, place.north, ...field.heights]).toEqual([4, 100, 208, 4, 5, 6, 1, 2, 3]);
  });

  test('a TIFF with a world file holds heights, in the unit of its .prj', async () => {
    const files = { 'a.tif': tiff(3, 2, Uint16Array.from(RAMP)), 'a.tfw': '10 0 0 -10 5000 5000' };
    expect(await heightsIn(files)).toEqual(RAMP);
    const { field } = await read({ ...files, 'a.prj': FEET });
    expect([field.spacing, field.heights[0]]).toEqual([3.048, Math.fround(0.3048)]);
  });

  test.each([DEGREES, 'Projection    GEOGRAPHIC\nUnits         DD\n'])(
    'a .prj makes large cells degrees',
    async (text) => {
      const { field } = await read({
        'a.asc': 'ncols 3 nrows 2 xllcorner 0 yllcorner 59 cellsize 1 1 2 3 4 5 6',
        'a.prj': text,
      });
      expect(field.spacing).toBeCloseTo(55_800, -2);
    },
  );

  test("a sky's .hdr is no header", async () => {
    const files = { 'a_3x2.r32': floats, 'a_3x2.hdr': '#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n' };
    expect(await heightsIn(files)).toEqual(RAMP);
  });

  test('one that belongs to no file is reported', async () => {
    expect((await read({ 'a.asc': asc(), 'b.prj': FEET, 'a.asc.aux.xml': '<x/>' })).notices).toEqual([
      'Not used: b.prj.',
    ]);
  });

  test("a browser's files serve as well", async () => {
    const opened = await openFiles([new File(['ncols 3\nnrows 2'], 'a.hdr'), new File([floats], 'a.flt')]);
    expect(opened.recipe.layers[0].file).toBe('a.flt');
    expect([...Object.values(opened.sources)[0].heights]).toEqual(RAMP);
  });
});

describe('archives', () => {
  const clutter = {
    '__MACOSX/d/._a.asc': 'x',
    'd/README.txt': '1 2 3\n4 5 6',
    'd/notes.txt': 'Hello',
    'd/a.xml': '<a/>',
  };
  test.each([
    ['a.asc.gz', gzipSync(bytesOf(asc()))],
    ['standard input', bytesOf(gzipSync(bytesOf(asc().slice(0, 30))), gzipSync(bytesOf(asc().slice(30))))],
    ['a.zip', zip({ ...clutter, 'd/a.asc': asc(), 'd/info.json': '{"a":1}' })],
    ['a.zip', zip({ 'a.flt': floats, 'a.hdr': 'ncols 3\nnrows 2', 'index.csv': '1,2,3\n4,5,6', 'look.png': picture })],
    ['a.zip', zip({ 't_dem.tif': tiff(3, 2, floats), 't_num.tif': tiff(3, 2, new Float32Array(6)) })],
    ['a.zip', zip({ 'b.zip': zip({ 'a.png.gz': gzipSync(picture) }) })],
  ])('%s, case %#, gives the grid in it', async (name, content) => {
    expect(await heightsIn({ [name]: content })).toEqual(RAMP);
  });

  test('several grids are a mosaic, in one zip or in two', async () => {
    const [west, east] = [asc(), asc(1030, [7, 8, 9, 10, 11, 12])];
    const whole = [1, 2, 3, 7, 8, 9, 4, 5, 6, 10, 11, 12];
    expect(await heightsIn({ 'a.zip': zip({ 'e.asc': east, 'w.asc': west }) })).toEqual(whole);
    expect(await heightsIn({ 'a.zip': zip({ 'dem.asc': east }), 'b.zip': zip({ 'dem.asc': west }) })).toEqual(whole);
  });

  test('a zipped SRTM tile is placed by the name of its entry', async () => {
    const { place } = await read({ 'download.zip': zip({ 'N44W072.hgt': new Uint8Array(18).fill(1) }) });
    expect([place.west, place.north]).toEqual([-72.25, 45.25]);
  });

  test('a project is one under any name', async () => {
    const project = importedRecipe(createHeightfield(3, 3, 1), 'a.png');
    expect((await openFiles(named({ 'a.zip': encodeProject(project) }))).recipe).toEqual(project.recipe);
  });

  test('a damaged archive never gives other heights', async () => {
    for (const [name, file] of Object.entries({ 'a.zip': zip({ 'a.asc': asc() }), 'a.gz': gzipSync(bytesOf(asc())) })) {
      for (let at = 0; at < file.length; at++) {
        const result = await heightsIn({ [name]: file.with(at, file[at] ^ 1) }).catch((error) => error);
        if (!(result instanceof InputError)) expect(result).toEqual(RAMP);
      }
    }
  });
});

/** A zip whose one entry claims another unpacked size. */
function claiming(size) {
  const file = bytesOf(zip({ 'a.raw': new Uint8Array(1_000_000) }));
  for (const at of [22, file.lastIndexOf('PK\x01\x02') + 24]) file.writeUInt32LE(size, at);
  return file;
}

test.each([
  [{ 'a.bil': floats }, /needs its header, a\.hdr/],
  [{ 'a.hdr': 'ncols 3' }, /a\.hdr can only describe a heightmap/],
  [{ 'a.flt': floats, 'a.hdr': 'ncols 3' }, /has no nrows/],
  [{ 'a.flt': floats, 'a.hdr': 'ncols 3\nnrows 3' }, /cut short.*24 bytes.*take 36/],
  [{ 'a.flt': floats, 'a.hdr': 'ncols 2\nnrows 2' }, /does not match its header/],
  [{ 'a.flt': floats, 'a.hdr': 'ncols 90000\nnrows 2' }, /too large/],
  [{ 'a.img': floats, 'a.hdr': envi('data type = 6') }, /"6" as its data type/],
  [{ 'a.img': floats, 'a.hdr': '' }, /header \(\.hdr\) has no ncols: it is cut short/],
  [{ 'a.bil': floats, 'a.hdr': 'ncols 3\nnrows 2\nnbits 32\npixelt' }, /cut short.*pixelt has no value/],
  [
    { 'a.img': floats, 'a.hdr': envi(`data type = 4\ncoordinate system string = {${FEET.slice(0, 99)}`) },
    /cut short.*brace/,
  ],
  [{ 'a.asc': asc(), 'a.prj': FEET.slice(0, -20) }, /a\.prj is cut short/],
  [{ 'a.asc': Buffer.from(asc(), 'utf16le') }, /UTF-16 with no byte-order mark/],
  [{ 'a.png': picture, 'a.pgw': '1\n0\n0\n-1' }, /a\.pgw is cut short/],
  [{ 'a.asc': asc(), 'b.asc': asc().slice(0, -2) }, /^b\.asc: The grid is cut short/],
  [{ 'a.asc': asc(), 'b.json': '{"layers":[]}' }, /b\.json is a recipe/],
  [{ 'a.zip': zip({ 'd/a.asc': asc().slice(0, -2) }) }, /^d\/a\.asc: The grid is cut short/],
  [{ 'a.zip': zip({ 'a.asc': asc() }).slice(0, -30) }, /zip is damaged or cut short/],
  [{ 'a.zip': zip({ 'a.las': 'LASF' }) }, /holds no heightmap: there is only a\.las/],
  [{ 'a.zip': claiming(3_000_000_000) }, /unpacks to 3000 MB/],
  [{ 'a.zip': claiming(100) }, /zip is damaged/],
  [{ 'a.zip': zip({ 'b.zip': zip({ 'c.zip': zip({ 'd.zip': zip({ 'a.asc': asc() }) }) }) }) }, /more than 3 deep/],
  [{ 'a.gz': gzipSync(bytesOf(asc())).slice(0, -3) }, /gzip is cut short/],
  [{}, /one file or more/],
])('set %# is refused with its cause', async (files, message) => {
  const error = await read(files).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test.each([
  [{ 'a.xyz': '0 0 1\n5 0 2.5\n0 5 3\n5 5 4\n10 0 1e2\n10 5 6\n' }],
  [{ 'a.csv': 'id;"X";Y;Z\r\n1;0;0;1,5\r\n2;5;0;"2"\r\n3;0;5;\r\n4;5;5;4\r\n' }],
  [{ 'a.csv': ',0,1,2,3\n0,1,2,3,4\n1,5,6,7,8\n2,4,3,2,1\n' }],
  [
    {
      'a.hdr': 'ncols 3\nnrows 2\nnbits 32\nnbands 1\npixeltype float\nxdim 5\nlayout bip\ntotalrowbytes 12',
      'a.bil': floats,
    },
  ],
  [
    {
      'a.hdr': envi('data type = 4\nbands = 1\nmap info = {UTM, 1, 1, 9, 9, 2, 2, 18, North, units=Feet}'),
      'a.bil': floats,
    },
  ],
  [{ 'a.pgw': '4\n0\n0\n-4\n102\n202\n', 'a.png': picture }],
  [{ 'a.prj': FEET, 'a.asc': asc() }],
  [{ 'a.prj': 'Projection UTM\nZone 18\nDatum WGS84\nZunits FEET\nUnits METERS\n', 'a.asc': asc() }],
  [{ 'a.asc': asc() }],
])('set %# with random edits is read or refused', async (files) => {
  const [name, text] = Object.entries(files)[0];
  const insert = fc.constantFrom('', ...'019-.,;e "\t\n\r#{}=\0', '1e308', '99999', 'NaN');
  const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(3), insert), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(edits, async (changes) => {
    const edited = changes.reduce((each, [at, cut, put]) => each.slice(0, at) + put + each.slice(at + cut), text);
    const result = await read({ ...files, [name]: edited }).catch((error) => error);
    if (result instanceof Error) return void expect(result).toBeInstanceOf(InputError);
    const { width, height, spacing, heights } = result.field;
    expect(heights.filter(Number.isFinite).length).toBe(width * height);
    expect(spacing > 0 && spacing < Infinity).toBe(true);
    const { west = 0, north = 0, cell = { x: 1, y: 1 } } = result.place ?? {};
    expect([west, north, cell.x, cell.y].every(Number.isFinite) && cell.x > 0 && cell.y > 0).toBe(true);
  });
  await fc.assert(property, { numRuns: 300 });
});
