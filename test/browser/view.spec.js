import { expect, SMALL, shareOfPixels, test } from './studio.js';

test('opens on a landscape with land and water', async ({ studio }) => {
  await studio.open();
  await expect(studio.page.locator('#timing')).toContainText('513 × 513');
  await expect
    .poll(async () => shareOfPixels(await studio.picture(), (r, g, b) => g > b + 8 && g >= r))
    .toBeGreaterThan(0.04);
  expect(shareOfPixels(await studio.picture(), (r, _, b) => b > r + 35)).toBeGreaterThan(0.04);
});

test('orbits by dragging, resets, and draws only when something changed', async ({ studio, page }) => {
  await studio.open(SMALL);
  const frames = () => page.locator('#view').getAttribute('data-frames');
  const isIdle = async () => {
    const before = await frames();
    await page.waitForTimeout(900);
    return before !== null && before === (await frames());
  };
  await expect.poll(isIdle).toBe(true);
  const home = await studio.picture();
  await page.mouse.move(...(await studio.pointAt(0.5, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await studio.pointAt(0.7, 0.45)), { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => studio.changeSince(home)).toBeGreaterThan(0.2);
  await studio.button('Reset view').click();
  await expect.poll(() => studio.changeSince(home)).toBeLessThan(0.02);
  await expect.poll(isIdle).toBe(true);
});

test('the top view has north up, and the status line reads the ground', async ({ studio, page }) => {
  await studio.open({ version: 1, size: 65, layers: [{ type: 'remap', min: 75, max: 75 }] });
  await studio.button('Top view').click();
  await expect(async () => {
    await page.mouse.move(...(await studio.pointAt(0.66, 0.31)));
    await page.mouse.move(...(await studio.pointAt(0.65, 0.3)));
    const text = (await page.locator('#cursor').textContent()).replaceAll(',', '');
    const [x, y, height] = text.match(/[\d.]+/g).map(Number);
    expect([x > 2400, y < 1600, height]).toEqual([true, true, 75]);
  }).toPass();
});

test('the land follows a drag, which is one undo step', async ({ studio, page }) => {
  await studio.open(SMALL);
  const [start, picture] = [await studio.minimap(), await studio.picture()];
  let last = start;
  await studio.drag('count', [0.2, 0.4, 0.6], async () => {
    await expect.poll(() => studio.minimap()).not.toBe(last);
    last = await studio.minimap();
  });
  await expect.poll(() => studio.changeSince(picture)).toBeGreaterThan(0.2);
  await page.keyboard.press('Control+z');
  await expect.poll(() => studio.minimap()).toBe(start);
  await expect(studio.button('Undo')).toBeDisabled();
  await page.keyboard.press('Control+Shift+z');
  await expect.poll(() => studio.minimap()).toBe(last);
});

test('two fingers zoom', async ({ studio, page }) => {
  await studio.open(SMALL);
  const before = await studio.picture();
  const session = await page.context().newCDPSession(page);
  const [x, y] = await studio.pointAt(0.5, 0.5);
  const touch = (type, gap) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: gap
        ? [
            { x: x - gap, y, id: 0 },
            { x: x + gap, y, id: 1 },
          ]
        : [],
    });
  await touch('touchStart', 30);
  for (const gap of [50, 80]) await touch('touchMove', gap);
  await touch('touchEnd');
  await expect.poll(() => studio.changeSince(before)).toBeGreaterThan(0.3);
});

/** As many phones: floats cannot be filtered, and textures stop one texel short of a usual size. */
function limitGpu(maxSide) {
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension, getParameter, texStorage2D } = gl;
  gl.getExtension = function (name) {
    return name === 'OES_texture_float_linear' ? null : getExtension.call(this, name);
  };
  gl.getParameter = function (name) {
    return name === gl.MAX_TEXTURE_SIZE ? maxSide : getParameter.call(this, name);
  };
  window.halfFloatFilters = [];
  gl.texStorage2D = function (target, levels, format, width, height) {
    if (Math.max(width, height) > maxSide) throw new Error(`a texture of ${width} × ${height} is too large`);
    if (format === gl.R16F) window.halfFloatFilters.push(this.getTexParameter(target, gl.TEXTURE_MAG_FILTER));
    texStorage2D.call(this, target, levels, format, width, height);
  };
}

test('a limited GPU draws a grid wider than its textures, with smooth shores', async ({ studio, page }) => {
  await page.addInitScript(limitGpu, 1024);
  await studio.open({ ...SMALL, size: [1025, 513], seaLevel: 150 });
  await expect
    .poll(async () => shareOfPixels(await studio.picture(), (r, g, b) => g > b + 8 && g >= r))
    .toBeGreaterThan(0.02);
  const areLinear = () => window.halfFloatFilters.map((filter) => filter === WebGL2RenderingContext.LINEAR);
  expect(new Set(await page.evaluate(areLinear))).toEqual(new Set([true]));
});

test.describe('without WebGL 2', () => {
  test.use({ webgl: false });

  test('says so, and the map and the download still work', async ({ studio, page }) => {
    await studio.open(SMALL);
    await expect(page.getByText('no WebGL 2')).toBeVisible();
    const before = await studio.minimap();
    await studio.type('count', 5);
    await expect.poll(() => studio.minimap()).not.toBe(before);
    expect((await studio.download()).name).toMatch(/\.png$/);
  });
});
