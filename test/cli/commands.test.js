import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { layerTypes } from '../../src/layers/index.ts';
import { presets } from '../../src/recipe/presets.ts';
import { cli, expectRefusal, run, startStudio } from './command.js';

test('--version and --help succeed on standard output', () => {
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n`, stderr: '' });
  const { status, stdout } = run(['--help']);
  expect(status).toBe(0);
  for (const command of ['studio', 'render', 'describe', 'presets', 'layers']) expect(stdout).toContain(`  ${command}`);
});

test('a mistyped command is bad usage', () => {
  expectRefusal(run(['rendr', 'x', '-o', 'x.png']), 2, /Did you mean render/);
});

test('presets and layers list all that exists', () => {
  expect(run(['presets']).stdout.match(/^\S+/gm)).toEqual(Object.keys(presets));
  expect(run(['layers']).stdout.match(/^\S+(?=: )/gm)).toEqual(layerTypes);
  expect(run(['layers', 'hills']).stdout).toMatch(/^hills: .*maxRadius/s);
  expectRefusal(run(['layers', 'hils']), 1, /Did you mean "hills"/);
});

test('describe gives a recipe in words or as JSON', () => {
  const input = '{"version":1,"layers":[{"type":"faults","count":77}]}';
  expect(run(['describe', '-'], { input }).stdout).toMatch(/1\. faults.*count 77/s);
  const [name] = Object.keys(presets);
  expect(JSON.parse(run(['describe', name, '--json']).stdout)).toEqual(presets[name]);
});

test('a closed pipe is no error', async () => {
  const child = spawn(process.execPath, [cli, 'layers']);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('the studio is the default command, serves the site, and explains a busy port', async () => {
  const address = await startStudio(['--port', '0']);
  const page = await fetch(address);
  expect(page.headers.get('content-type')).toContain('text/html');
  expect(await page.text()).toContain('Meteor Garden');
  expect((await fetch(`${address}missing.js`)).status).toBe(404);
  expectRefusal(run(['studio', '--port', new URL(address).port]), 1, /already in use.*--port/);
  expectRefusal(run(['studio', '--port', '70000']), 2, /0 to 65535/);
});

test('without --port, a second studio takes another port', async () => {
  expect(await startStudio([])).not.toBe(await startStudio([]));
});
