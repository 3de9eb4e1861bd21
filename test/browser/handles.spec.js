import { expect, test } from './studio.js';

const at = (x, y, height) => ({ x, y, height });
const RIDGE = { type: 'ridge', points: [at(1000, 1500, 200), at(2000, 1500, 200), at(3000, 1500, 200)] };
const PAD = { type: 'pad', points: [at(1000, 2500), at(2200, 2500), at(2200, 3400), at(1000, 3400)] };
const terrainOf = (...layers) => ({ version: 2, size: 65, layers });
const layersOf = async (studio) => (await studio.recipe()).layers;

async function middleOf(studio, name) {
  const { x, y, width, height } = await studio.button(name).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function topView(studio) {
  const view = studio.page.locator('#view');
  const frames = await view.getAttribute('data-frames');
  await studio.button('Top view').click();
  await expect(view).not.toHaveAttribute('data-frames', frames);
}

/** Leaves the button down. */
async function pull(studio, name, dx, dy) {
  const [x, y] = await middleOf(studio, name);
  await studio.page.mouse.move(x, y);
  await studio.page.mouse.down();
  await studio.page.mouse.move(x + dx, y + dy, { steps: 3 });
}

test.use({ pixels: false });

test('Draw makes a layer of the clicks, before erosion, and nothing of too few', async ({ studio, page }) => {
  await studio.open(terrainOf({ type: 'erosion' }));
  await studio.button('Draw').click();
  await expect(studio.button('Ridge').first()).toHaveAttribute('aria-pressed', 'true');
  await topView(studio);
  await page.mouse.click(...(await studio.pointAt(0.3, 0.5)));
  await page.keyboard.press('Escape');
  await expect(studio.button('Undo')).toBeDisabled();

  await studio.button('Ridge').click();
  for (const across of [0.3, 0.4, 0.5]) await page.mouse.click(...(await studio.pointAt(across, 0.5)));
  await page.keyboard.press('Control+z');
  await page.mouse.dblclick(...(await studio.pointAt(0.6, 0.6)));
  expect(await layersOf(studio)).toMatchObject([{ type: 'ridge', points: [{}, {}, {}] }, { type: 'erosion' }]);
  await studio.ready();
  await expect(page.locator('#draw-controls')).toContainText('below 0 for a valley or a bay');
  await page.mouse.click(...(await studio.pointAt(0.75, 0.8)));
  const [{ points }] = await layersOf(studio);
  expect(points).toHaveLength(4);
  expect(points[3].y).toBeGreaterThan(points[2].y);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a drag shows its value, is one undo step, leaves the camera, and gives way to Escape', async ({
  studio,
  page,
}) => {
  await studio.open(terrainOf(RIDGE));
  const [before, still] = [await layersOf(studio), await middleOf(studio, 'Ridge, point 3')];
  const map = await studio.minimap();
  await pull(studio, 'Ridge, point 1 height', 30, -30);
  await expect(page.locator('#handles output')).toHaveText(/^height [4-9]\d\d m$/);
  await expect.poll(() => studio.minimap()).not.toBe(map);
  await page.mouse.up();
  expect((await layersOf(studio))[0].points[0].height).toBeGreaterThan(400);
  expect((await middleOf(studio, 'Ridge, point 3'))[0]).toBeCloseTo(still[0], -1);
  await page.keyboard.press('Control+z');
  expect(await layersOf(studio)).toEqual(before);

  await studio.ready();
  await pull(studio, 'Ridge, point 2', 40, 40);
  await page.keyboard.press('Escape');
  await page.mouse.move(300, 400);
  await page.mouse.up();
  expect(await layersOf(studio)).toEqual(before);
  await expect(studio.button('Undo')).toBeDisabled();

  await studio.control('width').locator('input').fill('700');
  await pull(studio, 'Ridge, point 2', 40, 40);
  await page.mouse.up();
  const [{ width, points }] = await layersOf(studio);
  expect([width, points[1].y > 1600]).toEqual([700, true]);
});

test('a faint handle opens its layer, whose outline never crosses itself', async ({ studio, page }) => {
  await studio.open(terrainOf(RIDGE, { type: 'group', layers: [PAD] }));
  await studio.button('Draw').click();
  await studio.button('Pad, point 1').waitFor();
  await topView(studio);
  const [[x, y], [right, bottom]] = [await middleOf(studio, 'Pad, point 1'), await middleOf(studio, 'Pad, point 3')];
  await pull(studio, 'Pad, point 1', 1.4 * (right - x), (bottom - y) / 2);
  await expect(page.locator('#handles output')).toHaveText('An outline may not cross itself.');
  await page.mouse.up();
  await expect(studio.button('Pad, height')).toBeVisible();
  await expect(page.locator('#panel [data-name=height]:visible')).toHaveCount(1);
  const corners = async () => (await layersOf(studio))[1].layers[0].points;
  expect((await corners())[0].x).toBeLessThan(2200);

  await page.mouse.click((x + right) / 2, bottom);
  expect((await corners())[3]).toMatchObject({ y: 3400 });
  await studio.button('Pad, remove point 4').click();
  expect(await corners()).toHaveLength(4);
});

test('a road that cannot be built is kept muted, and one from Add layer is drawn at once', async ({ studio, page }) => {
  await studio.open(terrainOf({ type: 'landform', kind: 'hill', radius: 900, height: 1400 }));
  await studio.button('Add layer').click();
  await page.getByRole('dialog').getByRole('button', { name: /^Road/ }).click();
  await expect(page.locator('#draw-controls [aria-pressed=true]')).toHaveText('Road');
  await studio.type('maxGrade', 0.001);
  await topView(studio);
  const [x, y] = await middleOf(studio, 'Landform, position');
  await page.mouse.click(x + 25, y);
  await page.mouse.dblclick(x, y);
  await expect(page.getByRole('alert')).toContainText('The layer is kept, muted');
  expect((await layersOf(studio))[1]).toMatchObject({ muted: true, route: true, points: [{}, {}] });
});

