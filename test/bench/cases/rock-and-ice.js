import { layerOn } from '../layer-on.js';
import { simplexOctaves } from '../peers.js';

const mountains = layerOn(layerOn(undefined, { type: 'noise', height: 700, scale: 3000 })(), { type: 'erosion' })();

export default [
  { name: 'Glacier', run: layerOn(mountains, { type: 'glacier' }), peer: simplexOctaves, target: 1 },
  { name: 'Rock', run: layerOn(mountains, { type: 'rock' }), peer: simplexOctaves, target: 1 },
  { name: 'Detail', run: layerOn(mountains, { type: 'detail' }), peer: simplexOctaves, target: 1.5 },
];
