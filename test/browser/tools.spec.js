import { expect, shareOfPixels, test } from './studio.js';

const PLAIN = { version: 1, size: 129, extent: 1024, layers: [{ type: 'hills', count: 20, maxHeight: 4 }] };

const isWater = (red, _, blue) => blue > red + 45;
const lastLayer = async (studio) => (await studio.recipe()).layers.at(-1);

async function readingAt(studio, point) {
  await studio.page.mouse.move(point[0] + 1, point[1]);
  await studio.page.mouse.move(...point);
  const text = (await studio.page.locator('#cursor').textContent()).replaceAll(',', '');
  const [x, y, height, depth = 0] = text.match(/-?[\d.]+/g).map(Number);
  return { x, y, height, depth };
}

test('a click digs a crater where it points, and poured water stays in it', async ({ studio, page }) => {
  await studio.open(PLAIN);
  await studio.button('Top view').click();
  const point = await studio.pointAt(0.58, 0.58);
  const before = await readingAt(studio, point);
  await studio.button('Meteor').click();
  await page.mouse.click(...point);
  const [strike] = (await lastLayer(studio)).strikes;
  expect(Math.hypot(strike.x - before.x, strike.y - before.y)).toBeLessThan(2);
  await expect.poll(async () => (await readingAt(studio, point)).height).toBeLessThan(before.height - 10);

  const dry = shareOfPixels(await studio.picture(), isWater);
  await page.keyboard.press('p');
  await page.mouse.click(...point);
  await expect.poll(async () => (await readingAt(studio, point)).depth).toBeGreaterThan(3);
  await page.keyboard.press('Escape');
  await expect.poll(async () => shareOfPixels(await studio.picture(), isWater)).toBeGreaterThan(dry + 0.005);

  await page.keyboard.press('Control+z');
  await expect.poll(async () => (await readingAt(studio, point)).depth).toBe(0);
});

test.describe('in the view', () => {
  test.use({ pixels: false });

  test('Flood fills a fresh crater from its wall, and as a sheet only coats the ground', async ({ studio, page }) => {
    await studio.open(PLAIN);
    await studio.button('Top view').click();
    const [middle, wall] = [await studio.pointAt(0.58, 0.58), await studio.pointAt(0.62, 0.58)];
    await studio.button('Meteor').click();
    await page.mouse.click(...middle);
    expect(await lastLayer(studio)).toMatchObject({ bare: true });
    await studio.button('Flood').click();
    await page.mouse.click(...wall);
    await expect.poll(async () => (await readingAt(studio, middle)).depth).toBeGreaterThan(50);

    await page.keyboard.press('Control+z');
    await studio.ready();
    await page.getByRole('combobox', { name: 'Mode' }).selectOption('Sheet');
    await page.mouse.click(...middle);
    await expect.poll(async () => (await readingAt(studio, middle)).depth).toBe(1);
  });

  test('a flatten stroke that leaves the map and returns skips the land between', async ({ studio, page }) => {
    await studio.open({ version: 1, size: 65, layers: [{ type: 'hills' }] });
    await studio.button('Top view').click();
    await studio.button('Sculpt').click();
    await expect(studio.control('height')).toBeHidden();
    await page.getByRole('combobox', { name: 'Brush' }).selectOption('Flatten');
    await expect(studio.control('height')).toBeVisible();
    const [start, outside, end] = [
      await studio.pointAt(0.7, 0.35),
      await studio.pointAt(0.99, 0.5),
      await studio.pointAt(0.7, 0.7),
    ];
    await page.mouse.move(...start);
    await page.mouse.down();
    for (const point of [outside, end]) await page.mouse.move(...point);
    await page.mouse.up();
    const { strokes } = await lastLayer(studio);
    expect(strokes.map(({ path }) => path.length)).toEqual([2, 2]);
    await studio.ready();
    const { height } = await readingAt(studio, start);
    expect(Math.abs((await readingAt(studio, end)).height - height)).toBeLessThan(1);
    await page.keyboard.press('Control+z');
    await expect(studio.button('Undo')).toBeDisabled();
  });
});

