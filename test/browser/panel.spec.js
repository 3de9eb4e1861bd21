import { expect, hashOf, SMALL, test } from './studio.js';

const TINY = { ...SMALL, size: 33 };
const TWO_HILLS = { ...TINY, layers: [{ type: 'hills', count: 11 }, { type: 'hills', count: 22 }, { type: 'smooth' }] };

const scrolled = (page) => page.locator('#panel').evaluate((panel) => panel.scrollTop);
const title = (page, index) => page.locator('.layer > .lil-title').nth(index);
const field = (studio, name) => studio.control(name).locator('input');
const ofLayers = async (studio, key) => (await studio.recipe()).layers.map((layer) => layer[key]);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.use({ webgl: false, viewport: { width: 1000, height: 600 } });

test('the wheel scrolls, over a slider or a focused field, and changes nothing', async ({ studio, page }) => {
  await studio.open(TINY);
  for (const target of [studio.control('extent').locator('.lil-slider'), field(studio, 'count')]) {
    await field(studio, 'count').focus();
    await target.hover();
    const before = await scrolled(page);
    await page.mouse.wheel(30, 0);
    await page.mouse.wheel(0, 60);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
  }
  await field(studio, 'count').blur();
  await expect(studio.button('Undo')).toBeDisabled();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a material that is opened at the foot of the panel shows its controls', async ({ studio, page }) => {
    await studio.open({ ...TINY, version: 2 });
    await page.locator('#panel .lil-title', { hasText: 'Materials' }).tap();
    await studio.button('rock').evaluate((element) => element.scrollIntoView({ block: 'end' }));
    await studio.button('rock').tap();
    await expect(studio.button('rock')).toBeInViewport();
    await expect(studio.control('materialName')).toBeInViewport({ ratio: 1 });
  });

  test('a sideways drag moves a slider, and a swipe from it only scrolls', async ({ studio, page }) => {
    await studio.open(TINY);
    const session = await page.context().newCDPSession(page);
    const slider = studio.control('extent').locator('.lil-slider');
    const swipe = async (offsets) => {
      await slider.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const [[x, y], before] = [await middleOf(slider), await scrolled(page)];
      const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', [{ x, y }]);
      for (const [dx, dy] of offsets) await touch('touchMove', [{ x: x + dx, y: y + dy }]);
      await touch('touchEnd', []);
      return (await scrolled(page)) - before;
    };

    expect(await swipe([8, 20, 30, 40].map((dx) => [dx, dx / 10]))).toBe(0);
    await expect.poll(async () => (await studio.recipe()).extent).toBeGreaterThan(10_000);
    await studio.button('Undo').tap();
    await expect(studio.button('Undo')).toBeDisabled();

    // A thumb seldom sets off straight.
    expect(await swipe([-1, -20, -50, -90].map((dy) => [4, dy]))).toBeGreaterThan(30);
    await expect(field(studio, 'extent')).toHaveValue('4096');
    await expect(studio.button('Undo')).toBeDisabled();
  });
});

test('opening a layer keeps its title in view', async ({ studio, page }) => {
  await studio.open({ ...TINY, layers: ['deposition', 'hills', 'noise', 'faults'].map((type) => ({ type })) });
  for (const index of [1, 2, 3, 0]) {
    await title(page, index).evaluate((element) => element.scrollIntoView({ block: 'start' }));
    await title(page, index).click();
    await expect(title(page, index)).toHaveAttribute('aria-expanded', 'true');
    await expect(title(page, index)).toBeInViewport({ ratio: 0.95 });
  }
});

