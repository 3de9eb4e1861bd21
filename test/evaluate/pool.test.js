import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { LayerCache } from '../../src/evaluate/cache.ts';
import { evaluate, evaluateInSteps } from '../../src/evaluate/evaluate.ts';
import { applyToBand, BandPool, cutBand, pasteBands } from '../../src/evaluate/pool.ts';
import { definitionOf, layerTypes, VERSIONS } from '../../src/layers/index.ts';
import { parseLayer, parseRecipe } from '../../src/recipe/schema.ts';
import { between, roughField } from '../terrain/fields.js';

const bytesOf = ({ heights }) => Buffer.from(heights.buffer);
const share = between(0, 1);

const PARAMS = {
  hills: {
    count: fc.nat(30),
    shape: fc.constantFrom('bell', 'dome', 'peak'),
    valleys: share,
    island: fc.boolean(),
  },
  noise: {
    style: fc.constantFrom('fractal', 'fractal', 'ridged', 'billowed'),
    scale: between(50, 6000),
    octaves: fc.integer({ min: 1, max: 10 }),
    warp: fc.constantFrom(0, 0.3, 1),
    stretch: between(1, 5),
  },
  jitter: { max: fc.integer({ min: 1, max: 1000 }) },
  island: { radius: between(0.05, 1.5), irregularity: share },
  terrace: { thickness: between(5, 300), unevenness: share, waviness: share },
  ridge: {
    points: fc.uniqueArray(fc.record({ x: fc.nat(1000), y: fc.nat(1000), height: between(-300, 600) }), {
      minLength: 2,
      maxLength: 5,
      selector: ({ x }) => x,
    }),
    width: between(100, 2000),
    spurs: share,
  },
  landform: { kind: fc.constantFrom('mountain', 'hill', 'basin'), radius: between(20, 2000), turn: between(0, 360) },
};

// Noise is summed on halved grids from 65 samples a side, and twice over from 129.
const side = fc.oneof(
  fc.integer({ min: 2, max: 64 }),
  fc.integer({ min: 65, max: 128 }),
  fc.integer({ min: 129, max: 280 }),
);
const anyGrid = fc.record({ width: side, height: side, spacing: fc.constantFrom(1, 7.5, 30) });

const BANDED = VERSIONS.flatMap((version) =>
  layerTypes.filter((type) => definitionOf(type, version).inBands).map((type) => [type, version]),
);

test.each(BANDED)('%s of version %d gives the same bytes in any bands', (type, version) => {
  fc.assert(
    fc.property(anyGrid, fc.record(PARAMS[type]), fc.nat(), fc.array(fc.nat()), (grid, params, seed, cuts) => {
      const layer = parseLayer({ type, ...params }, 'layer', version);
      const [whole, land] = [0, 1].map(() => ({ ...roughField(grid), seaLevel: 30 }));
      applyToBand({ land: whole, layer, version, seed });
      const edges = [...new Set([0, grid.height, ...cuts.map((cut) => cut % grid.height)])].sort((a, b) => a - b);
      const bands = edges.slice(1).map((end, index) => {
        const rows = { top: edges[index], end };
        return { rows, heights: applyToBand(cutBand({ land, layer, version, seed }, rows)) };
      });
      pasteBands(land, bands);
      expect(bytesOf(land).equals(bytesOf(whole))).toBe(true);
    }),
    { numRuns: 60 },
  );
});

const large = parseRecipe({
  version: 1,
  size: [1500, 1001],
  layers: [
    { type: 'hills', count: 20, strength: 0.5 },
    { type: 'hills', seed: 1, count: 5, flattening: 1 },
    { type: 'noise', octaves: 3, mask: { min: 10 } },
    { type: 'jitter' },
  ],
});
const localWorker = () => ({ run: async (job) => applyToBand(structuredClone(job)), stop() {} });
const evaluateOn = (pool, recipe, options) => evaluateInSteps(recipe, { pool, ...options });

test.each([
  [1, 0],
  [3, 3],
  [64, 8],
])('%i cores start %i workers, and keep strength, mask, progress and cache', async (cores, workers) => {
  const [spawn, cache, heard] = [vi.fn(localWorker), new LayerCache(1e8), []];
  const pool = new BandPool(cores, spawn);
  const expected = bytesOf(evaluate(large));
  for (const _ of ['computed', 'cached']) {
    const terrain = await evaluateOn(pool, large, { cache, progress: (done) => heard.push(done) });
    expect(bytesOf(terrain).equals(expected)).toBe(true);
  }
  expect(spawn).toHaveBeenCalledTimes(workers);
  expect(heard.length).toBeGreaterThan(large.layers.length);
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
});

test('a small grid starts no worker', async () => {
  const spawn = vi.fn(localWorker);
  await evaluateOn(new BandPool(4, spawn), { ...large, size: 1025 });
  expect(spawn).not.toHaveBeenCalled();
});

test('a worker that dies fails the job, and the next job has new workers', async () => {
  const stop = vi.fn();
  const spawn = vi.fn(localWorker).mockReturnValueOnce({ run: () => Promise.reject(new Error('Crashed')), stop });
  const pool = new BandPool(2, spawn);
  await expect(evaluateOn(pool, large)).rejects.toThrow('Crashed');
  expect(bytesOf(await evaluateOn(pool, large)).equals(bytesOf(evaluate(large)))).toBe(true);
  expect(stop).toHaveBeenCalledOnce();
});
