import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cli, expectRefusal, root, run } from './command.js';

const CLEAN = '1\n8\n0\n1\n2\n3\n1\n1\n4\n';
const SESSION = readFileSync(join(root, 'test', 'lab', 'session.txt'), 'utf8');

test.each([
  ['a clean file', CLEAN],
  ['CRLF after a byte-order mark', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['blank lines, spaces and several answers on a line', '\n1 \n\n8 0\n 1\t2 3  \n1\n1 4'],
])('%s gives the same session', (_, input) => {
  expect(run(['lab', '--rates', '12'], { input })).toMatchObject({ status: 0, stdout: SESSION, stderr: '' });
});

test('it ends without waiting for the input to close', async () => {
  const child = spawn(process.execPath, [cli, 'lab'], { stdio: ['pipe', 'ignore', 'inherit'] });
  onTestFinished(() => child.kill());
  child.stdin.write(CLEAN);
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('rates are random unless there is a seed', () => {
  const play = (...args) => run(['lab', ...args], { input: `12 ${'1 1 1 '.repeat(12)} 0` }).stdout;
  expect(play('--seed', '4')).toBe(play('--seed', '4'));
  expect(play()).not.toBe(play());
});

test('input that ends early is bad input', () => {
  const { status, stderr } = run(['lab'], { input: '1\n2\n' });
  expect([status, stderr]).toEqual([1, 'error: The input ended before the column of strike 1 of 1\n']);
});

test.each(['0', '5,,6', 'steep', '2.5'])('--rates %s is bad usage', (rates) => {
  expectRefusal(run(['lab', '--rates', rates], { input: CLEAN }), 2, /whole numbers from 1/);
});
