import { createHash } from 'node:crypto';
import { evaluate } from '../../dist/node/index.js';
import { expect, hashOf, prefixTerrainWorker, test } from './studio.js';
import { watchSurfaces } from './surfaces.js';

const LARGE = {
  version: 1,
  size: 2049,
  layers: [{ type: 'hills', count: 60 }, { type: 'noise', mask: { min: 20 } }, { type: 'jitter' }],
};
const ENDLESS = { ...LARGE, layers: [{ type: 'hills', count: 100_000, minRadius: 3000, maxRadius: 4000 }] };

const bandWorkers = (page) => page.workers().filter((worker) => worker.url().includes('/band-')).length;

test.use({ webgl: false });

test.beforeEach(async ({ page }) => {
  test.skip((await page.evaluate(() => navigator.hardwareConcurrency)) < 2, 'One core has no pool');
});

test("a terrain from the pool equals Node's", async ({ studio, page }) => {
  await page.addInitScript(watchSurfaces);
  await studio.open(LARGE);
  const digest = await page.evaluate(async () => [
    ...new Uint8Array(await crypto.subtle.digest('SHA-256', window.lastHeights)),
  ]);
  expect(digest).toEqual([...createHash('sha256').update(evaluate(LARGE).heights).digest()]);
  expect(bandWorkers(page)).toBeGreaterThan(1);
});

test('Cancel ends the workers of the pool', async ({ studio, page }) => {
  await page.goto(studio.url + hashOf(ENDLESS));
  await expect.poll(() => bandWorkers(page)).toBeGreaterThan(1);
  await studio.button('Cancel').click();
  await expect.poll(() => bandWorkers(page)).toBe(0);
});

test('a crash in the pool is explained', async ({ studio, page }) => {
  // Routes do not reach a worker's workers, so their parent is made to start broken ones.
  const trap = `self.Worker = class extends Worker {
    constructor() { super(URL.createObjectURL(new Blob(['onmessage = () => { throw new Error("Crashed") }']))) }
  };`;
  await prefixTerrainWorker(page, trap);
  await page.goto(studio.url + hashOf(LARGE));
  await expect(page.getByRole('alert')).toContainText(/failed twice.*Crashed/);
});
