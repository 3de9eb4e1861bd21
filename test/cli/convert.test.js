import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bytesOf, png } from '../formats/read/files.js';
import { expectRefusal, run, scratchFolder } from './command.js';

const GRID = 'ncols 3\nnrows 2\nxllcorner 900\nyllcorner 900\ndx 10\ndy 20\n-5 0 20\n40 80 250\n';
const HEIGHTS = [-5, 0, 20, 40, 80, 250];

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const read = (name) => readFileSync(join(cwd, name));
  const floats = (name) => [...new Float32Array(new Uint8Array(read(name)).buffer)];
  return { command: (line) => run(line.split(' '), { cwd }), read, floats };
}

test('a GeoTIFF keeps the place of a crop, and its oblong cells', () => {
  const { command } = folderWith({ 'a.asc': GRID });
  expect(command('convert a.asc --crop 1,0,2,2 -o b.tif').stderr).toBe('');
  const place = { west: 910, north: 940, cell: { x: 10, y: 20 } };
  expect(JSON.parse(command('info b.tif --json').stdout)).toMatchObject({
    width: 2,
    height: 2,
    min: 0,
    max: 250,
    place,
  });
});

test('a GeoTIFF keeps the place of a file that a recipe names', () => {
  const recipe = { version: 2, size: [3, 2], extent: 20, layers: [{ type: 'import', file: 'a.asc' }] };
  const { command } = folderWith({ 'a.asc': GRID, 'a.json': JSON.stringify(recipe) });
  command('render a.json -o b.tif');
  expect(JSON.parse(command('info b.tif --json').stdout).place).toMatchObject({ west: 900, north: 940 });
});

test.each(['png', 'exr'])('heights come back from a .%s with their scale', (extension) => {
  const { command, floats } = folderWith({ 'a.asc': GRID });
  expect(command(`convert a.asc -o b.${extension}`).stderr).toMatch(/cells are 10 × 20 m/);
  command(`convert b.${extension} -o c.r32`);
  expect(floats('c.r32')).toEqual(HEIGHTS);
});

test('a project keeps the real shape, and render and describe take it', () => {
  const { command, floats } = folderWith({ 'a.asc': GRID });
  command('convert a.asc -o a.mgproject');
  expect(command('describe a.mgproject').stdout).toMatch(/a\.asc/);
  command('render a.mgproject -o b.r32');
  expect(floats('b.r32').toSpliced(3, 3)).toEqual(HEIGHTS);
});

test('the PNG of an import renders from its pixels, with a warning', () => {
  const { command, floats } = folderWith({ 'a.asc': GRID });
  command('convert a.asc -o b.png');
  expect(command('render b.png -o c.r32').stderr).toMatch(/^warning: .*pixels/);
  expect(floats('c.r32')).toEqual(HEIGHTS);
});

test('the input options lay out a RAW file', () => {
  const { command, floats } = folderWith({ 'a.raw': bytesOf([0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 1, 0]) });
  command('convert a.raw -o b.r32 --in-size 3x2 --in-byte-order big --in-flip --in-range 0:65535');
  expect(floats('b.r32')).toEqual([4, 5, 256, 1, 2, 3]);
});

test('info gives the format, size, range and voids', () => {
  const { command } = folderWith({ 'a.asc': GRID.replace('20\n40', '-9999\n40') });
  expect(command('info a.asc').stdout).toMatch(/ESRI.*3 × 2.*-5 to 250 m.*Voids: +1/s);
  const facts = { width: 3, height: 2, spacing: 10, spacingY: 20, min: -5, max: 250, voids: 1 };
  expect(JSON.parse(command('info a.asc --json').stdout)).toMatchObject(facts);
});

test('a refusal names the file and the cause, and leaves the output alone', () => {
  const colour = png({ width: 2, height: 2, type: 2 }, () => [200, 0, 0]);
  const { command, read } = folderWith({ 'a.png': colour, 'cut.png': colour.subarray(0, 50), 'out.r32': 'old' });
  expectRefusal(command('convert a.png -o out.r32'), 1, /a\.png: .*--encoding/);
  expectRefusal(command('convert cut.png -o out.r32'), 1, /cut\.png: .*cut short/);
  expectRefusal(command('convert none.png -o out.r32'), 1, /Cannot read none\.png/);
  expectRefusal(command('convert a.png -o out.r32 --encoding red'), 2, /terrarium/);
  expect(String(read('out.r32'))).toBe('old');
});

test('side files are found beside the data, from either name, and repairs are flags', () => {
  const { command, floats } = folderWith({
    'Dem.FLT': bytesOf(Float32Array.of(7, 7, 7, 7, 0, 7)),
    'dem.hdr': 'ncols 3\nnrows 2\ncellsize 10',
    'dem.prj': 'Projection STATEPLANE\nUnits FEET\nZunits METERS',
    'other.hdr': 'ncols 9',
  });
  expect(JSON.parse(command('info dem.hdr --json').stdout)).toMatchObject({ width: 3, spacing: 3.048, notices: [] });
  const { stderr } = command('convert Dem.FLT -o a.r32 --in-nodata 0 --despike --deterrace');
  expect(stderr).toMatch(/Filled 1 void.*no spikes.*no terraces/s);
  expect(floats('a.r32')).toEqual(Array(6).fill(7));
});
