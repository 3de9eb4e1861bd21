// Runs the built command, as a user would, in a scratch folder.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const root = join(import.meta.dirname, '..', '..');
export const cli = join(root, 'dist', 'node', 'cli.js');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'meteor-garden-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function run(args, options) {
  return spawnSync(process.execPath, [cli, ...args], { encoding: 'utf8', timeout: 50_000, ...options });
}

export function expectRefusal({ status, stdout, stderr }, expectedStatus, message) {
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
  expect([status, stdout]).toEqual([expectedStatus, '']);
}

/** Starts the studio for the length of the test and gives its address. */
export async function startStudio(args, command = cli) {
  const child = spawn(process.execPath, [command, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => child.kill());
  const [output] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  expect(String(output)).toMatch(/http:\/\/127\.0\.0\.1:\d+\//);
  return String(output).match(/http\S+/)[0];
}
