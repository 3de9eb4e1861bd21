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
  await studio.button('My terrains').click();
  await expect(page.getByRole('button', { name: /^(First|Second)/ })).toHaveCount(2);
});

test('a bad link gets a message that names the field, and the terrain stays', async ({ studio, page }) => {
  await studio.open(SMALL);
  const map = await studio.minimap();
  await page.goto(studio.url + hashOf({ version: 1, layers: [{ type: 'hils' }] }));
  await expect(page.getByRole('alert')).toContainText(/Type in layer 1.*Did you mean "hills"/);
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

test('a name that is still being typed survives a reload, and a visit without the link', async ({ studio, page }) => {
  await studio.open(SMALL);
  const name = studio.control('name').locator('input');
  await name.pressSequentially('Half');
  await page.reload();
  await expect(name).toHaveValue('Half');
  await name.fill('Halfway');
  await studio.open();
  await expect(name).toHaveValue('Halfway');
});

test('an address that the browser refuses to change catches up, and a reload does not go back to it', async ({
  studio,
  page,
}) => {
  const refuse = () =>
    page.evaluate(() => {
      history.replaceState = () => {
        throw new DOMException('More than 100 times per 10 seconds', 'SecurityError');
      };
    });
  await studio.open(SMALL);
  await refuse();
  await studio.type('count', 21);
  await page.evaluate(() => delete history.replaceState);
  await expect.poll(async () => (await studio.recipe()).layers[0].count).toBe(21);

  await refuse();
  await studio.type('count', 22);
  await page.reload();
  await expect(studio.control('count').locator('input')).toHaveValue('22');
  expect((await studio.recipe()).layers[0].count).toBe(22);
});

test('a drop, a link or Back closes the dialog that was made for the terrain before', async ({ studio, page }) => {
  await studio.open(SMALL);
  const other = { ...SMALL, name: 'Other' };
  const openings = {
    Export: () => studio.drop('other.json', JSON.stringify(other)),
    Share: () => page.goto(studio.url + hashOf(SMALL)),
    Describe: () => page.goBack(),
  };
  for (const [name, open] of Object.entries(openings)) {
    await studio.button(name).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await open();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await studio.button('Export').click();
  expect((await studio.download(() => studio.button('Download').click())).name).toBe('other-7.png');
});
