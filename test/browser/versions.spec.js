import { evaluate } from '../../dist/node/index.js';
import { expect, hashOf, prefixTerrainWorker, test } from './studio.js';
import { watchSurfaces } from './surfaces.js';

const OLD = { version: 1, name: 'Mine', size: 65, layers: [{ type: 'noise' }, { type: 'smooth' }] };
const NEW = { ...OLD, version: 2 };

test.use({ webgl: false });

async function expectHeightsOf(page, recipe) {
  await expect.poll(() => page.evaluate(() => [...window.lastHeights])).toEqual([...evaluate(recipe).heights]);
}

test("a version 2 recipe gives Node's bytes, and has nothing to upgrade", async ({ studio, page }) => {
  await page.addInitScript(watchSurfaces);
  await studio.open(NEW);
  await expectHeightsOf(page, NEW);
  await expect(studio.button('Upgrade…')).toHaveCount(0);
});

test('Upgrade asks, says that valleys move, and is taken back by Undo', async ({ studio, page }) => {
  await page.addInitScript(watchSurfaces);
  await studio.open(OLD);
  await studio.button('Upgrade…').click();
  await expect(page.getByRole('dialog')).toContainText('valleys and rivers will move');
  await studio.button('Cancel').click();
  expect((await studio.recipe()).version).toBe(1);

  await studio.button('Upgrade…').click();
  await studio.button('Upgrade').click();
  await expectHeightsOf(page, NEW);
  expect((await studio.recipe()).version).toBe(2);
  await expect(studio.button('Upgrade…')).toHaveCount(0);

  await studio.button('Undo').click();
  await expectHeightsOf(page, OLD);
  expect((await studio.recipe()).version).toBe(1);
  await expect(studio.button('Upgrade…')).toBeVisible();
});

test('a browser without SIMD is told so, and nothing else, and keeps its recipe', async ({ studio, page }) => {
  const withholdSimd = 'WebAssembly.validate = () => false;';
  await page.addInitScript(withholdSimd);
  await prefixTerrainWorker(page, withholdSimd);
  await page.goto(studio.url + hashOf(NEW));
  for (const seed of [2, 3]) {
    await expect(page.locator('body')).toHaveAttribute('data-state', 'stopped');
    await expect(page.locator('.notice')).toHaveText([/^Meteor Garden needs WebAssembly with SIMD/]);
    await studio.type('seed', seed);
  }
  expect(await studio.recipe()).toMatchObject({ name: 'Mine', seed: 3 });
});
