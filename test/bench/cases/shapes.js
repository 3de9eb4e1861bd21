import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { layerOn } from '../layer-on.js';
import { SIZE, simplexOctaves } from '../peers.js';

const hills = evaluate({ version: 2, size: SIZE, layers: [{ type: 'noise', height: 400 }] });
const lineOf = (count, rest) =>
  Array.from({ length: count }, (_, k) => {
    const t = k / (count - 1);
    return { x: 200 + 3600 * t, y: 2000 + 900 * Math.sin(7 * t), ...rest };
  });
const ridgeOf = (count) => layerOn(undefined, { type: 'ridge', points: lineOf(count, { height: 500 }), width: 1200 });
const streamOf = (count) => layerOn(hills, { type: 'stream', points: lineOf(count) });
const inPeers = (name, run, target) => ({ name: `Shapes: ${name}`, run, peer: simplexOctaves, target });
/** Ten times the points may take twelve times as long. */
const growthOf = (name, workOf, count) => ({
  name: `Shapes: ${name} of ${count} points`,
  run: workOf(count),
  peer: { name: `${count / 10} points`, run: workOf(count / 10) },
  target: 1 / 12,
});

export default [
  inPeers('a ridge across the map', ridgeOf(5), 6),
  inPeers('a volcano', layerOn(undefined, { type: 'landform', kind: 'volcano' }), 16),
  inPeers('a stream through hills', streamOf(5), 3),
  ...[100, 2000].flatMap((count) => [growthOf('a ridge', ridgeOf, count), growthOf('a stream', streamOf, count)]),
];
