import { decode } from 'fast-png';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, SMALL, test } from './studio.js';

test.use({ webgl: false });

/** One of four tiles of 25 × 25 samples, 10 m apart. With a `collar`, the western columns are 0. */
function tile(column, row, collar = 0) {
  const heights = Array.from({ length: 625 }, (_, i) => {
    const [x, y] = [25 * column + (i % 25), 25 * row + Math.floor(i / 25)];
    return x < collar ? 0 : 500 + 3 * Math.abs(x - 24) + y;
  });
  const corner = `xllcorner ${500_000 + 250 * column}\nyllcorner ${4_000_000 - 250 * row}`;
  const text = `ncols 25\nnrows 25\n${corner}\ncellsize 10\n${heights.join(' ')}`;
  return { name: `tile-${column}-${row}.asc`, mimeType: 'text/plain', buffer: Buffer.from(text) };
}

async function choose(page, opener, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles(files);
}

/** Drags between two samples of the 50 × 50 that the picture shows. */
async function drag(page, ...samples) {
  const { x, y, width, height } = await page.getByRole('img', { name: /^Hillshade/ }).boundingBox();
  for (const [index, [across, down]] of samples.entries()) {
    await page.mouse.move(x + (width * across) / 49, y + (height * down) / 49, { steps: 3 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const tiles = (collar) => [tile(1, 1), tile(0, 0, collar), tile(0, 1, collar), tile(1, 0)];

test('four tiles are cropped, given detail, and exported for Unreal at 1 m', async ({ studio, page }) => {
  await studio.open(SMALL);
  const dialog = page.getByRole('dialog');
  await studio.drop('tiles.zip', zipSync(Object.fromEntries(tiles(2).map(({ name, buffer }) => [name, buffer]))));
  await expect(dialog).toContainText(/Mosaic of 4 files.*from about 0 m/);
  await studio.button('Fill as voids').click();
  await expect(dialog).toContainText('from about 500 m');
  await drag(page, [30, 35], [10, 15]);
  await expect(dialog.locator('output')).toHaveText('200 m × 200 m');
  await drag(page, [20, 25], [25, 25]);
  await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('ArrowLeft');
  await studio.button('Import').click();
  await expect
    .poll(() => studio.recipe())
    .toMatchObject({
      extent: 200,
      layers: [{ reading: { noData: 0, crop: { x: 14, y: 15, width: 21, height: 20 } } }],
    });

  await studio.button('Add layer').click();
  await page.getByRole('button', { name: /^Detail/ }).click();
  await expect(page.locator('#panel')).toContainText('Nothing shows yet');
  await page.getByRole('button', { name: /^Show it at 121/ }).click();
  await expect(page.getByText('shows yet')).toBeHidden();
  await expect.poll(() => studio.recipe()).toMatchObject({ size: [121, 115], layers: [{}, { scale: 10 }] });

  await studio.button('Export').click();
  await page.getByLabel('Unreal Engine').check();
  await studio.button('1 m a sample').click();
  const files = unzipSync((await studio.download(() => studio.button('Download').click())).bytes);
  expect(decode(files['heightmap.png'])).toMatchObject({ width: 253, height: 253 });
  expect(strFromU8(files['README.txt'])).toMatch(/Scale X\W+100\s/);
});

test('on a phone, the notice of a collar, the repairs and the advice on detail come into view', async ({
  studio,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await studio.open(SMALL);
  await choose(page, studio.button('Open'), tiles(2));
  await expect(studio.button('Fill as voids')).toBeInViewport();
  await page.getByText('Voids and repairs').click();
  await expect(page.getByLabel('Smooth terraces')).toBeInViewport();
  await studio.button('Import').click();
  await studio.button('Add layer').click();
  await page.getByRole('button', { name: /^Detail/ }).click();
  await expect(page.getByText('Nothing shows yet')).toBeInViewport();
});

test('a project is cropped anew from its files, and asks before it cuts a road', async ({ studio, page }) => {
  const road = {
    type: 'road',
    name: 'pass',
    points: [
      { x: 150, y: 200 },
      { x: 450, y: 200 },
    ],
  };
  const recipe = { version: 2, size: 50, extent: 490, layers: [{ type: 'import', source: 'a', file: 'a.asc' }, road] };
  const project = { version: 1, recipe, sources: [{ name: 'a', width: 50, height: 50, spacing: 10 }] };
  await studio.open(SMALL);
  await studio.drop(
    'valley.mgproject',
    zipSync({ 'project.json': strToU8(JSON.stringify(project)), 'sources/0.r32': new Uint8Array(10_000) }),
  );
  await expect.poll(async () => (await studio.recipe()).extent).toBe(490);
  await studio.button('Crop and options…').click();
  await choose(page, studio.button('Choose files…'), [tile(0, 0), { ...tile(1, 0), buffer: Buffer.from('ncols 25') }]);
  await expect(page.getByRole('dialog')).toContainText(/tile-1-0\.asc: /);
  await choose(page, studio.button('Other files…'), tiles());
  await drag(page, [10, 10], [40, 30]);
  await studio.button('Import').click();
  const question = page.getByRole('dialog', { name: 'Cut at the new edge?' });
  await expect(question).toContainText('outside the box: pass');
  await question.getByRole('button', { name: 'Cancel' }).click();
  expect((await studio.recipe()).extent).toBe(490);
  await studio.button('Import').click();
  await studio.button('Cut').click();
  const points = [
    { x: 50, y: 100 },
    { x: 300, y: 100 },
  ];
  await expect.poll(() => studio.recipe()).toMatchObject({ extent: 300, layers: [{}, { points }] });

  await page.reload();
  await studio.button('Crop and options…').click();
  await expect(page.getByRole('dialog').locator('output')).toHaveText('300 m × 200 m');
});

test('the notices of one terrain go when another opens', async ({ studio, page }) => {
  await studio.open(SMALL);
  await choose(page, studio.button('Open'), [tile(0, 0)]);
  await expect(studio.button('Crop or adjust…')).toBeVisible();
  await studio.button('New').click();
  await expect(page.locator('#messages')).toContainText('Draw a ridge');
  expect(await page.locator('#messages .notice').count()).toBe(1);
});
