import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recipeToHash } from '../../src/recipe/link.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { expectRefusal, run, scratchFolder } from './command.js';

const gridOf = (rows) => `ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\n${rows}\n`;
const STAMP = { type: 'import', file: 'stamps/block.asc', size: 2000 };

/** A folder `level` with a recipe and its heightmaps, and a way to run the command from the folder above. */
function levelWith(layers) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'level', 'stamps'), { recursive: true });
  const recipe = { version: 2, size: 9, layers };
  writeFileSync(join(cwd, 'level', 'level.json'), JSON.stringify(recipe));
  writeFileSync(join(cwd, 'level', 'stamps', 'block.asc'), gridOf('70 70\n70 70'));
  writeFileSync(join(cwd, 'level', 'stamps', 'east.asc'), gridOf('0 1\n0 1'));
  writeFileSync(join(cwd, 'level', 'white.raw'), new Uint8Array(4).fill(255));
  const command = (...args) => run(args, { cwd });
  return { cwd, recipe, command, rangeOf: (file) => JSON.parse(command('info', file, '--json').stdout) };
}

test('`file` is read from beside the recipe, in a group too, and a project keeps it', () => {
  const { command, rangeOf } = levelWith([{ type: 'group', layers: [STAMP] }]);
  expect(rangeOf('level/level.json')).toMatchObject({ format: 'Recipe', min: 0, max: 70 });
  expect(command('render', 'level/level.json', '-o', 'a.mgproject').status).toBe(0);
  expect(rangeOf('a.mgproject').max).toBe(70);
  expect(command('convert', 'level/level.json', '-o', 'a.exr').status).toBe(0);
  expect(rangeOf('a.exr').max).toBe(70);
});

test('`reading` says how to read it', () => {
  const reading = { sample: 'uint8', black: 0, white: 900 };
  expect(levelWith([{ type: 'import', file: 'white.raw', reading }]).rangeOf('level/level.json').max).toBe(900);
});

test("an image mask's file is read too, and a project keeps it", () => {
  const layer = { type: 'import', file: STAMP.file, mask: { by: 'image', file: 'stamps/east.asc' } };
  const { command, rangeOf } = levelWith([layer]);
  expect(command('render', 'level/level.json', '-o', 'a.mgproject').status).toBe(0);
  expect(rangeOf('a.mgproject')).toMatchObject({ min: 0, max: 70 });
});

test('a missing file is named with its layer, unless nothing needs it', () => {
  const lost = { type: 'import', file: 'lost.png' };
  const { command } = levelWith([{ type: 'group', muted: true, layers: [lost] }, lost]);
  expectRefusal(command('render', 'level/level.json', '-o', 'a.png'), 1, /layers\[1\]\.file: Cannot read .*lost\.png/);
  expect(command('describe', 'level/level.json').status).toBe(0);
});

test('a link, in a file or not, and standard input read no file', () => {
  const { cwd, recipe } = levelWith([STAMP]);
  const link = `http://127.0.0.1/${recipeToHash(parseRecipe(recipe))}`;
  const options = { cwd: join(cwd, 'level') };
  writeFileSync(join(options.cwd, 'link.json'), link);
  const input = readFileSync(join(options.cwd, 'level.json'));
  for (const source of [link, 'link.json', '-']) {
    expectRefusal(run(['render', source, '-o', 'a.png'], { ...options, input }), 1, /reads no files/);
  }
});