test('the open card and the focus stay with their layer', async ({ studio, page }) => {
  await studio.open(TWO_HILLS);
  await studio.button('Move hills down').first().click();
  await expect(title(page, 1)).toHaveAttribute('aria-expanded', 'true');
  await expect(field(studio, 'count')).toHaveValue('11');
  await expect(studio.button('Move hills down').last()).toBeFocused();
  await studio.button('Undo').click();
  await expect(title(page, 0)).toHaveAttribute('aria-expanded', 'true');

  await studio.button('Mute hills').first().press('Enter');
  await expect(studio.button('Unmute hills')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(studio.button('Mute hills')).toHaveCount(2);

  await studio.button('Duplicate hills').first().click();
  await studio.button('Move hills up').nth(1).click();
  await expect(title(page, 0)).toHaveAttribute('aria-expanded', 'true');
});

test('a double click removes one layer or entry, and the focus goes to a neighbour', async ({ studio, page }) => {
  const strikes = [1, 2, 3].map((x) => ({ x, y: 0 }));
  await studio.open({ ...TINY, layers: [{ type: 'meteors', strikes }, ...TWO_HILLS.layers] });
  await studio.button('Remove strike 3').dblclick();
  await studio.button('Remove hills').first().dblclick();
  await expect.poll(() => ofLayers(studio, 'count')).toEqual([undefined, 22, undefined]);
  expect((await studio.recipe()).layers[0].strikes).toHaveLength(2);
  await expect(title(page, 1)).toBeFocused();
  for (const type of ['smooth', 'hills', 'meteors']) await studio.button(`Remove ${type}`).press('Enter');
  await expect(studio.button('Add layer')).toBeFocused();
});

test('a mask starts from the ground before its layer, and says when it chooses nothing', async ({ studio, page }) => {
  const floor = [{ type: 'faults' }, { type: 'remap', min: -170, max: 10 }];
  await studio.open({ ...TINY, layers: [...floor, { type: 'hills', maxHeight: 900 }] });
  await title(page, 2).click();
  await page.getByRole('combobox', { name: 'Mask' }).selectOption('Height');
  await expect(field(studio, 'min')).toHaveValue('-80');
  await expect(studio.control('showMask')).toBeInViewport();
  await studio.type('min', 200);
  await expect(page.getByText(/chooses nothing.*from -170 m to 10 m/).first()).toBeInViewport({ ratio: 0.5 });
  await studio.button('Undo').click();
  await expect(page.locator('#panel').getByText('chooses nothing')).toBeHidden();
});

test('Escape gives up what was typed', async ({ studio, page }) => {
  await studio.open({ ...TINY, name: 'Mine' });
  for (const [name, value] of Object.entries({ count: '60', name: 'Mine' })) {
    await field(studio, name).click();
    await page.keyboard.type('12');
    await page.keyboard.press('Escape');
    await expect(field(studio, name)).toHaveValue(value);
  }
  await expect(studio.button('Undo')).toBeDisabled();
});

test("Sea comes back at this terrain's level, and never at another's", async ({ studio, page }) => {
  await studio.open({ ...TINY, seaLevel: 77 });
  const sea = page.getByRole('checkbox', { name: 'Sea', exact: true });
  await sea.uncheck();
  await sea.check();
  await expect(field(studio, 'seaLevel')).toHaveValue('77');
  const layers = [{ type: 'hills' }, { type: 'remap', min: -50, max: 200 }];
  await page.goto(studio.url + hashOf({ version: 1, size: 33, layers }));
  await expect(sea).not.toBeChecked();
  await studio.ready();
  await sea.check();
  await expect(field(studio, 'seaLevel')).toHaveValue('0');
});

test('only the latest error shows, and Download when offline blames the connection', async ({ studio, page }) => {
  await studio.open(TINY);
  await studio.type('count', -1);
  await studio.type('maxHeight', 'tall');
  await expect(page.getByRole('alert')).toHaveText([/^Max height must be/]);
  await page.route('**/files-*.js', (route) => route.abort('internetdisconnected'));
  await studio.button('Download PNG').click();
  await expect(page.getByRole('alert')).toHaveText([/could not be loaded\. Check your connection/]);
  await page.unroute('**/files-*.js');
  await studio.download();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('another terrain shows the panel from its top', async ({ studio, page }) => {
  await studio.open(TWO_HILLS);
  await studio.button('Add layer').scrollIntoViewIfNeeded();
  expect(await scrolled(page)).toBeGreaterThan(0);
  await studio.button('New').click();
  await studio.ready();
  expect(await scrolled(page)).toBe(0);
});
