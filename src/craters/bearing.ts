// A stand-in for the angle that needs no trigonometry: 0 east, 1 south, 2 west, 3 north and 4 east again.
// With e = x / (|x| + |y|), the bearing of a point is 1 − e to the south and 3 + e to the north.
import { length } from '../terrain/exact-math.ts';

export const FULL_CIRCLE = 4;

/** The unit vectors at `count` equal steps of bearing, and the first once more. */
export function compass(count: number): { east: number; south: number }[] {
  return Array.from({ length: count + 1 }, (_, step) => {
    const bearing = (FULL_CIRCLE * step) / count;
    const x = Math.abs(bearing - 2) - 1;
    const y = (1 - Math.abs(x)) * Math.sign(2 - bearing);
    return { east: x / length(x, y), south: y / length(x, y) };
  });
}
