import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { beforeEach, expect, test } from 'vitest';
import { evaluate, exportTerrain, parseRecipe, presets, recipeToHash, upgradeRecipe } from '../../src/index.ts';
import { expectRefusal, run, scratchFolder } from './command.js';

const recipe = parseRecipe({ version: 1, seed: 5, size: [33, 17], layers: [{ type: 'faults' }, { type: 'hills' }] });
let cwd;
const render = (...args) => run(['render', ...args], { cwd, input: JSON.stringify(recipe) });
const read = (name) => readFileSync(join(cwd, name));
const expected = async (from, options) => Buffer.from((await exportTerrain(evaluate(from), from, options)).bytes);

beforeEach(() => {
  cwd = scratchFolder();
  writeFileSync(join(cwd, 'recipe.json'), JSON.stringify(recipe));
});

test('--upgrade renders a version 1 recipe on the newest models', async () => {
  const old = { version: 1, size: 33, layers: [{ type: 'noise' }] };
  expect(render(recipeToHash(old), '-o', 'out.r32', '--upgrade')).toMatchObject({ status: 0, stderr: '' });
  expect(read('out.r32')).toEqual(await expected(upgradeRecipe(old), { format: 'r32' }));
  expect(read('out.r32')).not.toEqual(await expected(old, { format: 'r32' }));
});

test.each([
  ['a file', 'recipe.json'],
  ['a link', `http://127.0.0.1:8513/${recipeToHash(recipe)}`],
  ['standard input', '-'],
])("renders %s to the library's bytes", async (_, source) => {
  expect(render(source, '-o', 'out.png')).toMatchObject({ status: 0, stderr: '' });
  expect(read('out.png')).toEqual(await expected(recipe, { format: 'png' }));
});

test("a preset's PNG remembers --size and --seed, and renders to itself", async () => {
  const [name] = Object.keys(presets);
  render(name, '-o', 'first.png', '--size', '33', '--seed', '-3');
  render('first.png', '-o', 'second.png');
  expect(read('first.png')).toEqual(await expected({ ...presets[name], size: 33, seed: -3 }, { format: 'png' }));
  expect(read('second.png')).toEqual(read('first.png'));
});

test.each([
  ['out.png', ['--map', 'Slope'], { format: 'png', map: 'slope' }],
  ['out.r32', ['--map', 'rock'], { format: 'r32', map: 'material:rock' }],
  ['out.geojson', [], { format: 'geojson' }],
  ['out.csv', [], { format: 'csv' }],
])("%s %j has the library's bytes", async (name, flags, options) => {
  expect(render('recipe.json', '-o', name, ...flags).status).toBe(0);
  expect(read(name).equals(await expected(recipe, options))).toBe(true);
});

test('an unknown map is bad usage, and the message lists what there is', () => {
  const { status, stderr } = render('recipe.json', '-o', 'out.png', '--map', 'snwo');
  expect(status).toBe(2);
  expect(stderr).toMatch(/"slope".*a material \(.*"grass".*Did you mean "snow"\?/);
});

test('takes a negative range and an upper-case extension, makes folders, and warns of clipping', async () => {
  const { status, stdout, stderr } = render('recipe.json', '-o', 'a/b/OUT.PGM', '--bits', '8', '--range', '-10:5');
  expect(status).toBe(0);
  expect(stdout).toContain('black -10 m, white 5 m');
  expect(stderr).toMatch(/^warning: .*clips/);
  expect(read('a/b/OUT.PGM')).toEqual(await expected(recipe, { format: 'pgm', bits: 8, range: { min: -10, max: 5 } }));
  expect(readdirSync(join(cwd, 'a/b'))).toEqual(['OUT.PGM']);
});

test.each([
  ['65', 65, 33],
  ['20x30', 20, 30],
])('--size %s of a 2:1 map gives %i × %i', (size, width, height) => {
  render('recipe.json', '-o', 'out.png', '--size', size);
  expect(decode(read('out.png'))).toMatchObject({ width, height });
});

test.skipIf(process.platform === 'win32')('writes through a symbolic link', () => {
  writeFileSync(join(cwd, 'real.png'), 'old');
  symlinkSync('real.png', join(cwd, 'link.png'));
  render('recipe.json', '-o', 'link.png');
  expect(lstatSync(join(cwd, 'link.png')).isSymbolicLink()).toBe(true);
  expect(decode(read('real.png')).width).toBe(33);
});

test.each([
  [['bad.json'], 1, /bad\.json: layers\[0\]\.type "hils".*"hills"/],
  [['missing.json'], 1, /Cannot read missing\.json: no such file/],
  [['two\nlines.json'], 1, /Cannot read two lines\.json/],
  [[`${Object.keys(presets)[0]}x`], 1, /no file or preset\. Did you mean/],
  [['folder.png'], 1, /is a folder/],
  [['#recipe=AAAA'], 1, /damaged/],
  [['recipe.json', '-o', 'folder.png'], 1, /Cannot write folder\.png: it is a folder/],
  [['recipe.json', '-o', 'bad.json/out.png'], 1, /bad\.json is not a folder/],
  [['recipe.json', '-o', 'out.jpg'], 2, /must end in \.png/],
  [['recipe.json', '--size', '8194'], 2, /--size.*2 to 8193/],
  [['recipe.json', '--seed', ''], 2, /--seed.*whole number/],
  [['recipe.json', '--bits', '12'], 2, /8 or 16/],
  [['recipe.json', '--range', '5:5'], 2, /MIN below MAX/],
  [['recipe.json', '--range', ':5'], 2, /MIN:MAX/],
  [['recipe.json', '--sise', '9'], 2, /Did you mean --size/],
  [[], 2, /missing required argument/],
])('refuses %j with status %i and changes no file', (args, status, message) => {
  writeFileSync(join(cwd, 'bad.json'), '{"version":1,"layers":[{"type":"hils"}]}');
  writeFileSync(join(cwd, 'out.png'), 'old');
  mkdirSync(join(cwd, 'folder.png'));
  expectRefusal(render('-o', 'out.png', ...args), status, message);
  expect(String(read('out.png'))).toBe('old');
  expect(readdirSync(cwd).sort()).toEqual(['bad.json', 'folder.png', 'out.png', 'recipe.json']);
});
