import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { satisfies } from '../../.ci/node-version.mjs';
import manifest from '../../package.json';
import lock from '../../package-lock.json';
import { root, scratchFolder } from './command.js';

const range = manifest.engines.node;

test.each([
  ['18.20.8', false],
  ['20.9.0', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.0.0', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['24.0.0', true],
  ['100.1.0', true],
])('Node %s is supported: %s', (version, supported) => {
  expect(satisfies(version, range)).toBe(supported);
});

test("the stated range is Vite's", () => {
  expect(range).toBe(lock.packages['node_modules/vite'].engines.node);
});

/** A project that locks a local package named vite, and has a copy of it installed whose source is `installed`. */
function projectWith(installed, node = range) {
  const cwd = scratchFolder();
  const writeVite = (folder, source) => {
    mkdirSync(join(cwd, folder), { recursive: true });
    writeFileSync(join(cwd, folder, 'package.json'), '{"name":"vite","version":"1.0.0"}');
    writeFileSync(join(cwd, folder, 'index.js'), source);
  };
  writeVite('locked', '');
  writeFileSync(
    join(cwd, 'package.json'),
    JSON.stringify({ engines: { node }, devDependencies: { vite: 'file:locked' } }),
  );
  execSync('npm install --package-lock-only --offline --no-audit', { cwd, stdio: 'ignore' });
  writeVite('node_modules/vite', installed);
  const env = { ...process.env, npm_config_offline: 'true', npm_config_audit: 'false' };
  const result = spawnSync(process.execPath, [join(root, '.ci/install-packages.mjs')], { cwd, env, encoding: 'utf8' });
  const path = join(cwd, 'node_modules/vite/index.js');
  return { ...result, source: existsSync(path) && readFileSync(path, 'utf8') };
}

const BROKEN = 'throw new Error("Cannot find native binding")';

test('packages that work are left alone', () => {
  expect(projectWith('// Works.')).toMatchObject({ status: 0, source: '// Works.' });
});

test('packages that an old Node left broken are installed again', () => {
  expect(projectWith(BROKEN)).toMatchObject({ status: 0, source: '' });
});

test('an unsupported Node is named before anything is installed', () => {
  const { status, stderr, source } = projectWith(BROKEN, '>=999.0.0');
  expect([status, source]).toEqual([1, BROKEN]);
  expect(stderr).toContain(`needs Node >=999.0.0, and this is ${process.versions.node}`);
});
