// The unevenness of banks and bars, as a function of position.
import { smoothstep } from '../../terrain/exact-math.ts';
import { hashUnit } from '../../terrain/random.ts';

const SIDE = 64;
const LATTICE = Float32Array.from({ length: SIDE * SIDE }, (_, i) => 2 * hashUnit(0x5eed, i) - 1);

/** From about −1 to 1. */
export type Roughness = (x: number, y: number) => number;

/** Has lumps of `scale` metres and smaller, down to what samples `spacing` apart can show. */
export function roughnessOf(scale: number, octaves: number, spacing: number, seed: number): Roughness {
  const weights: number[] = [];
  for (let size = scale, weight = 0.75; size > spacing && weights.length < octaves; size /= 2.5, weight *= 0.55) {
    weights.push(weight * smoothstep(spacing, 2 * spacing, size));
  }
  if (weights.length === 0) return () => 0;
  const shift = SIDE * hashUnit(seed, 0);
  return (x, y) => {
    let u = x / scale + shift;
    let v = y / scale;
    let sum = 0;
    for (let octave = 0; octave < weights.length; octave++) {
      // Each octave is turned, so that none follows the grid.
      const turned = 0.88 * u - 0.475 * v;
      v = 0.475 * u + 0.88 * v;
      sum += weights[octave] * latticeAt(turned, v);
      u = 2.5 * turned;
      v *= 2.5;
    }
    return sum;
  };
}

function latticeAt(u: number, v: number): number {
  const column = Math.floor(u);
  const row = Math.floor(v);
  const s = (u - column) * (u - column) * (3 - 2 * (u - column));
  const t = (v - row) * (v - row) * (3 - 2 * (v - row));
  const west = column & (SIDE - 1);
  const east = (column + 1) & (SIDE - 1);
  const north = (row & (SIDE - 1)) * SIDE;
  const south = ((row + 1) & (SIDE - 1)) * SIDE;
  const above = LATTICE[north + west] + (LATTICE[north + east] - LATTICE[north + west]) * s;
  const below = LATTICE[south + west] + (LATTICE[south + east] - LATTICE[south + west]) * s;
  return above + (below - above) * t;
}
