import { expect, SMALL, test } from './studio.js';

const TINY = { ...SMALL, version: 2, size: 33 };
const named = (name, type = 'hills') => ({ type, name });
const NESTED = {
  ...TINY,
  layers: [named('a'), { ...named('g', 'group'), layers: [named('b'), named('c')] }, named('d')],
};
const LONG = { ...TINY, layers: Array.from({ length: 30 }, (_, index) => named(`n${index}`, 'jitter')) };

const title = (page, name) => page.locator('.layer > .lil-title').getByText(name, { exact: true });
const outline = (layers) =>
  layers.map(({ name, layers }) => (layers ? `${name ?? ''}(${outline(layers)})` : name)).join(' ');
const expectTree = (studio, tree) => expect.poll(async () => outline((await studio.recipe()).layers)).toBe(tree);

/** Takes a title by the mouse to a share of another's height. */
async function carry(page, name, onto, down) {
  await title(page, name).hover({ position: { x: 40, y: 19 } });
  await page.mouse.down();
  const { x, y, height } = await title(page, onto).boundingBox();
  await page.mouse.move(x + 40, y + height * down, { steps: 3 });
}

async function openFolded(studio, recipe) {
  await studio.open(recipe);
  await studio.page.locator('#panel .lil-title', { hasText: 'World' }).click();
  await studio.page.locator('.layer > .lil-title').first().press('Enter');
  await expect(studio.page.locator('.lil-transition')).toHaveCount(0);
}

test.use({ webgl: false, viewport: { width: 1000, height: 700 } });

test('layers are dragged and stepped into and out of groups', async ({ studio, page }) => {
  await openFolded(studio, NESTED);
  await carry(page, 'a', 'c', 0.1);
  await page.mouse.up();
  await expectTree(studio, 'g(b a c) d');
  await expect(title(page, 'a')).toHaveAttribute('aria-expanded', 'false');

  await carry(page, 'b', 'd', 0.9);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await title(page, 'g').click();
  await expect(title(page, 'b')).toBeHidden();
  await carry(page, 'd', 'g', 0.5);
  await page.mouse.up();
  await expectTree(studio, 'g(b a c d)');

  await title(page, 'g').click();
  await studio.button('Move b up').press('Enter');
  await expectTree(studio, 'b g(a c d)');
  await studio.button('Move b down').focus();
  for (const _ of [1, 2]) await page.keyboard.press('Enter');
  await expectTree(studio, 'g(a b c d)');

  await studio.button('Remove g').click();
  await expect(page.locator('#messages')).toContainText('Removed "g" and the 4 layers in it.');
  await studio.button('Bring it back').click();
  await studio.button('Ungroup').click();
  await expectTree(studio, 'a b c d');
});

test('a layer in a group is edited and renamed, but not to a name that is taken', async ({ studio, page }) => {
  await openFolded(studio, NESTED);
  await title(page, 'c').click();
  await studio.type('count', -1);
  await expect(page.getByRole('alert')).toContainText('Count in "c" must be');
  await studio.type('count', 7);
  await studio.type('layerName', 'a');
  await expect(page.getByRole('alert')).toContainText('Another layer is already called "a"');
  // The click that leaves the field counts too.
  await studio.control('layerName').locator('input').fill('<i>');
  await studio.button('Put in a new group').click({ delay: 50 });
  await expectTree(studio, 'a g(b (<i>)) d');
  await expect(title(page, '<i>')).toBeVisible();
  expect((await studio.recipe()).layers[1].layers[1].layers[0].count).toBe(7);
});

test('solo changes the view and nothing that is kept, and ends at an edit that it would hide', async ({
  studio,
  page,
}) => {
  await studio.open({ ...TINY, layers: [named('a'), named('b', 'faults')] });
  const [whole, link, file] = [await studio.minimap(), page.url(), await studio.download()];
  await studio.button('Solo b').click();
  await expect(page.locator('#solo')).toContainText('Solo: b alone');
  await expect.poll(() => studio.minimap()).not.toBe(whole);
  expect((await studio.download()).bytes.equals(file.bytes)).toBe(true);
  expect(page.url()).toBe(link);
  await expect(studio.button('Undo')).toBeDisabled();
  await studio.button('Show all').click();
  await expect.poll(() => studio.minimap()).toBe(whole);
  await studio.button('Solo b').click();
  await studio.type('count', 3);
  await expect(page.locator('#solo')).toBeHidden();
});

test('a new pad waits to be drawn, and its corners are typed, added and removed', async ({ studio, page }) => {
  const pad = async () => (await studio.recipe()).layers.find(({ type }) => type === 'pad');
  const type = async (label, value) => {
    await page.getByLabel(label, { exact: true }).fill(String(value));
    await page.keyboard.press('Enter');
  };
  await studio.open(TINY);
  await studio.button('Add layer').click();
  await page.locator('.tile', { has: page.getByText('Pad', { exact: true }) }).click();
  await expect(studio.button('Draw')).toHaveAttribute('aria-pressed', 'true');
  await studio.button('Add a polygon').click();
  await expect.poll(async () => (await pad())?.points.length).toBe(4);
  const { points } = await pad();

  await type('X of point 1', 3000);
  await type('Y of point 1', 2000);
  await expect(page.locator('.waiting')).toContainText('crosses itself');
  await type('X of point 2', 3500);
  await type('X of point 3', 3500);
  await type('X of point 4', 3000);
  await expect(page.locator('.waiting')).toBeEmpty();
  await expect.poll(async () => (await pad()).points.map(({ x }) => x)).toEqual([3000, 3500, 3500, 3000]);

  await studio.button('Add a point after point 3').click();
  await expect.poll(async () => (await pad()).points[3]).toEqual({ x: 3250, y: points[3].y });
  for (const number of [4, 1]) await studio.button(`Remove point ${number}`).click();
  await expect(studio.button('Remove point 1')).toBeDisabled();

  await studio.type('height', 60);
  await expect.poll(async () => (await pad()).height).toBe(60);
  await studio.button('Clear height').click();
  await expect.poll(async () => (await pad()).height).toBeUndefined();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a title scrolls, and a grip carries its layer beyond what is in view', async ({ studio, page, context }) => {
    await openFolded(studio, LONG);
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { x, y } = await title(page, 'n1').boundingBox();
    await touch('touchStart', { x: x + 12, y: y + 20 });
    for (const to of [y + 40, 800, 842]) await touch('touchMove', { x: x + 12, y: to });
    await expect(studio.button('Add layer')).toBeInViewport({ ratio: 0.9 });
    await touch('touchEnd');
    await expect.poll(async () => (await studio.recipe()).layers.at(-1).name).toBe('n1');

    const link = page.url();
    const scrolled = () => page.locator('#panel').evaluate((panel) => panel.scrollTop);
    await title(page, 'n15').evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const before = await scrolled();
    await touch('touchStart', { x: 90, y: 700 });
    for (const to of [690, 660, 600]) await touch('touchMove', { x: 90, y: to });
    await touch('touchEnd');
    await expect.poll(scrolled).toBeGreaterThan(before);
    expect(page.url()).toBe(link);
  });
});
