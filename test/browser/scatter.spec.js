import { evaluate, scatterOf } from '../../dist/node/index.js';
import { expect, test } from './studio.js';

const RECIPE = { version: 2, size: 65, extent: 1024, layers: [{ type: 'noise', height: 60 }] };

const unfold = (page) => page.getByRole('button', { name: /Scatter$/ }).click();
const titleOf = (page, name) => page.locator('.kind > .lil-title', { hasText: name });

test('the view shows a new kind as a picture and as a mesh', async ({ studio, page }) => {
  await studio.open({ ...RECIPE, scatter: [] });
  const empty = await studio.picture();
  await unfold(page);
  await studio.button('Add kind').click();
  await page.locator('.kind [data-name=height] input').fill('30');
  await page.keyboard.press('Enter');
  for (const model of ['Bush', 'Block']) {
    await studio.control('model').locator('select').selectOption(model);
    await studio.ready();
    expect(await studio.changeSince(empty), model).toBeGreaterThan(0.05);
  }
  await studio.button('Remove kind pine').click();
  await studio.button('Dismiss').click();
  await studio.ready();
  expect(await studio.changeSince(empty)).toBeLessThan(0.005);
});

test.describe('without the view', () => {
  test.use({ webgl: false });

  test('kinds are edited, counted as the library counts them, and refused when too many', async ({ studio, page }) => {
    await studio.open(RECIPE);
    await unfold(page);
    await titleOf(page, 'broadleaf').click();
    const before = scatterOf(evaluate(RECIPE), RECIPE).filter(({ name }) => name === 'broadleaf');
    await studio.type('kindName', '<b>Eiche');
    await expect(titleOf(page, '<b>Eiche')).toBeVisible();
    await studio.type('minScale', 2);
    const first = async () => (await studio.recipe()).scatter?.[0];
    await expect.poll(first).toMatchObject({ name: '<b>Eiche', model: 'broadleaf', minScale: 2, maxScale: 2 });
    const recipe = await studio.recipe();
    const after = scatterOf(evaluate(recipe), recipe).filter(({ name }) => name === '<b>Eiche');
    expect(after.map(({ x }) => x)).toEqual(before.map(({ x }) => x));
    await expect(titleOf(page, '<b>Eiche')).toHaveAttribute('data-detail', after.length.toLocaleString('en-US'));

    await studio.type('spacing', 0.01);
    await expect(page.getByRole('alert')).toContainText('A spacing of 0.01 m for the scatter "<b>Eiche" gives about');
    await studio.button('Use the palette’s').click();
    await expect.poll(first).toBeUndefined();
  });
});
