import { expect, SMALL, test } from './studio.js';

test.describe('in a number field', () => {
  test.use({ webgl: false });

  test('Ctrl+Z undoes the typing and then the last edit, and redo does the like', async ({ studio, page }) => {
    await studio.open({ ...SMALL, size: 33 });
    const field = studio.control('seed').locator('input');
    const seeds = async () => [await field.inputValue(), (await studio.recipe()).seed];
    const pressGives = async (key, shown, stored) => {
      await page.keyboard.press(key);
      await expect.poll(seeds).toEqual([shown, stored]);
    };
    await studio.type('seed', 8);
    await field.click();
    await page.keyboard.press('End');
    await page.keyboard.type('12');
    await pressGives('ControlOrMeta+z', '8', 8);
    await pressGives('ControlOrMeta+Shift+z', '812', 8);
    await pressGives('ControlOrMeta+z', '8', 8);
    await pressGives('ControlOrMeta+z', '7', 7);
    await pressGives('ControlOrMeta+Shift+z', '8', 8);
    await expect(field).toBeFocused();
    await pressGives('ArrowUp', '9', 9);
    await pressGives('Meta+z', '8', 8);
  });

  test('Ctrl+S downloads the terrain with the typed value, and nothing if that is refused', async ({
    studio,
    page,
  }) => {
    await studio.open({ ...SMALL, size: 33 });
    const downloads = [];
    page.on('download', (file) => downloads.push(file));
    const field = studio.control('seed').locator('input');
    await field.fill('many');
    await page.keyboard.press('ControlOrMeta+s');
    await expect(page.getByRole('alert')).toContainText('Seed must be');
    await field.fill('99');
    const typed = await studio.download(() => page.keyboard.press('ControlOrMeta+s'));
    await expect.poll(async () => (await studio.recipe()).seed).toBe(99);
    expect(typed.bytes).toEqual((await studio.download()).bytes);
    expect(downloads).toHaveLength(2);
  });
});

test.describe('while walking', () => {
  test.use({ pixels: false, viewport: { width: 760, height: 400 } });

  test('resetting the view puts Walk away', async ({ studio, page }) => {
    await studio.open({ version: 1, size: 17 });
    for (const leave of [() => page.keyboard.press('r'), () => studio.button('Top view').click()]) {
      await page.keyboard.press('g');
      await page.mouse.click(...(await studio.pointAt(0.5, 0.6)));
      await expect(studio.button('Walk')).toHaveAttribute('aria-pressed', 'true');
      await leave();
      await expect(studio.button('Orbit')).toHaveAttribute('aria-pressed', 'true');
    }
  });
});
