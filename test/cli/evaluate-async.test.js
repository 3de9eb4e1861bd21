// The library's threads are files of the build, so these tests take the library from there.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { getEventListeners } from 'node:events';
import { expect, test } from 'vitest';
import {
  createHeightfield,
  evaluate,
  evaluateAsync,
  InputError,
  importedRecipe,
  materialsOf,
  presets,
} from '../../dist/node/node.js';
import { root } from './command.js';

const SMALL = { version: 2, size: 33, layers: [{ type: 'hills' }] };
const SLOW = { ...presets['high-alps'], size: 2049 };
/** Large enough to be shared out. */
const LARGE = { version: 2, size: 1281, layers: [{ type: 'noise', name: 'plain' }, { type: 'terrace' }] };

const digest = (terrain) =>
  JSON.stringify(terrain, (_, value) =>
    ArrayBuffer.isView(value) ? createHash('sha1').update(value).digest('hex') : value,
  );

test('many calls at once each give the whole terrain that evaluate gives', async () => {
  const recipes = [
    { ...presets['valley-town'], size: 65 },
    { ...presets.classic, size: 33 },
    ...Array.from({ length: 10 }, (_, seed) => ({ ...SMALL, seed, wrap: seed > 7 })),
  ];
  const terrains = await Promise.all(recipes.map((recipe) => evaluateAsync(recipe)));
  expect(terrains.map(digest)).toEqual(recipes.map((recipe) => digest(evaluate(recipe))));
});

test('a large terrain has the same bytes, and its progress rises to 1', async () => {
  const heard = [];
  const { signal } = new AbortController();
  const terrain = await evaluateAsync(LARGE, { signal, progress: (done, label) => heard.push({ done, label }) });
  expect(digest(terrain)).toBe(digest(evaluate(LARGE)));
  const shares = heard.map(({ done }) => done);
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  expect(new Set(heard.map(({ label }) => label))).toEqual(new Set(['plain', 'terrace']));
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test('a base is taken as it is at the call, and sources stay whole', async () => {
  const base = createHeightfield(20, 12, 30);
  base.heights.fill(5);
  const expected = digest(evaluate(SMALL, { base }));
  const pending = evaluateAsync(SMALL, { base });
  base.heights.fill(9);
  expect(digest(await pending)).toBe(expected);

  const { recipe, sources } = importedRecipe(evaluate(SMALL), 'hills.r32');
  expect(digest(await evaluateAsync(recipe, { sources }))).toBe(digest(evaluate(recipe, { sources })));
});

test("a program's own layers work, and the terrain remembers them", async () => {
  const layerTypes = { lift: { apply: ({ heights }) => void heights.fill(70, 0, 200) } };
  for (const { layers, ...rest } of [SMALL, LARGE]) {
    const recipe = { ...rest, layers: [...layers, { type: 'lift' }] };
    const terrain = await evaluateAsync(recipe, { layerTypes });
    expect(digest(terrain)).toBe(digest(evaluate(recipe, { layerTypes })));
    if (rest.size === SMALL.size) expect(materialsOf(terrain, recipe)).toHaveProperty('rock');
  }
  const recipe = { ...SLOW, size: 513, layers: [{ type: 'lift' }, ...SLOW.layers] };
  const stopped = evaluateAsync(recipe, { layerTypes, signal: AbortSignal.timeout(1) });
  await expect(stopped).rejects.toHaveProperty('name', 'TimeoutError');
});

test('an abort rejects with its reason, before, in the queue or at work, and spares other calls', async () => {
  await expect(evaluateAsync(SMALL, { signal: AbortSignal.abort('early') })).rejects.toBe('early');
  const stop = new AbortController();
  let heard = 0;
  const progress = () => {
    heard++;
    stop.abort('enough');
  };
  const stopped = Array.from({ length: 10 }, () => evaluateAsync(SLOW, { signal: stop.signal, progress }));
  const spared = evaluateAsync(SMALL);
  expect(await Promise.allSettled(stopped)).toEqual(stopped.map(() => ({ status: 'rejected', reason: 'enough' })));
  expect(digest(await spared)).toBe(digest(evaluate(SMALL)));
  expect(heard).toBe(1);
});

test.each([
  [{ version: 2, layers: [{ type: 'hils' }] }, {}, /hills/],
  [importedRecipe(createHeightfield(9, 9, 1), 'lost.png').recipe, {}, /imports "lost.png"/],
  [SMALL, { signal: new AbortController() }, /signal must be an AbortSignal/],
  [SMALL, { progress: true }, /progress must be a function/],
])('bad input %# rejects with an InputError', async (recipe, options, message) => {
  const error = await evaluateAsync(recipe, options).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test("an error in the program's progress ends the work", async () => {
  const progress = () => {
    throw new RangeError('mine');
  };
  await expect(evaluateAsync(SLOW, { progress })).rejects.toThrow(RangeError);
});

test('a process waits for its terrains, and then ends by itself', () => {
  const program = `
    import { evaluateAsync } from 'meteor-garden';
    // The timer that ends idle workers never fires, so they cannot be what the process waits for.
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (run) => setTimeout(run, 1e6);
    await evaluateAsync(${JSON.stringify(SLOW)}, { signal: AbortSignal.timeout(100) }).catch(() => {});
    for (const recipe of ${JSON.stringify([SMALL, LARGE])}) console.log((await evaluateAsync(recipe)).width);`;
  const options = { cwd: root, encoding: 'utf8', timeout: 50_000 };
  const result = spawnSync(process.execPath, ['--input-type=module', '-e', program], options);
  expect(result).toMatchObject({ status: 0, stdout: '33\n1281\n', stderr: '' });
});
