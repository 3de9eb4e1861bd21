import { readFileSync } from 'node:fs';
import { expect, hashOf, Studio, test } from './studio.js';

const LAND = { version: 1, seed: 3, size: 65, layers: [{ type: 'hills', count: 40, maxHeight: 60 }] };
const KEYS = {
  'north-west': 'q',
  north: 'w',
  'north-east': 'e',
  west: 'a',
  east: 'd',
  'south-west': 'z',
  south: 'x',
  'south-east': 'c',
};

test.use({ pixels: false, viewport: { width: 760, height: 520 } });

async function play(studio, fields) {
  await studio.page.goto(`${studio.url}${hashOf(LAND)}&${fields}`);
  await studio.ready();
  await expect(studio.page.locator('#game-stats')).toContainText('Turn 0');
  return { message: studio.page.locator('#game-message'), stats: studio.page.locator('#game-stats') };
}

test('a whole game is won by keyboard, following the hints', async ({ studio, page }) => {
  const { message } = await play(studio, 'game=classic&size=10&rocks=4&daleks=3&seed=5');
  while (!(await message.textContent()).includes('You win')) {
    await page.keyboard.press('h');
    await expect(message).toContainText('Hint:');
    const [, verb, direction] = (await message.textContent()).match(/Hint: (step|stay|use) ?([a-z-]*)/);
    await page.keyboard.press({ step: KEYS[direction], stay: 'Space', use: '3' }[verb]);
    await expect(message).not.toContainText(/Hint:|Exterminated/);
  }
  await expect(page.locator('#game-over')).toContainText('Victory');
});

test('a whole game is lost by keyboard; undo, the guard and restart then work', async ({ studio, page }) => {
  const { message, stats } = await play(studio, 'game=classic&size=10&rocks=0&daleks=1&seed=5');
  for (let turn = 0; turn < 10; turn++) await page.keyboard.press('Numpad5');
  await expect(page.locator('#game-over')).toContainText('Exterminated');
  await page.keyboard.press('u');
  await expect(page.locator('#game-over')).toBeHidden();
  await page.getByLabel('Refuse fatal moves').check();
  await page.keyboard.press('Space');
  await expect(message).toContainText('That move would be fatal');
  await page.keyboard.press('1');
  await expect(stats).toContainText('Turn 0');
});

test('a game survives a slider and a reload, and a friend gets its deal from the start', async ({
  studio,
  page,
  browser,
}) => {
  await studio.open(LAND);
  await studio.button('Play Daleks').click();
  const [message, stats] = [page.locator('#game-message'), page.locator('#game-stats')];
  await expect(stats).toContainText('Turn 0');
  const dealt = await message.textContent();
  await studio.drag('maxHeight', [0.3]);
  await page.keyboard.press('Shift+KeyS');
  await expect(stats).toContainText('Turn 1');
  await page.getByRole('button', { name: 'Game settings' }).click();
  await page.reload();
  await expect(stats).toContainText('Turn 1');

  const friend = new Studio(await browser.newPage({ viewport: { width: 760, height: 520 } }));
  await friend.page.goto(page.url());
  await expect(friend.page.locator('#game-message')).toHaveText(dealt);
  await friend.page.close();
});

test.describe('when it is drawn', () => {
  test.use({ pixels: true });

  test('directions follow the camera, and a large board takes no more draw calls', async ({ studio, page }) => {
    const { message } = await play(studio, 'game=classic&size=20&rocks=1&daleks=1&seed=2');
    const drawCalls = async () => {
      await studio.picture();
      return page.locator('#view').getAttribute('data-draw-calls');
    };
    const small = await drawCalls();
    await page.keyboard.press('ArrowUp');
    await expect(message).toContainText('You step north.');
    const [x, y] = await studio.pointAt(0.8, 0.5);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - (await page.locator('#view').boundingBox()).height / 2, y);
    await page.mouse.up();
    await page.keyboard.press('ArrowUp');
    await expect(message).toContainText('You step south.');

    await play(studio, 'game=classic&size=100&rocks=1&daleks=1&seed=2');
    expect(await drawCalls()).toBe(small);
  });
});

