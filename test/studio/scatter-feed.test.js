import { expect, test } from 'vitest';
import { WorkerClient } from '../../src/jobs/worker-client.ts';
import { parseRecipe } from '../../src/recipe/schema.ts';
import { Store } from '../../src/studio/state/store.ts';
import { ScatterFeed } from '../../src/studio/work/scatter-feed.ts';
import { TerrainFeed } from '../../src/studio/work/terrain-feed.ts';
import { manualClock, settle } from '../jobs/fakes.js';

const recipeOf = (seed) => parseRecipe({ version: 2, size: 65, seed });

/** Its worker computes at once, and plants when the test answers. */
async function setUp() {
  const [store, clock, asked, heard] = [new Store(recipeOf(1)), manualClock(), [], []];
  const api = {
    compute: async () => ({ value: { milliseconds: 1, layerMs: new Map() } }),
    plant: ({ seed }) => new Promise((answer) => asked.push({ seed, answer })),
    abandon: () => asked.at(-1)?.answer({ value: undefined }),
  };
  const connect = () => ({ api, terminate() {} });
  const createClient = (_, options) => new WorkerClient(connect, options);
  const feed = new TerrainFeed(store, { clock, createClient, sourcesOf: async () => ({}) });
  const scatter = new ScatterFeed(store, feed, clock);
  scatter.subscribe(({ seed, error }) => heard.push(error?.message ?? seed));
  feed.start();
  scatter.start();
  await settle();
  const answer = (outcome = { value: { seed: asked.at(-1).seed } }) => {
    asked.at(-1).answer(outcome);
    return settle();
  };
  return { store, clock, feed, scatter, heard, answer, seeds: () => asked.map(({ seed }) => seed) };
}

test('the ground is ready before its scatter, and an edit drops the placing that is under way', async () => {
  const { store, feed, scatter, heard, answer, seeds } = await setUp();
  expect([feed.state, scatter.isPending]).toEqual(['ready', true]);
  store.commit(recipeOf(2));
  await settle();
  await answer();
  expect([seeds(), heard, scatter.isPending]).toEqual([[1, 2], [2], false]);
});

test('nothing is placed in a drag until the hand rests or lets go', async () => {
  const { store, clock, answer, seeds } = await setUp();
  await answer();
  for (const seed of [2, 3, 4]) {
    store.drag(recipeOf(seed));
    await settle();
    await clock.advance(139);
  }
  expect(seeds()).toEqual([1]);
  await clock.advance(1);
  await answer();
  store.drag(recipeOf(5));
  await settle();
  store.endDrag();
  await settle();
  expect(seeds()).toEqual([1, 4, 5]);
});

test('a scatter that is refused is reported, and the recipe stays', async () => {
  const { store, scatter, heard, answer } = await setUp();
  await answer({ error: 'Too many', expected: true });
  expect([heard, store.recipe.seed, scatter.latest.planting.trees.length]).toEqual([['Too many'], 1, 0]);
});
