import { expect, test } from 'vitest';
import { WorkerClient } from '../../src/jobs/worker-client.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { Store } from '../../src/studio/state/store.ts';
import { TerrainFeed } from '../../src/studio/work/terrain-feed.ts';
import { manualClock, manualWorkers, settle } from '../jobs/fakes.js';

const [FAST, SLOW] = [5, 500];
const FALLBACK = 99;
const recipeOf = (seed) => parseRecipe({ version: 2, size: 513, seed });
const sketches = async ({ seed }) => `sketches of ${seed}`;
const seedsOf = ({ calls }) => calls.map(({ question }) => question.seed);

/** A feed on seed 1, whose first result has come after `milliseconds`, if they are given. */
async function setUp(milliseconds) {
  const [store, clock] = [new Store(recipeOf(1)), manualClock()];
  const [full, drafts] = [manualWorkers('compute'), manualWorkers('compute', { sketches })];
  const feed = new TerrainFeed(store, {
    clock,
    createClient(progress, options) {
      if (progress) full.progress = progress;
      return new WorkerClient((progress ? full : drafts).connect, { retries: 1, ...options });
    },
    sourcesOf: async () => ({}),
    fallback: () => recipeOf(FALLBACK),
  });
  const heard = { shown: [], busy: [], error: [], progress: [] };
  feed.subscribe(({ surface, draft }) => heard.shown.push(draft ? `draft ${surface.seed}` : surface.seed));
  for (const name of ['busy', 'error', 'progress']) feed.on(name, (detail) => heard[name].push(detail));
  const change = (method) => (seed) => {
    store[method](recipeOf(seed));
    return settle();
  };
  feed.start();
  await settle();
  if (milliseconds) await finish(full, milliseconds);
  return { store, clock, feed, full, drafts, heard, edit: change('commit'), drag: change('drag') };
}

function answer({ calls }, outcome) {
  calls.at(-1).answer(outcome);
  return settle();
}

const finish = (workers, milliseconds = FAST, layerMs = new Map()) =>
  answer(workers, { value: { surface: workers.calls.at(-1).question, milliseconds, layerMs } });
const giveUp = (workers) => answer(workers, { value: undefined });

test('the first terrain is drafted at once, and is ready when it is whole', async () => {
  const { clock, feed, full, drafts, heard } = await setUp();
  await clock.advance(0);
  await finish(drafts);
  expect([feed.state, feed.shown.surface.size]).toEqual(['computing', 129]);
  full.progress(0.5, 'Computing noise');
  await finish(full);
  expect(feed.state).toBe('ready');
  expect(heard).toMatchObject({
    shown: ['draft 1', 1],
    busy: [true, false],
    progress: [{ done: 0.5, label: 'Computing noise' }],
  });
});

test('a fast terrain follows a drag in full, and the newest edit wins', async () => {
  const { feed, full, drafts, heard, drag } = await setUp(FAST);
  for (const seed of [2, 3, 4]) await drag(seed);
  await finish(full);
  expect(feed.state).toBe('computing');
  await finish(full);
  expect([seedsOf(full), seedsOf(drafts), heard.shown]).toEqual([[1, 2, 4], [], [1, 2, 4]]);
  expect(feed.state).toBe('ready');
});

test('a slow terrain is drafted during a drag, and evaluated when the hand rests', async () => {
  const { clock, full, drafts, heard, drag } = await setUp(SLOW);
  for (const seed of [2, 3]) {
    await drag(seed);
    await finish(drafts);
    await clock.advance(139);
  }
  expect(seedsOf(full)).toEqual([1]);
  await clock.advance(1);
  await finish(full);
  expect(heard.shown).toEqual([1, 'draft 2', 'draft 3', 3]);
  expect(drafts.calls.map(({ question }) => question.size)).toEqual([129, 257]);
});

test('letting go starts the full evaluation at once, and only once', async () => {
  const { store, clock, full, drag } = await setUp(SLOW);
  await drag(2);
  store.endDrag();
  await settle();
  expect(seedsOf(full)).toEqual([1, 2]);
  await finish(full);
  await clock.advance(5000);
  expect(seedsOf(full)).toEqual([1, 2]);
});

test('the full result borrows the sketches of a draft of the same edit, and of no other', async () => {
  const { store, full, drafts, drag } = await setUp(SLOW);
  await drag(2);
  await finish(drafts);
  store.endDrag();
  await settle();
  await finish(full, SLOW);
  await drag(3);
  store.endDrag();
  await settle();
  expect(full.calls.map(({ rest }) => rest.at(-1))).toEqual([undefined, 'sketches of 2', undefined]);
});

