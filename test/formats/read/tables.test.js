import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHeightmap } from '../../../src/index.ts';
import { bytesOf, heightsIn } from './files.js';

const HEIGHTS = [1001.5, 1002, 1003.25, 1004, 1005, -6.5, 1007, 1008, 1009, 1010, 1011, 1012.75];
const POINTS = HEIGHTS.map((z, i) => [500_005 + 10 * (i % 4), 4_500_025 - 10 * Math.floor(i / 4), z]);
const read = (text, name = 'a.xyz') => readHeightmap(bytesOf(text), name);
const lines = (row, points = POINTS, end = '\n') => points.map((point, i) => row(point, i) + end).join('');
const plain = (points) => lines((point) => point.join(' '), points);
const german = (value) => String(value).replace('.', ',');

test.each([
  ['padded with blanks', lines((point) => `  ${point.join(' \t ')} `)],
  ['with commas, a header and CRLF', `X,Y,Z\r\n${lines(String, POINTS, '\r\n')}`],
  ['with old Mac line ends', lines(String, POINTS, '\r')],
  ['with no last line break', plain().trimEnd()],
  ['with semicolons and decimal commas', lines((point) => `${point.map(german).join(';')};`)],
  ['with blanks and decimal commas', lines((point) => point.map((each) => german(each.toFixed(2))).join(' '))],
  ['quoted, with decimal commas', lines((point) => point.map((each) => `"${german(each)}"`).join())],
  ['with English thousands', lines((point) => point.map((each) => `"${each.toLocaleString('en')}"`).join())],
  ['with German thousands', lines((point) => point.map((each) => each.toLocaleString('de')).join(';'))],
  ['with French thousands', lines((point) => point.map((each) => each.toLocaleString('fr')).join('\t'))],
  ['with exponents', lines((point) => point.map((each) => each.toExponential(8)).join('|'))],
  [
    'under a title, with comments and empty rows',
    `sep=,\nSurvey 2024,,\n,,\n# 1 2 3\nx,y,z\nm,-,-\n${lines(String)},,\n`,
  ],
  ['in UTF-8 with a mark', `\ufeff${plain()}`],
  ['in UTF-16', Buffer.from(`\ufeffx\ty\tz\r\n${lines((point) => point.join('\t'))}`, 'utf16le')],
  [
    'with a Latin-1 header',
    Buffer.from(`Höhe;Hochwert;Rechtswert\n${lines((p) => p.toReversed().join(';'))}`, 'latin1'),
  ],
  ['with named columns in any order', `id,Elevation (m),POINT_Y,POINT_X\n${lines((p, i) => [i, ...p.toReversed()])}`],
  ['with an unnamed height', `fid,x,y,band_1\n${lines((point, i) => [i, ...point])}`],
  ['numbered and coded', lines((point, i) => `${i + 1} ${point.join(' ')} GROUND`)],
  ['with colours', lines((point, i) => `${point.join(' ')} ${i} 20 30`)],
  ['joined from two tables that overlap', `x y z\n${plain(POINTS.slice(0, 8))}x y z\n${plain(POINTS.slice(4))}`],
  ['with noise in the coordinates', plain(POINTS.map(([x, y, z], i) => [x + (i % 3) / 1e6, y - (i % 5) / 1e6, z]))],
])('points %s give the grid', async (_, text) => {
  const { field, place, voids } = await read(text, 'a.csv');
  expect([...field.heights]).toEqual(HEIGHTS);
  expect([field.width, field.height, voids]).toEqual([4, 3, 0]);
  expect(field.spacing).toBeCloseTo(10, 4);
  expect(place.west).toBeCloseTo(500_000, 3);
  expect(place.north).toBeCloseTo(4_500_030, 3);
});

test.each(['a.txt', 'a.asc', 'a.dat', 'standard input'])('points are known by their content in %s', async (name) => {
  expect(await heightsIn(plain(), name)).toEqual(HEIGHTS);
});

