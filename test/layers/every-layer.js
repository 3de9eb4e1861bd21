import { layerTypes } from '../../src/layers/index.ts';

const LIGHTER = {
  hills: { count: 40 },
  deposition: { particles: 20_000 },
  faults: { count: 100 },
  bombardment: { count: 30 },
  remap: { min: -100, max: 700 },
};

/** A recipe of the newest version with one layer of each type. */
export function everyLayer(size) {
  return { version: 2, size, seaLevel: 0, layers: layerTypes.map((type) => ({ type, ...LIGHTER[type] })) };
}