test('a drag is followed in full where only quick layers lie over it, and drafted under a slow one', async () => {
  const { store, full, drafts } = await setUp(FAST);
  const stackOf = (height, radius) => ({
    ...recipeOf(1),
    layers: parseRecipe({
      version: 2,
      layers: [
        { type: 'noise', height },
        { type: 'smooth', radius },
      ],
    }).layers,
  });
  store.commit(stackOf(100, 10));
  await settle();
  await finish(full, SLOW + 2 * FAST, new Map([SLOW, FAST].entries()));
  store.drag(stackOf(100, 20));
  await settle();
  await finish(full, 2 * FAST, new Map([[1, FAST]]));
  expect([full.calls.length, drafts.calls.length]).toEqual([3, 0]);
  store.drag(stackOf(200, 20));
  await settle();
  expect([full.calls.length, drafts.calls.length]).toEqual([3, 1]);
});

test('a single edit is drafted only after a wait, and a late draft never covers the full result', async () => {
  const { clock, full, drafts, heard, edit } = await setUp(SLOW);
  await edit(2);
  await clock.advance(299);
  expect(seedsOf(drafts)).toEqual([]);
  await clock.advance(1);
  await finish(full);
  await finish(drafts);
  expect(heard.shown).toEqual([1, 2]);
});

test('slow stale work is told to stop, and its result is dropped', async () => {
  const { full, heard, edit } = await setUp(SLOW);
  await edit(2);
  await edit(3);
  expect(full.workers).toMatchObject([{ abandoned: 1 }]);
  await finish(full);
  await finish(full);
  expect(heard.shown).toEqual([1, 3]);
});

test('work that is stale before it is sent is never sent', async () => {
  const { full, edit } = await setUp(SLOW);
  await Promise.all([edit(2), edit(3)]);
  expect(seedsOf(full)).toEqual([1, 3]);
});

test('stale work that does not stop loses its worker', async () => {
  const { clock, full, heard, edit } = await setUp(SLOW);
  await edit(2);
  await edit(3);
  await clock.advance(1200);
  await finish(full);
  expect(full.workers).toMatchObject([{ terminated: true }, { terminated: false }]);
  expect(heard).toMatchObject({ shown: [1, 3], error: [] });
});

test('Cancel returns to the last terrain on the same worker, and Redo leads back', async () => {
  const { store, clock, feed, full, heard, edit } = await setUp(FAST);
  await edit(2);
  feed.cancel();
  await giveUp(full);
  await finish(full);
  await clock.advance(5000);
  expect([store.recipe.seed, store.canRedo, feed.state]).toEqual([1, true, 'ready']);
  expect(full.workers).toMatchObject([{ abandoned: 1, terminated: false }]);
  expect(heard).toMatchObject({ shown: [1, 1], error: [] });
});

test('cancelling the very first terrain opens the fallback', async () => {
  const { store, feed } = await setUp();
  feed.cancel();
  expect(store.recipe.seed).toBe(FALLBACK);
});

test('one crash goes unnoticed; a second is reported and takes the edit back', async () => {
  const { store, full, heard, edit } = await setUp(FAST);
  const crash = () => {
    full.workers.at(-1).crash(new Error('Crashed'));
    return settle();
  };
  await edit(2);
  await crash();
  await finish(full);
  expect(heard).toMatchObject({ shown: [1, 2], error: [] });
  await edit(3);
  await crash();
  await crash();
  expect(heard.error).toMatchObject([{ message: 'Crashed' }]);
  expect(store.recipe.seed).toBe(2);
});

test('the failure of a stale edit is not reported', async () => {
  const { store, full, heard, edit } = await setUp(FAST);
  await edit(2);
  await edit(3);
  await answer(full, { error: 'Too high', expected: true });
  await finish(full);
  expect(heard).toMatchObject({ shown: [1, 3], error: [] });
  expect(store.recipe.seed).toBe(3);
});

test('a failure in the middle of a drag is reported, and is taken back only if the drag ends there', async () => {
  const { store, full, heard, drag } = await setUp(FAST);
  const fail = () => answer(full, { error: 'Too steep', expected: true });
  await drag(2);
  await fail();
  expect([store.recipe.seed, heard.error.length]).toEqual([2, 1]);
  await drag(3);
  await finish(full);
  await drag(4);
  await fail();
  store.endDrag();
  await settle();
  await fail();
  expect(store.recipe.seed).toBe(3);
  store.undo();
  expect([store.recipe.seed, store.canUndo]).toEqual([1, false]);
});
