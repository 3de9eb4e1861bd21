import { expect, SMALL, test } from './studio.js';

test.use({ webgl: false });

const PLAIN = [{ name: 'base' }, { name: 'plain' }];
const TINY = { ...SMALL, size: 33 };

const card = (page, name) => page.getByRole('dialog').getByRole('group', { name, exact: true });
const titles = (page) => page.locator('.saved-terrain strong');

async function act(page, name, action) {
  await card(page, name).getByRole('button', { name: action, exact: true }).click();
}

async function answer(page, title, choice) {
  await page.getByRole('dialog', { name: title }).getByRole('button', { name: choice }).click();
}

async function rename(page, from, to) {
  await act(page, from, 'Rename');
  await page.keyboard.type(to);
  await page.keyboard.press('Enter');
}

test('New keeps the terrain before, which can be duplicated, renamed, deleted and opened', async ({ studio, page }) => {
  await studio.open(TINY);
  await page.evaluate(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute('data-persistent', true);
  });
  await studio.type('name', 'Isle');
  await expect(page.locator('body')).toHaveAttribute('data-persistent');
  await studio.button('New').click();
  expect(await studio.recipe()).toMatchObject({ name: '', layers: PLAIN });

  await studio.button('My terrains').click();
  await expect(card(page, 'Isle').locator('canvas')).toHaveAttribute('width');
  await act(page, 'Isle', 'Duplicate');
  await rename(page, 'Isle copy', '<b>Twin</b>');
  await act(page, 'Isle', 'Delete');
  await answer(page, 'Delete terrain?', 'Cancel');
  await expect(titles(page)).toHaveText(['Isle', '<b>Twin</b>']);
  await act(page, 'Isle', 'Delete');
  await answer(page, 'Delete terrain?', 'Delete');

  await page.reload();
  await studio.button('My terrains').click();
  await expect(titles(page)).toHaveText(['<b>Twin</b>']);
  await titles(page).click();
  expect(await studio.recipe()).toMatchObject({ name: '<b>Twin</b>', seed: TINY.seed });

  await studio.button('My terrains').click();
  await rename(page, '<b>Twin</b>', 'Last');
  await expect(studio.control('name').locator('input')).toHaveValue('Last');
  await act(page, 'Last', 'Delete');
  await answer(page, 'Delete terrain?', 'Delete');
  await expect(page.getByRole('dialog')).toContainText('Nothing here yet');
  expect(await studio.recipe()).toMatchObject({ name: '', layers: PLAIN });
});

test('in full storage, work outlasts New and a reload, and is saved when there is room', async ({ studio, page }) => {
  await studio.open(TINY);
  await studio.type('name', 'Old terrain');
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await studio.button('New').click();
  await studio.type('name', 'Fresh');
  await expect(page.getByText('Autosave is off')).toBeVisible();
  await studio.button('New').click();

  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  await studio.button('My terrains').click();
  await expect(card(page, 'Fresh')).toContainText('Not saved');
  await act(page, 'Old terrain', 'Delete');
  await answer(page, 'Delete terrain?', 'Delete');
  await expect(card(page, 'Fresh')).not.toContainText('Not saved');
  await page.reload();
  await studio.button('My terrains').click();
  await expect(titles(page)).toHaveText(['Fresh']);
  expect(asked).toEqual(['beforeunload']);
});

test('a heightmap is kept for as long as a saved terrain names it', async ({ studio, page }) => {
  const storedCount = () =>
    page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('meteor-garden'));
      return result(database.transaction('sources').objectStore('sources').count());
    });
  await studio.open(TINY);
  for (const [name, peak] of Object.entries({ kept: 200, deleted: 100 })) {
    await studio.drop(`${name}.pgm`, `P2 2 2 255 0 10 20 ${peak}\n`);
    await expect(page).toHaveTitle(new RegExp(name));
  }
  await studio.button('My terrains').click();
  await act(page, 'deleted', 'Delete');
  await answer(page, 'Delete terrain?', 'Delete');
  expect(await storedCount()).toBe(2);

  await page.clock.setFixedTime(Date.now() + 40 * 24 * 3600 * 1000);
  await page.reload();
  await expect.poll(storedCount).toBe(1);
  await studio.button('My terrains').click();
  await titles(page).click();
  await studio.ready();
  await expect(page).toHaveTitle(/kept/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('New and My terrains are in sight at every width, and More holds what does not fit', async ({ studio, page }) => {
  await studio.open(TINY);
  for (const width of [1440, 1201, 901, 721, 390, 360]) {
    await page.setViewportSize({ width, height: 844 });
    for (const name of ['New', 'My terrains', 'Download PNG']) {
      await expect(studio.button(name), `${name} at ${width}`).toBeInViewport({ ratio: 1 });
    }
  }
  await studio.button('More').click();
  await page.getByRole('button', { name: 'Describe' }).click();
  await expect(page.getByRole('dialog')).toContainText('How this terrain is made');
});
