// The packed package, as a programmer uses it in a Vite app.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { evaluate, heightAt, presets } from '../../dist/node/index.js';
import { ViteApp } from './vite-app.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const [SHORT, WALK] = [...read('../../docs/three.md').matchAll(/^```js\r?\n(.*?)^```/gms)].map(([, code]) => code);

let app;
let published;
let complaints;

test.beforeAll(async () => {
  app = new ViteApp({
    scene: read('own-scene.js'),
    short: SHORT,
    walk: `${WALK}\nwindow.game = { walker, renderer };`,
  });
  published = await app.publish();
});
test.afterAll(() => app.remove());

test.beforeEach(({ page }) => {
  complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    // The driver remarks on the tests' own reading of pixels.
    if (/error|warning/.test(message.type()) && !message.text().includes('GPU stall')) complaints.push(message.text());
  });
});
test.afterEach(() => expect(complaints).toEqual([]));

async function inScene(page, action, argument) {
  await page.goto(`${published}scene.html`);
  return page.evaluate(action, argument);
}

/** The share of a screenshot's pixels that pass `test`. */
function shareOf(screenshot, test) {
  const { data, channels, width, height } = decode(screenshot);
  let count = 0;
  for (let i = 0; i < data.length; i += channels) if (test(data[i], data[i + 1], data[i + 2])) count++;
  return count / (width * height);
}

const isGreen = (red, green, blue) => green > red && green > 1.2 * blue;

test('every export bundles without a warning', () => {
  expect(app.warnings).toEqual([]);
});

test.describe("the manual's", () => {
  test.use({ viewport: { width: 480, height: 320 } });

  test('ten lines show an island', async ({ page }, { outputDir }) => {
    expect(SHORT.trim().split('\n')).toHaveLength(10);
    await page.goto(`${published}short.html`);
    const screenshot = await page.screenshot({ path: `${outputDir}/short.png` });
    expect(shareOf(screenshot, isGreen)).toBeGreaterThan(0.1);
    expect(shareOf(screenshot, (red, _, blue) => blue > 1.5 * red)).toBeGreaterThan(0.1);
  });

  test('character walks on the ground', async ({ page }, { outputDir }) => {
    await page.goto(`${published}walk.html`);
    await page.waitForFunction(() => window.game?.walker.position.y > 0);
    const place = () => page.evaluate(() => ({ ...window.game.walker.position }));
    const start = await place();
    await page.keyboard.down('ArrowUp');
    await page.waitForFunction((z) => window.game.walker.position.z < z - 3, start.z);
    await page.evaluate(() => window.game.renderer.setAnimationLoop(null));
    const { x, y, z } = await place();
    expect(y).toBe(heightAt(evaluate(presets['emerald-island']), x, z));
    expect(y).not.toBe(start.y);
    const screenshot = await page.screenshot({ path: `${outputDir}/walk.png` });
    expect(shareOf(screenshot, (red, green) => red > 100 && red > 4 * green)).toBeGreaterThan(0.003);
    expect(shareOf(screenshot, isGreen)).toBeGreaterThan(0.2);
  });
});

for (const mode of ['vite', 'vite build']) {
  test(`under ${mode}, workers give the bytes of evaluate and can be aborted`, async ({ page }) => {
    // Large enough to be shared out.
    const recipe = { version: 2, size: 1281, layers: [{ type: 'noise' }] };
    let workers = 0;
    page.on('worker', () => workers++);
    await page.goto(`${mode === 'vite' ? await app.develop() : published}scene.html`);
    const seen = await page.evaluate(async (recipe) => {
      const { evaluate, evaluateAsync, exportProject, presets } = window.own.garden;
      const stop = new AbortController();
      const options = { signal: stop.signal, progress: () => stop.abort() };
      const aborted = await evaluateAsync(presets['high-alps'], options).catch(({ name }) => name);
      const steps = [];
      const { heights } = await evaluateAsync(recipe, { progress: (done) => steps.push(done) });
      const { extension } = await exportProject({ recipe }, { format: 'glb', size: 33 });
      const isSame = evaluate(recipe).heights.every((height, i) => height === heights[i]);
      return { aborted, isSame, last: steps.at(-1), extension };
    }, recipe);
    expect(seen).toEqual({ aborted: 'AbortError', isSame: true, last: 1, extension: 'glb' });
    expect(workers).toBeGreaterThanOrEqual(2);
    expect(app.warnings).toEqual([]);
  });
}

