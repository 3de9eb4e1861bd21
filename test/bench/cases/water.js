import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { inBothVersions } from '../layer-on.js';
import { SIZE, simplexOctaves } from '../peers.js';
import { priorityFlood } from '../priority-flood.js';

const rough = { width: SIZE, height: SIZE, spacing: 8, heights: simplexOctaves.run().map((value) => 200 * value) };
const on = (base, layer) => () => evaluate({ version: 2, size: SIZE, layers: [layer] }, { base });
const heap = { name: 'Priority-Flood on a binary heap', run: () => priorityFlood(rough) };
const sources = Array.from({ length: 1000 }, (_, k) => ({ x: 100 * (k % 40), y: 4 * k, volume: 20_000 }));
const stackOf = (length, pairOf) => () =>
  evaluate({
    version: 2,
    size: 129,
    layers: [{ type: 'noise' }, ...Array.from({ length }, (_, k) => pairOf(k)).flat()],
  });
/** Ten times the layers may take twelve times as long. */
const growthOf = (name, count, pairOf) => ({
  name: `${count} pairs of ${name}`,
  run: stackOf(count, pairOf),
  peer: { name: `${count / 10} pairs`, run: stackOf(count / 10, pairOf) },
  target: 1 / 12,
});
const placeOf = (k) => ({ x: (997 * k) % 4096, y: (1571 * k) % 4096 });

export default [
  {
    name: 'Flood of the whole map',
    run: on(undefined, { type: 'flood', sources: [{ x: 1000, y: 2048 }] }),
    peer: simplexOctaves,
    target: 10,
  },
  { name: 'Lakes in every basin', run: on(rough, { type: 'lakes' }), peer: heap, target: 1.5 },
  { name: 'Lakes, in peers', ...inBothVersions(rough, { type: 'lakes' }), peer: simplexOctaves, target: 1 / 0.15 },
  growthOf('rivers, smooth', 100, () => [{ type: 'rivers' }, { type: 'smooth' }]),
  growthOf('flood, meteors', 300, (k) => [
    { type: 'flood', sources: [placeOf(k)] },
    { type: 'meteors', strikes: [placeOf(k + 500)] },
  ]),
  { name: '1,000 pours', run: on(rough, { type: 'pour', sources }), peer: heap, target: 1 },
];
