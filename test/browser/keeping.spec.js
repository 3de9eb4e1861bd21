import { expect, hashOf, SMALL, Studio, test } from './studio.js';

test.use({ webgl: false });

test('a reload loses nothing, with the link or without it', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.type('count', 33);
  await studio.ready();
  const map = await studio.minimap();
  await page.reload();
  await studio.ready();
  expect(await studio.minimap()).toBe(map);
  await studio.open();
  expect(await studio.minimap()).toBe(map);
});

test("someone's link opens their terrain and leaves our own work alone", async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.type('name', 'My <b>own</b>');
  await studio.open({ ...SMALL, seed: 99 });
  expect((await studio.recipe()).seed).toBe(99);
  await studio.open();
  expect((await studio.recipe()).name).toBe('My <b>own</b>');

  await studio.open({ ...SMALL, seed: 99 });
  await studio.type('count', 12);
  await studio.button('Presets').click();
  await page.getByRole('button', { name: 'My <b>own</b>' }).click();
  expect(await studio.recipe()).toMatchObject({ seed: 7, name: 'My <b>own</b>' });
});

test('two tabs that edit the same terrain each keep their work', async ({ studio, page, context }) => {
  await studio.open(SMALL);
  await studio.type('name', 'Shared');
  const other = new Studio(await context.newPage());
  await other.open();
  await other.type('name', 'Second');
  await other.page.close();
  await studio.type('name', 'First');
  await studio.button('Presets').click();
  await expect(page.getByRole('button', { name: /^(First|Second)/ })).toHaveCount(2);
});

test('a bad link gets a message that names the field, and the terrain stays', async ({ studio, page }) => {
  await studio.open(SMALL);
  const map = await studio.minimap();
  await page.goto(studio.url + hashOf({ version: 1, layers: [{ type: 'hils' }] }));
  await expect(page.getByRole('alert')).toContainText(/layers\[0\]\.type.*Did you mean "hills"/);
  await page.goto(studio.url + hashOf(SMALL).slice(0, 40));
  await expect(page.getByRole('alert').last()).toContainText('cut short');
  expect(await studio.minimap()).toBe(map);
  expect((await studio.recipe()).seed).toBe(SMALL.seed);
});

test('a corrupt autosave does not stop the studio, and blocked storage is explained', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.type('count', 33);
  await page.evaluate(() => localStorage.setItem('meteor-garden/autosave/broken', '{"savedAt":9e15,"reci'));
  await studio.open();
  expect((await studio.recipe()).layers[0].count).toBe(33);

  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await studio.open(SMALL);
  await studio.type('count', 44);
  await expect(page.getByText('Autosave is off')).toBeVisible();
  expect((await studio.recipe()).layers[0].count).toBe(44);
});
