import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { SIZE, simplexOctaves } from '../peers.js';
import { priorityFlood } from '../priority-flood.js';

const rough = { width: SIZE, height: SIZE, spacing: 8, heights: simplexOctaves.run().map((value) => 200 * value) };
const on = (base, layer) => () => evaluate({ version: 1, size: SIZE, layers: [layer] }, { base });
const heap = { name: 'Priority-Flood on a binary heap', run: () => priorityFlood(rough) };
const sources = Array.from({ length: 1000 }, (_, k) => ({ x: 100 * (k % 40), y: 4 * k, volume: 20_000 }));

export default [
  {
    name: 'Flood of the whole map',
    run: on(undefined, { type: 'flood', sources: [{ x: 1000, y: 2048 }] }),
    peer: simplexOctaves,
    target: 10,
  },
  { name: 'Lakes in every basin', run: on(rough, { type: 'lakes' }), peer: heap, target: 1.5 },
  { name: '1,000 pours', run: on(rough, { type: 'pour', sources }), peer: heap, target: 1 },
];
