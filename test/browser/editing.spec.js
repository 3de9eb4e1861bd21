import { expect, SMALL, test } from './studio.js';

const types = async (studio) => (await studio.recipe()).layers.map((layer) => layer.type);

test.use({ webgl: false });

test('changing a layer recomputes only from there on', async ({ studio, page }) => {
  await studio.open(SMALL);
  await page.locator('.layer > .lil-title', { hasText: 'Faults' }).click();
  await studio.type('firstStep', 77);
  await expect(page.locator('#timing')).toContainText('2 layers computed');
  await studio.control('palette').locator('select').selectOption('Desert');
  await expect(page.locator('#timing')).toContainText('· updated in');
});

test('layers are added, duplicated, moved, muted and removed', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.button('Add layer').click();
  await page.getByRole('button', { name: /^Jitter/ }).click();
  await expect(studio.control('max')).toBeVisible();
  await studio.button('Move jitter up').click();
  await studio.button('Duplicate faults').click();
  await studio.button('Remove smooth').click();
  expect(await types(studio)).toEqual(['hills', 'faults', 'faults', 'jitter']);
  await studio.ready();
  const before = await studio.minimap();
  await studio.button('Mute hills').click();
  await expect.poll(() => studio.minimap()).not.toBe(before);
  await studio.button('Unmute hills').click();
  await expect.poll(() => studio.minimap()).toBe(before);
});

test('the dice, the size and the sea change the recipe', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.button('Random seed').first().click();
  await page.getByRole('combobox', { name: 'Size' }).selectOption('65 × 65');
  await page.getByRole('checkbox', { name: 'Sea', exact: true }).uncheck();
  await expect(page.locator('#timing')).toContainText('65 × 65');
  const { seed, seaLevel } = await studio.recipe();
  expect([seed === SMALL.seed, seaLevel]).toEqual([false, undefined]);
});

test('a typed value may pass the slider, and one out of range gets a message', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.type('maxHeight', '1234.5');
  await studio.type('count', -3);
  await expect(page.getByRole('alert')).toContainText('Count in layer 1 must be a whole number from 0 to');
  expect((await studio.recipe()).layers[0]).toMatchObject({ count: 60, maxHeight: 1234.5 });
  await expect(studio.control('count').locator('input')).toHaveValue('60');
});

test('long work shows progress, and cancelling returns to the terrain before it', async ({ studio, page }) => {
  await studio.open({ ...SMALL, size: 1025, layers: [{ type: 'hills', count: 3, minRadius: 3000, maxRadius: 4000 }] });
  const before = await studio.minimap();
  await studio.type('count', 100_000);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await studio.button('Cancel').click();
  await studio.ready();
  expect((await studio.recipe()).layers[0].count).toBe(3);
  expect(await studio.minimap()).toBe(before);
});

test('a newer edit ends stale work instead of waiting for it', async ({ studio, page }) => {
  await studio.open({ ...SMALL, size: 1025, layers: [{ type: 'hills', count: 3, minRadius: 3000, maxRadius: 4000 }] });
  await studio.type('count', 100_000);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await studio.type('count', 4);
  await studio.ready();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.locator('#timing')).toContainText(/^1025 × 1025/);
});
