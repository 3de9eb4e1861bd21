import { evaluate } from '../../dist/node/index.js';
import { countGpuObjects, memoryOfPage, memoryOfWorkers } from './memory.js';
import { offerRandomEdits } from './random-edits.js';
import { expect, hashOf, SMALL, test } from './studio.js';
import { watchSurfaces } from './surfaces.js';

const START = { ...SMALL, size: 65 };
const ROUNDS = Number(process.env.SOAK_ROUNDS ?? 15);
const EDITS_A_ROUND = 140;

/**
 * The most megabytes in a worker. These are ceilings and not earlier readings, as a worker may be replaced on the way.
 * `cached` is the sum of the caches' budgets. The other arrays are mostly what layers decided on their sketches, and the
 * kernels need what the hungriest layer does at the scatter's 513 samples a side. Both level off near 40.
 */
const WORKER = { objects: 30, arrays: 64, cached: 400, kernels: 64 };
/** What the page may gain after the first round, in megabytes and in GPU objects. Undo steps add up until there are 500. */
const PAGE_GAIN = { objects: Math.min(ROUNDS - 1, 4), arrays: 2, kernels: 0, Texture: 2, Buffer: 20 };

/** Even work for the workers, under which a leak shows that the ceilings would let by. Sixteen seeds fill the kept decisions. */
const STEADY = {
  version: 2,
  size: 65,
  wrap: true,
  scatter: [],
  layers: [{ type: 'group', layers: [{ type: 'noise' }], mask: { by: 'noise' } }, { type: 'erosion' }],
};
const STEADY_GAIN = { objects: 2, arrays: 1, kernels: 0 };

/** The studio shows a fault of its own as it does a refusal, so only the wording tells them apart. */
const FAULT =
  /\b(undefined|null|NaN)\b|is not (a function|iterable)|out of bounds|unreachable|Failed to execute|\[object/;

test.use({ pixels: false, viewport: { width: 740, height: 300 } });

async function expectFreshHeights(studio, page) {
  await studio.ready();
  await page.waitForFunction(() => location.href === window.soak.link);
  const shown = await page.evaluate(() => [...window.lastHeights]);
  expect(shown, page.url()).toEqual([...evaluate(await studio.recipe()).heights]);
}

async function followLink(studio, page, recipe) {
  await page.goto(studio.url + hashOf(recipe));
  await page.waitForFunction(() => location.href === window.soak.link && document.body.dataset.state === 'ready');
}

async function workersAfterSeeds(studio, page, first, end) {
  for (let seed = first; seed < end; seed++) await followLink(studio, page, { ...STEADY, seed });
  return memoryOfWorkers(page);
}

const total = (workers, kind) => workers.reduce((sum, worker) => sum + worker[kind], 0);

/** The scene has more or fewer textures by what a terrain holds, so the page is always measured on the same one. */
async function memoryAtStart(studio, page) {
  await followLink(studio, page, START);
  await expectFreshHeights(studio, page);
  await expect(page.locator('#view')).toHaveAttribute('data-settled');
  return memoryOfPage(page);
}

test('through random edits of every kind the terrain is that of the recipe, and nothing piles up', async ({
  studio,
  page,
}) => {
  // Only a guard against a hang.
  test.setTimeout(ROUNDS * 120_000);
  for (const script of [watchSurfaces, countGpuObjects, offerRandomEdits]) await page.addInitScript(script);
  await studio.open(START);
  // The game's pieces are made when they are first drawn, and then kept.
  await page.evaluate(() => window.playOnce());
  let early;
  for (let round = 1; round <= ROUNDS; round++) {
    await page.evaluate(([seed, edits]) => window.editAtRandom(seed, edits), [7919 * round, EDITS_A_ROUND]);
    await expectFreshHeights(studio, page);
    const workers = await memoryOfWorkers(page);
    expect(workers.some(({ cached, kernels }) => cached > 0 && kernels > 0)).toBe(true);
    for (const worker of workers) {
      for (const [kind, most] of Object.entries(WORKER))
        expect.soft(worker[kind], `${kind} in ${worker.script} after round ${round}`).toBeLessThan(most);
    }
    early ??= await memoryAtStart(studio, page);
  }
  const late = await memoryAtStart(studio, page);
  for (const [kind, most] of Object.entries(PAGE_GAIN))
    expect.soft(late[kind] - early[kind], kind).toBeLessThanOrEqual(most);

  const [warm, later] = [await workersAfterSeeds(studio, page, 0, 16), await workersAfterSeeds(studio, page, 16, 26)];
  for (const [kind, most] of Object.entries(STEADY_GAIN))
    expect.soft(total(later, kind) - total(warm, kind), `${kind} in the workers`).toBeLessThanOrEqual(most);

  const { changes, messages } = await page.evaluate(() => ({ ...window.soak, messages: [...window.soak.messages] }));
  expect(messages.filter((message) => FAULT.test(message))).toEqual([]);
  expect(
    Object.keys(changes).filter((kind) => changes[kind] === 0),
    'kinds that never made an edit',
  ).toEqual([]);
});