test('an open road shows the way that it took, its length and its steepest grade', async ({ studio, page }) => {
  const road = { type: 'road', route: true, points: [at(2048, 3300), at(2048, 2048)] };
  await studio.open(terrainOf({ type: 'landform', kind: 'hill', radius: 1000, height: 300 }, road));
  await studio.button('Draw').click();
  await studio.button('Road, point 1').click();
  await page.mouse.move(5, 400);
  const caption = page.locator('#handles output');
  await expect(caption).toHaveText(/^[3-6],\d{3} m long, steepest 9\.\d%$/);
  const lengthOf = (line) => page.locator(`#handles path.${line}`).evaluate((path) => path.getTotalLength());
  expect(await lengthOf('side')).toBeGreaterThan(2 * (await lengthOf('reach')));

  await studio.type('maxGrade', 0.2);
  await expect(caption).toHaveText(/^[12],\d{3} m long, steepest 1\d\.\d%$/);
});

test('the keyboard places a figure, shapes it and removes it', async ({ studio, page }) => {
  await studio.open(terrainOf());
  await topView(studio);
  await page.keyboard.press('d');
  await expect(studio.button('Ridge')).toHaveAttribute('aria-pressed', 'true');
  await page.locator('#view').press('Enter');
  await expect(studio.button('Ridge, point 1')).toBeFocused();
  const [first] = (await layersOf(studio))[0].points;
  for (const key of ['ArrowDown', 'PageUp', 'Insert']) await page.keyboard.press(key);
  const [{ points }] = await layersOf(studio);
  expect(points).toHaveLength(3);
  expect([points[0].x - first.x, points[0].y - first.y, points[0].height - first.height].map(Math.sign)).toEqual([
    0, 1, 1,
  ]);
  await page.keyboard.press('Tab');
  await expect(studio.button('Ridge, point 2 height')).toBeFocused();
  for (const key of ['Delete', 'Delete']) await page.keyboard.press(key);
  expect(await layersOf(studio)).toEqual([]);
  await page.keyboard.press('Control+z');
  expect((await layersOf(studio))[0].points).toHaveLength(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a double tap finishes a line though its taps fall apart', async ({ studio, page }) => {
    await studio.open(terrainOf());
    await studio.button('Draw').tap();
    await expect(studio.button('Ridge')).toHaveAttribute('aria-pressed', 'true');
    await topView(studio);
    const [x, y] = await studio.pointAt(0.3, 0.5);
    for (const across of [0, 140, 154]) await page.touchscreen.tap(x + across, y);
    await expect.poll(() => layersOf(studio)).toMatchObject([{ type: 'ridge', points: [{}, {}] }]);
  });

  test('taps draw a line, and a finger drags a point that it barely hits', async ({ studio, page, context }) => {
    await studio.open(terrainOf());
    await studio.button('Draw').tap();
    await expect(studio.button('Ridge')).toHaveAttribute('aria-pressed', 'true');
    // People tap what they want even though it is chosen already.
    await studio.button('Ridge').tap();
    const place = await studio.button('Pad').boundingBox();
    for (const across of [0.3, 0.7]) await page.touchscreen.tap(...(await studio.pointAt(across, 0.5)));
    await studio.button('Done').tap();
    await expect(page.locator('.layer > .lil-title', { hasText: 'Ridge' })).toBeInViewport();
    expect(await studio.button('Pad').boundingBox()).toEqual(place);
    await studio.ready();
    const [before] = await layersOf(studio);
    // The point rises with the crest, a frame after the terrain is ready.
    await studio.button('Ridge, point 2').tap({ trial: true });
    const [x, y] = await middleOf(studio, 'Ridge, point 2');
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y: y + 17 });
    for (const down of [35, 55]) await touch('touchMove', { x, y: y + down });
    await touch('touchEnd');
    await expect.poll(async () => (await layersOf(studio))[0].points[1].y).toBeGreaterThan(before.points[1].y + 200);
    expect((await layersOf(studio))[0].points[0]).toEqual(before.points[0]);
    await expect(page.locator('#timing')).toBeVisible();
  });
});

test('a pad at the mean of its ground says how to give it a height', async ({ studio, page }) => {
  await studio.open(terrainOf(PAD));
  await studio.button('Pad, height').hover();
  await expect(page.getByText('drag to set the height').first()).toBeVisible();
});

for (const [list, section] of [
  ['materials', /Materials$/],
  ['scatter', /Scatter$/],
]) {
  test(`a shape in a mask of the ${list} has handles while its card shows`, async ({ studio, page }) => {
    const mask = { by: 'circle', x: 2000, y: 2000, radius: 600 };
    await studio.open({ ...terrainOf({ type: 'noise' }), [list]: [{ name: 'grass' }, { name: 'pine', mask }] });
    await topView(studio);
    const handles = page.getByRole('button', { name: /pine, circle mask/ });
    await page.getByRole('button', { name: section }).click();
    await expect(handles).toHaveCount(0);
    await page.locator('.card > .lil-title', { hasText: 'pine' }).click();
    await pull(studio, await handles.first().getAttribute('aria-label'), 60, 0);
    await page.mouse.up();
    await expect.poll(async () => (await studio.recipe())[list][1].mask.x).toBeGreaterThan(2200);
    await page.getByRole('button', { name: section }).click();
    await expect(handles).toHaveCount(0);
  });
}
