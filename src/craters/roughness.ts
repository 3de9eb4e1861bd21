import { hashUnit } from '../terrain/random.ts';

/** The pattern repeats after this many units. */
export const PERIOD = 128;

const ROW = PERIOD + 1;
const lattice = Float32Array.from(
  { length: ROW * ROW },
  (_, i) => 2 * hashUnit((i % ROW) % PERIOD, Math.floor(i / ROW) % PERIOD) - 1,
);

/** Smooth noise from −1 to 1 with bumps about a unit wide, for x and y of 0 or more. Each crater reads its own part. */
export function roughness(x: number, y: number): number {
  const column = x | 0;
  const row = y | 0;
  const u = x - column;
  const v = y - row;
  const across = u * u * (3 - 2 * u);
  const i = (row & (PERIOD - 1)) * ROW + (column & (PERIOD - 1));
  const north = lattice[i] + (lattice[i + 1] - lattice[i]) * across;
  const south = lattice[i + ROW] + (lattice[i + ROW + 1] - lattice[i + ROW]) * across;
  return north + (south - north) * v * v * (3 - 2 * v);
}

/** Samples along a side of the hummocks, and how many of them span a crater's radius. */
export const HUMMOCKS_SIDE = 512;
export const HUMMOCKS_PER_RADIUS = 72;

let hummocks: Float32Array | undefined;

/** A patch of small relief, from about −1 to 1, that is wider than a crater's ejecta. It is made on first use. */
export function hummockPatch(): Float32Array {
  if (hummocks) return hummocks;
  hummocks = new Float32Array(HUMMOCKS_SIDE * HUMMOCKS_SIDE);
  for (let i = 0; i < hummocks.length; i++) {
    const x = (i % HUMMOCKS_SIDE) / HUMMOCKS_PER_RADIUS;
    const y = Math.floor(i / HUMMOCKS_SIDE) / HUMMOCKS_PER_RADIUS;
    // Each octave is turned, so that the lattice does not show.
    const coarse = roughness(7 * x + 3 * y, PERIOD + 7 * y - 3 * x);
    hummocks[i] = 0.8 * coarse + 0.35 * roughness(PERIOD + 15 * x - 8 * y, 15 * y + 8 * x);
  }
  return hummocks;
}