test('points come in any order, and those that are missing are voids', async () => {
  const all = Array.from({ length: 42 }, (_, i) => [-3 + 0.5 * (i % 7), 200 - 2 * Math.floor(i / 7), 100 + i]);
  const property = fc.asyncProperty(fc.shuffledSubarray(all, { minLength: 37 }), async (points) => {
    const { field, voids, spacingY } = await read(plain(points));
    expect([field.width, field.height, field.spacing, spacingY, voids]).toEqual([7, 6, 0.5, 2, 42 - points.length]);
    for (const [, , z] of points) expect(field.heights[z - 100]).toBe(z);
  });
  await fc.assert(property, { numRuns: 40 });
});

test.each(['', 'NaN', 'NA', '#N/A', '-9999', '-32768'])(
  'a height of "%s" is a void, in the first row too',
  async (word) => {
    const { voids, field } = await read(lines(String, POINTS.with(0, [...POINTS[0].slice(0, 2), word])));
    expect([voids, ...field.heights.slice(1)]).toEqual([1, ...HEIGHTS.slice(1)]);
  },
);

test('rounded degrees become metres, and a header gives the unit of the heights', async () => {
  const cell = (i) => [60 + Math.floor(i / 40) / 3600, 10 + (i % 40) / 3600].map((each) => each.toFixed(5));
  const { field, spacingY } = await read(
    `lat,lon,height_ft\n${lines((_, i) => [...cell(i), 1000], Array(1600).fill())}`,
  );
  expect([field.width, field.height]).toEqual([40, 40]);
  expect(field.spacing).toBeCloseTo(15.5, 1);
  expect(spacingY).toBeCloseTo(30.95, 1);
  expect(field.heights[0]).toBeCloseTo(304.8, 3);
});

test('commas that could part the thousands get a notice', async () => {
  const { field, notices } = await read('0;0;1,094\n5;0;1,095\n0;5;1,096\n5;5;1,097\n');
  expect(field.heights[0]).toBeCloseTo(1.096);
  expect(notices).toEqual([expect.stringMatching(/decimal marks/)]);
});

const ROWS = [0, 4, 8].map((at) => HEIGHTS.slice(at, at + 4));
test.each([
  ['bare', lines(String, ROWS)],
  ['with decimal commas', lines((row) => row.map(german).join(';'), ROWS)],
  ['from pandas', `,0,1,2,3\n${lines((row, y) => [y, ...row], ROWS)}`],
  ['from R', `"","V1","V2","V3","V4"\n${lines((row, y) => [`"${y + 1}"`, ...row], ROWS)}`],
])('a table with a row of the map on each line is read, %s', async (_, text) => {
  const { field, hasSpacing } = await read(text, 'a.csv');
  expect([field.width, hasSpacing, ...field.heights]).toEqual([4, false, ...HEIGHTS]);
});

test.each([
  [plain().replace('1004', '1004m'), /Line 4 has "1004m" where a height/],
  [plain().replace('500005', 'about'), /Line 1 has "about" where an x/],
  [`${plain()}END\n`, /Line 13 has "END" where an x/],
  [`${lines(String, ROWS)}END\n`, /Line 4 has "END" where a height/],
  [plain().replace(' 1004', ''), /Line 4 has nothing where a height/],
  [plain().replace('1004', '1004 7'), /Line 4 has "7" where the end of the line/],
  [`${plain()}500005 4500025 7\n`, /500005, 4500025 has two heights, 1001.5 and 7/],
  [plain().slice(0, -12), /cut short.*line 12/],
  [plain(POINTS.slice(0, 10)).slice(0, -3), /cut short/],
  [plain(POINTS.slice(0, 4)), /Every point has the y 4500025/],
  [plain(POINTS.map(([x, y, z], i) => [x + ((i * i) % 7) * 1.37, y + ((i * i) % 11) * 0.71, z])), /regular grid/],
  [plain(Array.from({ length: 18_000 }, (_, i) => [i >> 1, i & 1, 5])), /9000 × 2 is too large/],
  ['x,y\n1,2\n3,4\n', /no line of three numbers/],
  [lines(String, ROWS).replace(',1007', ''), /Line 2 has 3 heights/],
])('table %# is refused with its cause', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('a table that stops between two lines gets a notice', async () => {
  expect((await read(plain(POINTS.slice(0, 10)))).notices.join()).toMatch(/may be cut short/);
});
