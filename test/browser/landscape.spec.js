import { decode } from 'fast-png';
import { expect, SMALL, shareOfPixels, test } from './studio.js';

const isGrey = (red, green, blue) => Math.max(red, green, blue) - Math.min(red, green, blue) < 14;

test('a brush stroke is one entry and one undo step, and leaves the camera still', async ({ studio, page }) => {
  await studio.open(SMALL);
  const [map, picture] = [await studio.minimap(), await studio.picture()];
  await studio.button('Sculpt').click();
  await page.mouse.move(...(await studio.pointAt(0.45, 0.58)));
  await page.mouse.down();
  await page.mouse.move(...(await studio.pointAt(0.7, 0.55)), { steps: 5 });
  await expect.poll(() => studio.minimap()).not.toBe(map);
  await page.mouse.up();
  const { strokes } = (await studio.recipe()).layers.at(-1);
  expect(strokes.map((stroke) => [stroke.brush, stroke.path.length])).toEqual([['raise', 12]]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  await expect.poll(() => studio.changeSince(picture)).toBe(0);
});

test('a mask is previewed on the ground until that is turned off', async ({ studio, page }) => {
  await studio.open(SMALL);
  await page.getByRole('combobox', { name: 'Mask' }).selectOption('Noise');
  await studio.ready();
  expect((await studio.recipe()).layers[0].mask).toMatchObject({ by: 'noise', min: 0.5 });
  const tinted = await studio.picture();
  await page.getByRole('checkbox', { name: 'Show mask' }).uncheck();
  await expect.poll(() => studio.changeSince(tinted)).toBeGreaterThan(0.05);
});

test('each view looks different, and a screenshot saves what is shown', async ({ studio, page }) => {
  await studio.open(SMALL);
  for (const view of ['Clay', 'Slope', 'Contours', 'Drainage', 'Height']) {
    const before = await studio.picture();
    await page.getByRole('combobox', { name: 'Show' }).selectOption(view);
    await expect.poll(() => studio.changeSince(before)).toBeGreaterThan(0.03);
  }
  const saved = decode((await studio.download(() => studio.button('Save a screenshot').click())).bytes);
  expect(saved.width).toBe((await page.locator('#view').boundingBox()).width);
  expect(shareOfPixels(saved, (...colour) => isGrey(...colour) && colour[0] > 60)).toBeGreaterThan(0.05);
});

test('walking stands on the ground, moves by keys, and returns to the orbit', async ({ studio, page }) => {
  await studio.open(SMALL);
  const orbit = await studio.picture();
  await studio.button('Walk').click();
  await page.mouse.click(...(await studio.pointAt(0.5, 0.55)));
  await page.mouse.move(0, 0);
  await expect.poll(() => studio.changeSince(orbit)).toBeGreaterThan(0.6);
  const standing = await studio.picture();
  await page.keyboard.press('ArrowLeft', { delay: 500 });
  await expect.poll(() => studio.changeSince(standing)).toBeGreaterThan(0.03);
  await page.keyboard.press('Escape');
  await expect.poll(() => studio.changeSince(orbit)).toBe(0);
});

test('water moves when asked to, and stops', async ({ studio, page }) => {
  await studio.open({ ...SMALL, seaLevel: 300 });
  const frames = async () => Number(await page.locator('#view').getAttribute('data-frames'));
  const [still, before] = [await studio.picture(), await frames()];
  await page.getByRole('checkbox', { name: 'Moving water' }).check();
  await expect.poll(frames).toBeGreaterThan(before + 4);
  await page.getByRole('checkbox', { name: 'Moving water' }).uncheck();
  const { data } = await studio.picture();
  expect(Buffer.from(data).equals(Buffer.from(still.data))).toBe(false);
});

test('when the full result is slow, a drag shows drafts and letting go sharpens them', async ({ studio, page }) => {
  await studio.open({ ...SMALL, size: 1025 });
  let sawDraft = false;
  await studio.drag('count', [0.1, 0.15, 0.2], async () => {
    sawDraft ||= await page
      .locator('#timing', { hasText: 'Draft' })
      .waitFor({ timeout: 5000 })
      .then(
        () => true,
        () => false,
      );
  });
  expect(sawDraft).toBe(true);
  await studio.ready();
  await expect(page.locator('#timing')).toContainText(/^1025 × 1025/);
});