test('the land looks the same when moved, turned and scaled with its camera, and fills the outline of its geometry', async ({
  page,
}) => {
  const seen = await inScene(page, () => {
    const { THREE, setUp, share, isLit, changed, createTerrainGeometry } = window.own;
    const { land, terrain, scene, camera, look } = setUp();
    const home = look();
    land.position.set(40, -7, 12);
    land.rotation.set(0.3, 2, -0.2);
    land.scale.setScalar(0.01);
    land.updateMatrixWorld();
    camera.position.applyMatrix4(land.matrixWorld);
    camera.quaternion.premultiply(land.quaternion);
    const moved = look();

    land.scale.y *= 2;
    const stretched = look();
    const top = { ...terrain, heights: terrain.heights.map((height, i) => height + terrain.water[i]) };
    const plain = new THREE.Mesh(createTerrainGeometry(top));
    land.updateMatrix();
    plain.applyMatrix4(land.matrix);
    scene.remove(land).add(plain);
    const missed = share(look(), (pixel, i) => isLit(pixel) && !isLit(stretched[i]));
    return { lit: share(home, isLit), moved: changed(home, moved), stretched: changed(home, stretched), missed };
  });
  expect(seen.lit).toBeGreaterThan(0.3);
  expect(seen.moved).toBeLessThan(0.005);
  expect(seen.stretched).toBeGreaterThan(0.05);
  expect(seen.missed).toBeLessThan(0.002);
});

for (const options of [{}, { logarithmicDepthBuffer: true }]) {
  test(`the ground hides what is buried, and only that, with ${JSON.stringify(options)}`, async ({ page }) => {
    const [buried, half, whole] = await inScene(
      page,
      (options) => {
        const { setUp, share, isRed } = window.own;
        const { scene, look, addBall } = setUp(options);
        return [-90, 0, 90].map((above) => {
          const ball = addBall(350, 600, above, 60);
          const red = share(look(), isRed);
          scene.remove(ball);
          return red;
        });
      },
      options,
    );
    expect(buried).toBe(0);
    expect(half / whole).toBeGreaterThan(0.5);
    expect(half / whole).toBeLessThan(0.95);
  });
}

test("the land follows the scene's fog and shadows, the renderer's tones and clipping, and any camera", async ({
  page,
}) => {
  const seen = await inScene(page, () => {
    const { THREE, setUp, share, isLit, isRed, changed } = window.own;
    const { renderer, land, scene, look, addBall } = setUp();
    const plain = look();
    const lit = share(plain, isLit);

    const above = new THREE.OrthographicCamera(-1000, 1000, 1000, -1000, 1, 2000);
    above.position.set(500, 1000, 500);
    above.rotation.x = -Math.PI / 2;
    const fromAbove = share(look(above), isLit);

    // All that follows is switched on at once, so that the shaders are compiled only once more.
    const sun = new THREE.DirectionalLight();
    sun.position.set(350, 800, 600);
    sun.target.position.set(350, 0, 600);
    Object.assign(sun.shadow.camera, { left: -200, right: 200, top: 200, bottom: -200, far: 1000 });
    const cut = new THREE.Plane(new THREE.Vector3(1, 0, 0), 0);
    scene.add(sun, sun.target).fog = new THREE.Fog('red', 9000, 9001);
    Object.assign(renderer, { toneMapping: THREE.ACESFilmicToneMapping, clippingPlanes: [cut] });
    renderer.shadowMap.enabled = sun.castShadow = addBall(350, 600, 300, 100).castShadow = true;
    const unshaded = look();
    land.traverse((part) => Object.assign(part, { castShadow: true, receiveShadow: true }));
    const shaded = look();
    renderer.toneMappingExposure = 0.3;
    const dimmed = changed(shaded, look()) / lit;
    Object.assign(scene.fog, { near: 1, far: 2 });
    const fogged = look();
    cut.constant = -500;
    const clipped = share(look(), isLit) / lit;
    const clear = share(fogged, (pixel) => isLit(pixel) && !isRed(pixel));
    return { fromAbove, shadow: changed(unshaded, shaded), dimmed, clear, clipped };
  });
  expect(seen.fromAbove).toBeCloseTo(0.25, 2);
  expect(seen.shadow).toBeGreaterThan(0.005);
  expect(seen.shadow).toBeLessThan(0.04);
  expect(seen.dimmed).toBeGreaterThan(0.9);
  expect(seen.clear).toBeLessThan(0.002);
  expect(seen.clipped).toBeCloseTo(0.5, 1);
});

test('disposing frees all that a land holds on the GPU, and leaves its copy whole', async ({ page }) => {
  const seen = await inScene(page, () => {
    const { setUp, changed } = window.own;
    const { renderer, land, scene, look } = setUp();
    const gl = renderer.getContext();
    const alive = new Set();
    for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer']) {
      const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
      gl[`create${kind}`] = () => [...alive.add(create())].at(-1);
      gl[`delete${kind}`] = (thing) => alive.delete(thing) && remove(thing);
    }
    const first = look();
    const held = alive.size;
    const copy = land.clone();
    scene.add(copy);
    look();
    land.removeFromParent().dispose();
    const differs = changed(first, look());
    copy.removeFromParent().dispose();
    return { held, differs, left: [...alive].map(String), memory: renderer.info.memory };
  });
  expect(seen.held).toBeGreaterThan(10);
  expect(seen).toMatchObject({ differs: 0, left: [], memory: { geometries: 0, textures: 0 } });
});
