import { expect, SMALL, test } from './studio.js';

test.use({ webgl: false });

async function openLab(studio) {
  await studio.open({ ...SMALL, size: 33 });
  if (await studio.button('More').isVisible()) await studio.button('More').click();
  await studio.page.getByRole('button', { name: /^Meteor Lab/ }).click();
  const dialog = studio.page.getByRole('dialog', { name: 'Meteor Lab' });
  return {
    dialog,
    block: (row, column) => dialog.getByRole('button', { name: `Row ${row}, column ${column}:` }),
    button: (name) => dialog.getByRole('button', { name, exact: true }),
    field: (name) => dialog.getByRole('spinbutton', { name }),
    flooded: dialog.getByRole('button', { name: 'flooded' }),
    message: dialog.getByRole('status'),
  };
}

test('the lab strikes, floods step by step, copies its map and resets', async ({ studio, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { dialog, block, button, field, flooded, message } = await openLab(studio);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await field('Power').fill('3');
  await field('Rate').fill('12');
  await block(1, 2).click();
  await expect(message).toHaveText('Meteor Strike At (1,2) of -30 Meters, Increasing at 12 Meters. Done.');
  await expect(block(1, 3)).toHaveText('-18');

  await button('Flood').click();
  const counts = await dialog.evaluateHandle((element) => {
    const seen = new Set();
    const note = () => seen.add(element.querySelectorAll('[aria-label$=flooded]').length);
    new MutationObserver(note).observe(element, { subtree: true, attributeFilter: ['aria-label'] });
    return seen;
  });
  await block(1, 4).click();
  await expect(flooded).toHaveCount(3);
  expect(await counts.evaluate((seen) => [...seen])).toEqual([1, 2, 3]);

  await button('Copy map').click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.split(/\r?\n/)[2]).toBe(' 1   -6  -18   22   22   22    0    0    0');
  await button('Reset').click();
  await expect(flooded).toHaveCount(0);
  await expect(block(1, 2)).toHaveText('0');
});

test('the lab works by keyboard on a phone, without motion', async ({ studio, page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  const { dialog, block, button, field, flooded, message } = await openLab(studio);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await field('Power').fill('');
  await block(0, 0).click();
  await expect(field('Power')).toBeFocused();
  await expect(block(0, 0)).toHaveText('0');

  await field('Power').fill('1000');
  for (const key of ['Tab', 'Tab', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(message).toHaveText(/At \(1,2\) of -10000 Meters, Increasing at ([5-9]|1[0-5]) Meters/);
  expect(await dialog.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);

  await button('Reset').click();
  await button('Flood').click();
  await block(7, 7).click();
  expect(await flooded.count()).toBe(64);
});