test('with a tool chosen, a ring follows the cursor and a drag still orbits', async ({ studio, page }) => {
  await studio.open(PLAIN);
  await studio.button('Flood').click();
  const bare = await studio.picture();
  await page.mouse.move(...(await studio.pointAt(0.5, 0.55)));
  await expect.poll(() => studio.changeSince(bare)).toBeGreaterThan(0);
  await page.mouse.down();
  await page.mouse.move(...(await studio.pointAt(0.7, 0.5)), { steps: 2 });
  await page.mouse.up();
  await expect.poll(() => studio.changeSince(bare)).toBeGreaterThan(0.1);
  expect((await lastLayer(studio)).type).toBe('hills');
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('clicks made while a meteor falls all count', async ({ studio, page }) => {
    await studio.open(PLAIN);
    await studio.button('Meteor').click();
    const bare = await studio.picture();
    for (const across of [0.45, 0.55, 0.65]) await page.mouse.click(...(await studio.pointAt(across, 0.55)));
    await page.keyboard.press('f');
    await page.mouse.click(...(await studio.pointAt(0.55, 0.54)));
    const { layers } = await studio.recipe();
    expect([layers[1].strikes.length, layers[2].sources.length]).toEqual([3, 1]);
    await page.keyboard.press('Escape');
    await expect.poll(() => studio.changeSince(bare)).toBeGreaterThan(0.02);
  });
});

test.describe('on the 2D map', () => {
  test.use({ webgl: false });

  test('tools, new layers and the sea suit a map 80 km wide', async ({ studio, page }) => {
    await studio.open(PLAIN);
    await studio.button('Meteor').click();
    await studio.type('extent', 80_000);
    await page.locator('#minimap canvas').click();
    expect((await lastLayer(studio)).strikes).toMatchObject([{ power: 120 }]);
    await studio.button('Add layer').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Smooth/ })
      .click();
    expect((await lastLayer(studio)).radius).toBe(400);
    await studio.drag('radius', [0.5]);
    expect((await lastLayer(studio)).radius).toBeGreaterThan(2000);

    await studio.open({ ...PLAIN, layers: [...PLAIN.layers, { type: 'remap', min: 1000, max: 1800 }] });
    await studio.control('sea').locator('input').check();
    expect((await studio.recipe()).seaLevel).toBeCloseTo(1100, -1);
  });

  test('a slider keeps its range while it is dragged back from a value beyond it', async ({ studio }) => {
    await studio.open({ ...PLAIN, extent: 80_000 });
    await studio.drag('extent', [0.9, 0.7, 0.5]);
    expect((await studio.recipe()).extent / 80_000).toBeCloseTo(0.5, 1);
  });

  test("the land beside a tool's settings takes clicks", async ({ studio, page }) => {
    await studio.open(PLAIN);
    await studio.button('Meteor').click();
    const { x, y, width, height } = await page.locator('#tool-settings').boundingBox();
    const isCovered = (point) => Boolean(document.elementFromPoint(...point).closest('#tools'));
    expect(await page.evaluate(isCovered, [x + width - 10, y + height / 2])).toBe(true);
    expect(await page.evaluate(isCovered, [x + width + 10, y + height / 2])).toBe(false);
  });

  test('a pour or a flood that leaves nothing to see is reported, and one that shows is not', async ({
    studio,
    page,
  }) => {
    const crater = { type: 'meteors', strikes: [{ x: 512, y: 512 }] };
    await studio.open({ ...PLAIN, layers: [crater] });
    await studio.button('Pour').click();
    // The crater holds about 2,000,000 m³, so the first pour fills it.
    await studio.type('volume', 3_000_000);
    await page.locator('#minimap canvas').click();
    await studio.ready();
    await expect(page.locator('#messages')).toBeEmpty();
    expect(await lastLayer(studio)).toMatchObject({ streams: true });
    await page.locator('#minimap canvas').click();
    await expect(page.locator('#messages')).toContainText('ran off the map');
    await studio.button('Flood').click();
    await page.locator('#minimap canvas').click();
    await expect(page.locator('#messages')).toContainText('as high as it can stand');
  });

  test('a strike is an entry that can be edited and removed, and that follows the extent', async ({ studio, page }) => {
    await studio.open(PLAIN);
    await studio.button('Meteor').click();
    await page.locator('#minimap canvas').click();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /Strike 1$/ }).click();
    await studio.type('power', 9);
    await studio.type('x', 1000);
    await studio.type('extent', 512);
    expect((await lastLayer(studio)).strikes).toMatchObject([{ power: 9, x: 500 }]);
    await studio.button('Remove strike 1').click();
    expect((await lastLayer(studio)).strikes).toEqual([]);
  });
});
