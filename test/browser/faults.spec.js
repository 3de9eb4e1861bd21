import { expect, hashOf, prefixTerrainWorker, SMALL, test } from './studio.js';

const TINY = { ...SMALL, size: 65 };
const ENORMOUS = {
  version: 1,
  size: 4097,
  layers: [{ type: 'hills', count: 100_000, minRadius: 3000, maxRadius: 4000 }],
};

/** Makes the first `times` terrain workers run `fault` when they are asked for 13 hills. */
function sabotage(page, fault, times) {
  const trap = `addEventListener('message', ({ data }) => { if (JSON.stringify(data).includes('"count":13,')) { ${fault} } });`;
  return prefixTerrainWorker(page, trap, { times });
}

const FAULTS = {
  crashes: 'throw new Error("Crashed")',
  'runs out of memory': 'Float32Array = new Proxy(Float32Array, { construct: (Real) => new Real(2 ** 45) })',
};

test.describe('workers and storage', () => {
  test.use({ webgl: false });

  for (const [name, fault] of Object.entries(FAULTS)) {
    test(`a worker that ${name} is replaced, and the work is done`, async ({ studio, page }) => {
      await sabotage(page, fault, 1);
      await studio.open(TINY);
      const [before, replaced] = [await studio.minimap(), page.waitForEvent('worker')];
      await studio.type('count', 13);
      await replaced;
      await expect.poll(() => studio.minimap()).not.toBe(before);
      await expect(page.getByRole('alert')).toHaveCount(0);
    });

    test(`when it ${name} again, that is explained and the terrain stays`, async ({ studio, page }) => {
      await sabotage(page, fault, 2);
      await studio.open(TINY);
      await studio.type('count', 13);
      await expect(page.getByRole('alert')).toContainText('failed twice');
      await studio.ready();
      expect((await studio.recipe()).layers[0].count).toBe(60);
    });
  }

  test('full storage is explained, keeps the earlier autosave, and loses nothing on reload', async ({
    studio,
    page,
  }) => {
    await studio.open(TINY);
    await studio.type('name', 'A');
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; ) {
        try {
          localStorage.setItem(String(key++), 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await studio.type('name', 'A much longer name than fits');
    await expect(page.getByText('Autosave is off')).toBeVisible();
    await page.reload();
    await studio.ready();
    expect((await studio.recipe()).name).toBe('A much longer name than fits');
    await studio.open();
    expect((await studio.recipe()).name).toBe('A');
  });

  test("a link that asks for enormous work can be cancelled, back to one's own, and a reload is free of it", async ({
    studio,
    page,
  }) => {
    await studio.open(TINY);
    await studio.type('name', 'Mine');
    await page.goto('about:blank');
    await page.goto(studio.url + hashOf(ENORMOUS));
    await studio.button('Cancel').click();
    await studio.ready();
    await page.reload();
    await studio.ready();
    expect((await studio.recipe()).name).toBe('Mine');
  });

  test('a long layer shows its progress, and Cancel stops it without the loss of a worker', async ({
    studio,
    page,
  }) => {
    const ended = [];
    page.on('worker', (worker) => worker.on('close', () => ended.push(worker.url())));
    await studio.open(TINY);
    await page.goto(studio.url + hashOf({ version: 2, extent: 100, layers: [{ type: 'bombardment' }] }));
    await expect(page.locator('#jobs')).toContainText('Computing bombardment');
    const done = () => page.getByRole('progressbar').evaluate(({ value }) => value);
    await expect.poll(done).toBeGreaterThan(await done());
    await studio.button('Cancel').click();
    await studio.ready();
    expect((await studio.recipe()).size).toBe(TINY.size);
    // Work that had not stopped within the layer would have cost its worker by now.
    expect(ended).toEqual([]);
  });

  test('a stack that overflows names its layer, and the terrain stays', async ({ studio, page }) => {
    const amplifiers = Array(60).fill({ type: 'smooth', radius: 5000, strength: 10 });
    await studio.open(TINY);
    await page.goto(studio.url + hashOf({ version: 2, size: 17, layers: [{ type: 'noise' }, ...amplifiers] }));
    await expect(page.getByRole('alert')).toHaveText(/^Layer \d\d \(Smooth\) takes the heights beyond/);
    await studio.ready();
    expect((await studio.recipe()).size).toBe(TINY.size);
  });

  test('a link from a newer version says so', async ({ studio, page }) => {
    await studio.open(TINY);
    await page.goto(studio.url + hashOf({ version: 99 }));
    await expect(page.getByRole('alert')).toContainText('newer Meteor Garden');
  });
});

test.describe('over the view', () => {
  test.use({ pixels: false });

  test('a long notice leaves the 2D map clear', async ({ studio, page }) => {
    await studio.open(TINY);
    await page.goto(studio.url + hashOf({ version: 2, layers: [{ type: 'unheard-of' }] }));
    for (const width of [760, 1100]) {
      await page.setViewportSize({ width, height: 700 });
      const [notice, map] = [page.getByRole('alert'), await page.locator('#minimap').boundingBox()];
      await expect(notice).toBeInViewport({ ratio: 1 });
      expect((await notice.boundingBox()).x).toBeGreaterThan(map.x + map.width);
    }
  });
});

test('a lost WebGL context is restored to the same picture', async ({ studio, page }) => {
  await studio.open(TINY);
  const before = await studio.picture();
  await page.locator('#view').evaluate(async (canvas) => {
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    context.loseContext();
    await event('webglcontextlost');
    context.restoreContext();
    await event('webglcontextrestored');
  });
  await expect.poll(() => studio.changeSince(before)).toBe(0);
});
