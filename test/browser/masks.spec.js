import { encode } from 'fast-png';
import { expect, test } from './studio.js';

const RECIPE = {
  version: 2,
  size: 65,
  layers: [{ type: 'hills', name: 'downs', count: 30, maxHeight: 100 }, { type: 'noise' }],
};
const maskOf = async (studio) => (await studio.recipe()).layers[1].mask;
const choose = (studio, name, label) => studio.control(name).locator('select').selectOption(label);

async function openLayer(studio, page) {
  await studio.open(RECIPE);
  await page.locator('#panel .layer > .lil-title').nth(1).click();
}

test.describe('without the view', () => {
  test.use({ webgl: false });

  test('terms are added, name an earlier layer, and keep it from being removed', async ({ studio, page }) => {
    await openLayer(studio, page);
    await choose(studio, 'mask', 'Circle');
    await choose(studio, 'addTerm', 'Field');
    await expect
      .poll(() => maskOf(studio))
      .toMatchObject([
        { by: 'circle', x: 2048 },
        { by: 'field', name: 'downs' },
      ]);
    await expect(studio.control('showMask').locator('input')).toBeChecked();
    await studio.button('Remove downs').press('Enter');
    await expect(page.getByRole('alert')).toContainText('needs "downs" to come before it');
    await choose(studio, 'mask', 'None');
    await expect.poll(() => maskOf(studio)).toMatchObject({ by: 'field' });
  });

  test('a colour picture is chosen from a file, and outlasts a reload', async ({ studio, page }) => {
    await openLayer(studio, page);
    const data = Uint8Array.from([0, 0, 0, 255, 200, 90, 0, 0, 0, 255, 200, 90]);
    const buffer = Buffer.from(encode({ width: 2, height: 2, channels: 3, data }));
    const unmasked = await studio.minimap();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(studio, 'mask', 'Image')]);
    await chooser.setFiles({ name: 'woods.png', mimeType: 'image/png', buffer });
    await expect.poll(() => maskOf(studio)).toMatchObject({ by: 'image', file: 'woods.png' });
    await page.reload();
    await studio.ready();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await maskOf(studio)).toMatchObject({ by: 'image' });
    expect(await studio.minimap()).not.toBe(unmasked);
  });
});

test.describe('with the scene', () => {
  test.use({ pixels: false });

  test('a mask is painted and erased, a stroke to each undo step', async ({ studio, page }) => {
    await openLayer(studio, page);
    await choose(studio, 'mask', 'Painted');
    const brushes = async () => (await maskOf(studio))?.strokes.map(({ brush }) => brush);
    for (const brush of ['Paint', 'Erase']) {
      await page.locator('#tool-settings select').selectOption(brush);
      await page.mouse.move(...(await studio.pointAt(0.45, 0.55)));
      await page.mouse.down();
      await page.mouse.move(...(await studio.pointAt(0.6, 0.55)), { steps: 4 });
      await page.mouse.up();
    }
    await expect.poll(brushes).toEqual(['paint', 'erase']);
    await studio.button('Undo').click();
    await expect.poll(brushes).toEqual(['paint']);
    await page.keyboard.press('Escape');
    await expect(studio.control('paint')).toHaveText('Paint');
  });
});
