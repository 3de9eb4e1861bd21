import { layerOn } from '../layer-on.js';
import { simplexOctaves } from '../peers.js';

const hills = layerOn(undefined, { type: 'noise' })();
const island = layerOn(layerOn(hills, { type: 'remap', min: 30, max: 400 })(), { type: 'island' })();

export default [
  { name: 'Island', run: layerOn(hills, { type: 'island' }), peer: simplexOctaves, target: 10 },
  { name: 'Coast', run: layerOn(island, { type: 'coast' }, { seaLevel: 0 }), peer: simplexOctaves, target: 4 },
  { name: 'Dunes', run: layerOn(undefined, { type: 'dunes' }), peer: simplexOctaves, target: 4 },
];
