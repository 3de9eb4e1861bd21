import { applyLayer, evaluate } from '../../../src/recipe/evaluate.ts';
import { parseLayer } from '../../../src/recipe/schema.ts';
import { copyLand } from '../../../src/terrain/land.ts';
import { SIZE, simplexOctaves } from '../peers.js';

const mountains = evaluate({ version: 1, size: SIZE, layers: [{ type: 'noise', height: 900 }] });
const run = (layer) => () => applyLayer(copyLand(mountains), parseLayer(layer, 'layer'), 1);

export default [
  { name: 'Erosion', run: run({ type: 'erosion' }), peer: simplexOctaves, target: 1 / 1.75 },
  { name: 'Thermal erosion', run: run({ type: 'thermal' }), peer: simplexOctaves, target: 1 },
];
