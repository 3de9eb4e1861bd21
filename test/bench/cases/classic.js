import { particleDeposition, randomFaults, randomHills } from '../../../src/evaluate/single-layer.ts';
import { createHeightfield } from '../../../src/terrain/heightfield.ts';
import { SIZE, threeTerrain } from '../peers.js';

const CELL = 8;
const flat = () => createHeightfield(SIZE, SIZE, CELL);

// The counts and radii are those that the peer derives from its options.
export default [
  {
    name: '1,811 faults',
    run: () => randomFaults(flat(), { count: 1811, smoothing: 1.5 * CELL }),
    peer: threeTerrain('Fault'),
    target: 150,
  },
  {
    name: '250 hills',
    run: () => randomHills(flat(), { count: 250, minRadius: 20.48 * CELL, maxRadius: 102.4 * CELL }),
    peer: threeTerrain('Hill'),
    target: 6,
  },
  {
    name: '543,000 particles',
    run: () => particleDeposition(flat(), { particles: 543_000 }),
    peer: threeTerrain('Particles'),
    target: 4,
  },
];
