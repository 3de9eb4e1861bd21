import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { SIZE, simplexOctaves } from '../peers.js';

// Half the map, as the peer's broadest octave is. All eight octaves are then coarse enough to be computed in full.
function noise(options) {
  const layers = [{ type: 'noise', octaves: 8, scale: 2048, ...options }];
  const [runV1, run] = [1, 2].map((version) => () => evaluate({ version, size: SIZE, layers }));
  return { run, runV1 };
}

export default [
  { name: '8 octaves of noise', ...noise(), peer: simplexOctaves, target: 1 / 0.08 },
  {
    name: '8 octaves of ridged noise, warped',
    ...noise({ style: 'ridged', warp: 0.5 }),
    peer: simplexOctaves,
    target: 1 / 0.17,
  },
];
