import { expect, shareOfPixels, test } from './studio.js';

const RECIPE = { version: 2, size: 65, layers: [{ type: 'hills', count: 30, maxHeight: 100 }] };
const namesOf = async (studio) => (await studio.recipe()).materials?.map(({ name }) => name);
const choose = (studio, name, label) => studio.control(name).locator('select').selectOption(label);

async function typeColour(studio, text) {
  await studio.control('colour').locator('input[type=text]').fill(text);
  await studio.page.keyboard.press('Enter');
}

test('the view shows a new colour, and a new material where it is painted', async ({ studio, page }) => {
  const share = async (matches) => {
    await studio.ready();
    return shareOfPixels(await studio.picture(), matches);
  };
  const [isRed, isPurple] = [(r, g, b) => r > 2 * g && r > 2 * b, (r, g, b) => r > 2 * g && b > 2 * g];
  await studio.open({ ...RECIPE, look: { forest: 0, snow: 0 } });
  await page.getByRole('button', { name: /Materials$/ }).click();
  await page.locator('.material > .lil-title', { hasText: 'grass' }).click();
  await typeColour(studio, '#c11');
  expect(await share(isRed)).toBeGreaterThan(0.2);

  await studio.button('Add material').click();
  await typeColour(studio, 'c1c');
  await page.locator('.material [data-name=mask]:visible select').selectOption('Painted');
  expect(await share(isPurple)).toBe(0);
  await page.mouse.move(...(await studio.pointAt(0.4, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await studio.pointAt(0.65, 0.55)), { steps: 4 });
  await page.mouse.up();
  expect(await share(isPurple)).toBeGreaterThan(0.01);
});

test.describe('without the view', () => {
  test.use({ webgl: false });

  test('a card that is opened at the foot of the panel comes into view', async ({ studio, page }) => {
    await studio.open(RECIPE);
    await page.getByRole('button', { name: /Materials$/ }).click();
    await page.locator('.material > .lil-title', { hasText: 'paving' }).click();
    await expect(studio.control('opacity')).toBeInViewport();
  });

  test('materials are renamed, moved and removed, and another palette asks first', async ({ studio, page }) => {
    await studio.open(RECIPE);
    await page.getByRole('button', { name: /Materials$/ }).click();
    await page.locator('.material > .lil-title', { hasText: 'snow' }).click();
    await typeColour(studio, 'reddish');
    await expect(page.getByRole('alert')).toContainText('Colour must be written as #c84');
    await studio.type('materialName', 'Rock');
    await expect(page.getByRole('alert')).toContainText('already called "Rock"');
    expect(await namesOf(studio)).toBeUndefined();

    await studio.type('materialName', '<b>salt');
    await studio.button('Move material <b>salt up').click();
    await expect(studio.control('materialName').locator('input')).toHaveValue('<b>salt');
    await studio.button('Remove material silt').click();
    const edited = ['grass', 'rubble', 'forest', 'scree', 'sand', '<b>salt', 'rock', 'paving'];
    await expect.poll(() => namesOf(studio)).toEqual(edited);

    await choose(studio, 'palette', 'Desert');
    await studio.button('Cancel').last().click();
    await expect(studio.control('palette').locator('.lil-display')).toHaveText('Temperate');
    await choose(studio, 'palette', 'Desert');
    await studio.button('Keep mine').click();
    await expect.poll(async () => (await studio.recipe()).look.palette).toBe('desert');
    expect(await namesOf(studio)).toEqual(edited);
    await choose(studio, 'palette', 'Lunar');
    await studio.button('Replace').click();
    await expect.poll(() => namesOf(studio)).toBeUndefined();
    await expect(page.locator('.material > .lil-title').first()).toHaveText('dust');
  });
});
