import { layerOn } from '../layer-on.js';
import { simplexOctaves } from '../peers.js';

const run = (layer) => layerOn(undefined, layer);
const strikes = (power) => [{ x: 2048, y: 2048, power, rate: 10 }];

// Both strikes change every sample. The natural crater's rim touches the map's edges.
export default [
  {
    name: 'Classic strike over the whole map',
    run: run({ type: 'meteors', shape: 'classic', strikes: strikes(1000) }),
    peer: simplexOctaves,
    target: 10,
  },
  {
    name: 'Natural strike over the whole map',
    run: run({ type: 'meteors', strikes: strikes(82) }),
    peer: simplexOctaves,
    target: 10,
  },
];
