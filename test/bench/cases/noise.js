import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { SIZE, simplexOctaves } from '../peers.js';

// Half the map, as the peer's broadest octave is. All eight octaves are then coarse enough to be computed in full.
const noise = (options) => () =>
  evaluate({ version: 2, size: SIZE, layers: [{ type: 'noise', octaves: 8, scale: 2048, ...options }] });

export default [
  { name: '8 octaves of noise', run: noise(), peer: simplexOctaves, target: 1 / 0.08 },
  {
    name: '8 octaves of ridged noise, warped',
    run: noise({ style: 'ridged', warp: 0.5 }),
    peer: simplexOctaves,
    target: 1 / 0.17,
  },
];
