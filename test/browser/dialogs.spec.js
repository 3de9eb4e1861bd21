import { expect, SMALL, test } from './studio.js';

test.use({ webgl: false });

test('a click beside a dialog closes it, and a drag across its edge does not', async ({ studio, page }) => {
  await studio.open({ ...SMALL, size: 33 });
  await studio.button('Share').click();
  const dialog = page.getByRole('dialog');
  const { x, y } = await dialog.getByRole('heading').first().boundingBox();
  const inside = [x + 5, y + 5];
  const beside = [5, 300];
  for (const [from, to] of [
    [inside, beside],
    [beside, inside],
  ]) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
    await expect(dialog).toBeVisible();
  }
  await page.mouse.click(...beside);
  await expect(dialog).toHaveCount(0);
});
