import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { decode } from 'fast-png';
import { expect, SMALL, test } from './studio.js';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

test.use({ webgl: false });

test('Download PNG saves 16-bit grey, the same file that the command renders from the link', async ({
  studio,
  page,
}, info) => {
  await studio.open();
  const { bytes } = await studio.download();
  expect(decode(bytes)).toMatchObject({ width: 513, height: 513, depth: 16, channels: 1 });
  execFileSync(process.execPath, [CLI, 'render', page.url(), '-o', info.outputPath('cli.png')], { stdio: 'pipe' });
  expect(bytes.equals(readFileSync(info.outputPath('cli.png')))).toBe(true);
});

test('dropping a downloaded PNG brings its terrain back', async ({ studio }) => {
  await studio.open(SMALL);
  const [map, { bytes }] = [await studio.minimap(), await studio.download()];
  await studio.open({ version: 1, size: 33 });
  await studio.drop('saved.png', bytes);
  await expect.poll(() => studio.minimap()).toBe(map);
});

test('a bad file gets a message, and the terrain stays', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.drop('<i>x</i>.json', '{"version":1,"layers":[{"type":"hills","count":-1}]}');
  await expect(page.getByRole('alert')).toContainText(/<i>x<\/i>\.json.*layers\[0\]\.count must be/);
  expect((await studio.recipe()).seed).toBe(SMALL.seed);
});

test('an 8-bit PGM over 0 to 255 has one grey level to the metre', async ({ studio, page }) => {
  await studio.open({ version: 1, size: 9, layers: [{ type: 'remap', min: 75, max: 75 }] });
  await studio.button('Export').click();
  await page.getByLabel('Format').selectOption('PGM, 8 bits');
  await page.getByLabel('Height range').selectOption('Fixed');
  const { bytes } = await studio.download(() => studio.button('Download').click());
  expect(bytes.toString('latin1')).toMatch(/^P5\s[\s\S]*9 9\s255\sK{81}$/);
});

test('Describe names the algorithms and their parameters', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.button('Describe').click();
  await expect(page.getByRole('dialog')).toContainText(/hills[\s\S]*count 60[\s\S]*faults/);
});
