// npm run bench:studio [-- PRESET]: how long the studio takes from a slider's event to new heights on the main thread.
// WebGL is withheld, so that drawing is not counted. The peer runs between drags, to show how fast the machine was.
// It also states how much script the first screen loads.
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { presets } from '../../dist/node/index.js';
import { launchOptions } from '../browser/chromium.js';
import { serveSite } from '../browser/serve.js';
import { Studio, withholdWebGl } from '../browser/studio.js';
import { watchSurfaces } from '../browser/surfaces.js';
import { simplexOctaves, time } from './peers.js';

const MOVES = 9;
/** In peers. */
const TARGETS = { drag: 0.35, release: 2 };
const FIRST_SCREEN_KB = 300;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page: drags a slider a little way, each move after the last one's terrain, and lets go. */
async function timeDrag(slider, { moves, size }) {
  const { left, width } = slider.getBoundingClientRect();
  // The slider of a value that is not set has no fill.
  const start = Math.min(Number.parseFloat(slider.firstChild.style.width || '0') / 100, 0.75);
  let moved;
  const timed = async (target, type, move, isWanted) => {
    const sent = performance.now();
    if (type !== 'mouseup') moved = sent;
    target.dispatchEvent(new MouseEvent(type, { clientX: left + width * (start + 0.02 * move) }));
    // A terrain that was asked for before the last move shows an earlier value, and does not count.
    const arrival = () => window.arrivals.find((each) => each.asked >= moved && each.at > sent && isWanted(each));
    while (!arrival() && document.body.dataset.state !== 'ready')
      await new Promise((resolve) => setTimeout(resolve, 1));
    return arrival() && arrival().at - sent;
  };
  const drags = [await timed(slider, 'mousedown', 1, () => true)];
  for (let move = 2; move <= moves; move++) drags.push(await timed(window, 'mousemove', move, () => true));
  const release = await timed(window, 'mouseup', moves, (each) => each.width === size);
  return { drags: drags.filter(Boolean), release: release ?? 0 };
}

/** The gzipped kB of the scripts that the page and its workers have loaded once the first terrain is there. */
async function scriptSizes(browser, url) {
  const page = await browser.newPage();
  const scripts = new Set();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.goto(url);
  await new Studio(page, url).ready();
  const ofPage = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const ofWorkers = page.workers().map((worker) => worker.url());
  await page.close();
  const sizes = { page: 0, worker: 0 };
  for (const script of scripts) {
    const holder = ofPage.includes(script) && !ofWorkers.includes(script) ? 'page' : 'worker';
    sizes[holder] += gzipSync(await (await fetch(script)).arrayBuffer()).length / 1000;
  }
  return sizes;
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions());
const sizes = await scriptSizes(browser, site.url);
console.log(
  `Gzipped script: ${Math.round(sizes.page)} kB for the first screen (target ${FIRST_SCREEN_KB}` +
    `${sizes.page > FIRST_SCREEN_KB ? ', missed' : ''}), and ${Math.round(sizes.worker)} kB for the worker with its kernels\n`,
);
console.log('| Preset | Drag, ms (peers) | Slowest layer | Letting go, ms (peers) | Slowest layer | Peer, ms |');
console.log(`${'| --- '.repeat(6)}|`);
for (const [name, recipe] of Object.entries(presets).filter(([key, { version }]) =>
  process.argv[2] ? key.includes(process.argv[2]) : version === 2,
)) {
  const page = await browser.newPage();
  await page.addInitScript(withholdWebGl);
  await page.addInitScript(watchSurfaces);
  const studio = new Studio(page, site.url);
  await studio.open(recipe);
  const results = [];
  const peerTimes = [];
  for (const [index, layer] of (await page.locator('.layer').all()).entries()) {
    if (index > 0) await layer.locator('.lil-title').first().click();
    const slider = layer.locator('.lil-slider').first();
    await slider.waitFor();
    await page.waitForTimeout(400);
    results.push(await slider.evaluate(timeDrag, { moves: MOVES, size: recipe.size }));
    peerTimes.push(time(simplexOctaves));
    await page.keyboard.press('Control+z');
    await studio.ready();
  }
  const peer = median(peerTimes);
  const cell = (value, target) =>
    `${Math.round(value)} (${(value / peer).toFixed(2)}${value / peer > target ? ', missed' : ''})`;
  const drags = results.filter((each) => each.drags.length > 0).map((each) => median(each.drags));
  const releases = results.map((each) => each.release);
  const cells = [
    cell(median(results.flatMap((each) => each.drags)), TARGETS.drag),
    Math.round(Math.max(...drags)),
    cell(median(releases), TARGETS.release),
    Math.round(Math.max(...releases)),
    Math.round(peer),
  ];
  console.log(`| \`${name}\` | ${cells.join(' | ')} |`);
  await page.close();
}
await browser.close();
site.close();