test("a campaign's meteor makes a real crater, which enters the recipe only when it is kept", async ({
  studio,
  page,
}) => {
  await play(studio, 'game=campaign&seed=1&level=3&span=0.8');
  const before = await studio.minimap();
  for (const key of ['4', 'w', 'w', 'w', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => studio.minimap()).not.toBe(before);
  expect((await studio.recipe()).layers).toHaveLength(1);
  await studio.button('Keep the craters').click();
  expect((await studio.recipe()).layers[1].type).toBe('meteors');
  expect(page.url()).not.toContain('game=');
});

test("the first release's campaign survives Classic, a new name, a won level's move and kept craters", async ({
  studio,
  page,
}) => {
  const { recipe, storage, winningKeys } = JSON.parse(
    readFileSync(new URL('../fixtures/daleks-v1.json', import.meta.url), 'utf8'),
  );
  await studio.open(recipe);
  await page.evaluate((items) => Object.assign(localStorage, items), storage);
  const [stats, banner] = [page.locator('#game-stats'), page.locator('#game-over')];
  await studio.button('Play Daleks').click();
  await expect(stats).toContainText(/Level 2.*Turn 1/);
  for (const key of winningKeys) await page.keyboard.press(key);
  await expect(banner).toContainText('Victory');
  const won = await stats.textContent();

  await page.getByRole('button', { name: 'Game settings' }).click();
  await studio.type('span', 0.5);
  await expect(page).toHaveURL(/span=0.5/);
  await expect(stats).toHaveText(won);

  await studio.button('Classic').click();
  await expect(stats).not.toContainText('Level');
  await studio.button('Campaign').click();
  await expect(stats).toHaveText(won);

  await studio.button('Keep the craters').click();
  await studio.type('name', 'Skaro');
  await expect.poll(async () => (await studio.recipe()).name).toBe('Skaro');
  await page.reload();
  await studio.button('Play Daleks').click();
  await expect(stats).toHaveText(won);
  await expect(studio.button('Keep the craters')).toBeHidden();

  await studio.button('Saved games').click();
  await studio.button('New campaign').click();
  await expect(stats).toContainText('Level 1');
  await studio.button('Saved games').click();
  await studio.button('Continue').click();
  await expect(stats).toHaveText(won);
});

test('Ctrl+Z and Undo take back moves only, Space presses a focused button, and the guard stops a jump', async ({
  studio,
  page,
}) => {
  const { message, stats } = await play(studio, 'game=classic&seed=5841');
  await studio.type('maxHeight', 70);
  await page.getByLabel('Refuse fatal moves').check();
  await page.keyboard.press('2');
  await expect(message).toContainText('That jump would be fatal');
  for (const [key, turn] of [
    ['3', 1],
    ['Control+z', 0],
    ['Control+z', 0],
    ['Control+Shift+z', 1],
  ]) {
    await page.keyboard.press(key);
    await expect(stats).toContainText(`Turn ${turn}`);
  }
  for (const [name, turn] of [
    ['Undo', 0],
    ['Redo', 1],
  ]) {
    await studio.button(name).click();
    await expect(stats).toContainText(`Turn ${turn}`);
    await expect(studio.button(name)).toBeDisabled();
  }
  expect((await studio.recipe()).layers[0].maxHeight).toBe(70);
  await studio.button('Take back').press('Space');
  await expect(stats).toContainText('Turn 0');
});

test('neither the banner nor the camera buttons cover the view', async ({ studio, page }) => {
  await play(studio, 'game=classic&size=10&rocks=0&daleks=1&seed=5');
  await page.keyboard.press('l');
  for (const [width, height] of [
    [390, 844],
    [1100, 700],
  ]) {
    await page.setViewportSize({ width, height });
    const view = await page.locator('#view').boundingBox();
    for (const cover of [page.locator('#game-over'), page.locator('#view-buttons')]) {
      await expect(cover).toBeInViewport({ ratio: 1 });
      expect((await cover.boundingBox()).y).toBeGreaterThanOrEqual(view.y + view.height);
    }
  }
});

test('the arrows stay in place whatever the message says', async ({ studio, page }) => {
  await page.setViewportSize({ width: 1000, height: 600 });
  const { message } = await play(studio, 'game=classic&size=10&rocks=4&daleks=3&seed=5');
  const before = await page.locator('#game .pad').boundingBox();
  await page.keyboard.press('h');
  await expect(message).toContainText('Hint:');
  expect(await page.locator('#game .pad').boundingBox()).toEqual(before);
});
