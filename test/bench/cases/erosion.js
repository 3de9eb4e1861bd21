import { inBothVersions, layerOn } from '../layer-on.js';
import { simplexOctaves } from '../peers.js';

const mountains = layerOn(undefined, { type: 'noise', height: 900 })();

export default [
  { name: 'Erosion', ...inBothVersions(mountains, { type: 'erosion' }), peer: simplexOctaves, target: 1 / 0.8 },
  { name: 'Thermal erosion', run: layerOn(mountains, { type: 'thermal' }), peer: simplexOctaves, target: 1 },
];
