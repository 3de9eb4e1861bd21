import { evaluate } from '../../dist/node/index.js';
import { expect, SMALL, test } from './studio.js';
import { watchSurfaces } from './surfaces.js';

test.use({ pixels: false, viewport: { width: 740, height: 300 } });

/** Counts the textures and buffers that the GPU holds, in `window.live`. */
function countGpuObjects() {
  window.live = { Texture: 0, Buffer: 0 };
  for (const kind of Object.keys(window.live)) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const original = WebGL2RenderingContext.prototype[verb + kind];
      WebGL2RenderingContext.prototype[verb + kind] = function (...args) {
        window.live[kind] += change;
        return original.apply(this, args);
      };
    }
  }
}

/** Runs in the page, through its controls, since thousands of round trips would take minutes. */
async function editAtRandom({ seed, edits }) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  Math.random = random;
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const any = (list) => list[Math.floor(random() * list.length)];
  const press = (label) => any(all(`button[aria-label^="${label}"]`))?.click();
  const key = (code) => document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
  const mouse = (target, type, { left, top, width, height }, across) =>
    target.dispatchEvent(new MouseEvent(type, { clientX: left + across * width, clientY: top + random() * height }));
  const small = () => {
    const size = document.querySelector('#panel select');
    size.selectedIndex = 0;
    size.dispatchEvent(new Event('change'));
  };
  const slide = () => {
    const slider = any(all('#panel > .lil-gui .lil-slider'));
    const box = slider.getBoundingClientRect();
    mouse(slider, 'mousedown', box, random() / 2);
    for (const type of ['mousemove', 'mouseup']) mouse(window, type, box, random() / 2);
  };
  const useTool = () => {
    any(all('#tools .cluster button').slice(1, 5))?.click();
    const [map] = all('#minimap canvas');
    if (map) mouse(map, 'click', map.getBoundingClientRect(), random());
  };
  const chooseTile = (opener) => {
    press(opener);
    any(all('dialog .tile').filter((tile) => !tile.textContent.startsWith('Import'))).click();
  };
  const actions = [
    [30, slide],
    [10, () => any(all('.layer > .lil-title'))?.click()],
    [10, useTool],
    [10, () => press(any(['Mute', 'Unmute', 'Move', 'Duplicate', 'Random seed']))],
    [10, () => press('Remove')],
    [4, () => chooseTile('Add layer')],
    [12, () => press(any(['Undo', 'Undo', 'Redo']))],
    [1, () => chooseTile('Presets')],
    [3, () => press(any(['Play Daleks', 'Leave the game']))],
    [10, () => key(any(['KeyW', 'KeyA', 'KeyX', 'KeyD', 'Digit1', 'Digit3', 'KeyU']))],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
  for (let done = 0; done < edits; done++) {
    any(actions)();
    small();
    // In bursts, since each pause lets a slow software frame in.
    if (random() < 0.15) await pause();
  }
}

test('after 2,000 random edits the terrain is that of the recipe, and nothing has piled up', async ({
  studio,
  page,
}) => {
  // Only a guard against a hang: beside another test on two slow cores this one takes three minutes.
  test.setTimeout(480_000);
  await page.addInitScript(watchSurfaces);
  await page.addInitScript(countGpuObjects);
  await studio.open({ ...SMALL, size: 65 });
  const session = await page.context().newCDPSession(page);
  const usageAfter = async (seed, edits) => {
    await page.evaluate(editAtRandom, { seed, edits });
    await page.waitForTimeout(1000);
    await studio.ready();
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return { megabytes: (usedSize + backingStorageSize) / 1e6, ...(await page.evaluate(() => window.live)) };
  };
  const early = await usageAfter(1, 700);
  const late = await usageAfter(2, 1300);
  expect(late.megabytes).toBeLessThan(early.megabytes + 8);
  expect(late.Texture).toBeLessThanOrEqual(early.Texture + 2);
  expect(late.Buffer).toBeLessThanOrEqual(early.Buffer + 20);

  const shown = await page.evaluate(() => [...window.lastHeights]);
  expect(shown).toEqual([...evaluate(await studio.recipe()).heights]);
});
