import type { Heightfield } from '../terrain/heightfield.ts';
import { raiseCones } from './cones.ts';

/**
 * The depth of the aprons under ground that is steeper than `fall` a cell. Each reaches up the share `reach` of the
 * height by which the ground stands over that slope. With a `sign` of −1 the land is seen upside down, and the result
 * is the depth that breaks off the brows.
 */
export function apronDepths(field: Heightfield, reach: Float32Array, fall: number, sign: 1 | -1): Float32Array {
  const { heights } = field;
  const cones = new Float32Array(heights.length);
  for (let i = 0; i < cones.length; i++) cones[i] = -sign * heights[i];
  raiseCones(field, cones, fall);
  for (let i = 0; i < cones.length; i++) cones[i] = (sign * heights[i] + cones[i]) * reach[i] - cones[i];
  raiseCones(field, cones, fall);
  for (let i = 0; i < cones.length; i++) cones[i] = Math.max(0, cones[i] - sign * heights[i]);
  return cones;
}
