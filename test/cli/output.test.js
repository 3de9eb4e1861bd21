import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { exportProject } from '../../src/index.ts';
import { cli, expectRefusal, run, scratchFolder } from './command.js';

const recipe = { version: 1, seed: 5, size: [33, 17], layers: [{ type: 'faults' }, { type: 'hills' }] };
let cwd;
const render = (line) => run(['render', 'recipe.json', ...line.split(' ')], { cwd });
const read = (name) => new Uint8Array(readFileSync(join(cwd, name)));
const expected = async (options) => (await exportProject({ recipe }, options)).bytes;

beforeEach(() => {
  cwd = scratchFolder();
  writeFileSync(join(cwd, 'recipe.json'), JSON.stringify(recipe));
});

test.each([
  ['a.RAW --flip --bits 8 --range 0:255', { format: 'raw', flip: true, bits: 8, range: { min: 0, max: 255 } }],
  ['a.exr', { format: 'exr' }],
  ['a.png --map normal --normals DirectX', { format: 'png', map: 'normal', normals: 'directx' }],
  ['a.png --map color', { format: 'png', map: 'colour' }],
  ['a.glb --max-error 4', { format: 'glb', maxError: 4 }],
  ['a.stl --print-width 55.5', { format: 'stl', printWidth: 55.5 }],
  ['a.json --size 65', { format: 'json', size: 65 }],
  ['a.zip --target unity', { format: 'zip', target: 'unity' }],
  ['a.zip --tiles 2', { format: 'png', tiles: 2 }],
  ['a.r16.zip --tiles 2', { format: 'r16', tiles: 2 }],
])("-o %s writes the library's bytes and prints its summary", async (line, options) => {
  const [name] = line.split(' ');
  const { bytes, summary } = await exportProject({ recipe }, options);
  expect(render(`-o ${line}`)).toMatchObject({ status: 0, stdout: `Wrote ${name}: ${summary}\n` });
  expect(read(name)).toEqual(bytes);
});

test('{x} and {y} give each tile a file', async () => {
  expect(render('-o out/{x}/{y}.r32 --tiles 2').status).toBe(0);
  const tiles = unzipSync(await expected({ format: 'r32', tiles: 2 }));
  expect(readdirSync(join(cwd, 'out'), { recursive: true })).toHaveLength(2 + 4);
  expect(read('out/1/0.r32')).toEqual(tiles['heightmap_x1_y0.r32']);
});

test('a batch has the bytes of single renders', async () => {
  const { status, stdout, stderr } = render('-o out/{seed}.png --seeds -1..2,7,1 --size 17');
  expect([status, stderr, stdout.match(/^Wrote/gm).length]).toEqual([0, '', 5]);
  for (const seed of [-1, 0, 1, 2, 7])
    expect(read(`out/${seed}.png`)).toEqual(await expected({ format: 'png', seed, size: 17 }));
});

test("a batch ends with one message when its workers' renders fail", () => {
  writeFileSync(
    join(cwd, 'recipe.json'),
    JSON.stringify({ version: 1, size: 9, layers: [{ type: 'import', source: 'gone' }] }),
  );
  expectRefusal(render('-o {seed}.png --seeds 1..9'), 1, /Seed \d: The recipe imports "gone"/);
  expect(readdirSync(cwd)).toEqual(['recipe.json']);
});

test.skipIf(process.platform === 'win32')('Ctrl+C while a file is being written leaves only whole files', async () => {
  writeFileSync(join(cwd, 'recipe.json'), '{"version":1,"size":2049}');
  const out = join(cwd, 'out');
  mkdirSync(out);
  const watcher = watch(out);
  const child = spawn(process.execPath, [cli, 'render', 'recipe.json', '-o', 'out/{seed}.r32', '--seeds', '1..20'], {
    cwd,
  });
  onTestFinished(() => child.kill());
  await once(watcher, 'change');
  child.kill('SIGINT');
  watcher.close();
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  const names = readdirSync(out);
  expect(names.length).toBeGreaterThan(0);
  for (const name of names)
    expect([name, read(`out/${name}`).length]).toEqual([expect.stringMatching(/^\d+\.r32$/), 4 * 2049 * 2049]);
});

test.each([
  ['a.png --max-error 1', 2, /--max-error does not apply to \.png files\. It is for \.glb, \.stl/],
  ['a.glb --max-error 1m', 2, /without a unit/],
  ['a.zip', 2, /needs --target/],
  ['a.zip --target godot', 2, /one of ogre, unity/],
  ['a.zip --target ogre --tiles 2', 2, /--tiles does not apply/],
  ['a.png --tiles 2', 2, /\{x\} and \{y\} in the name/],
  ['{x}_{y}.png', 2, /are for --tiles/],
  ['{x}{y}.png --tiles 16', 2, /between \{x\} and \{y\}/],
  ['a.png --seeds 1..3', 2, /needs \{seed\}/],
  ['{seed}.png --seeds 3..1', 2, /rising ranges/],
  ['{seed}.png --seeds 1..1e12', 2, /100000 seeds at most/],
  ['{seed}.png --seeds 1..3 --seed 2', 2, /cannot be used with/],
  ['a.zip --tiles 3', 1, /nearest size that does is 34x16/],
  ['a.stl --size 8193', 1, /4097 samples a side at most/],
])('refuses -o %s with status %i', (line, status, message) => {
  expectRefusal(render(`-o ${line}`), status, message);
  expect(readdirSync(cwd)).toEqual(['recipe.json']);
});
