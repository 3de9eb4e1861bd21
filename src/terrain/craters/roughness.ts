import { hashUnit } from '../random.ts';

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
