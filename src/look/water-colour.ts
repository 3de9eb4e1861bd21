import { clamp } from '../terrain/exact-math.ts';
import type { Range } from '../terrain/heightfield.ts';

/**
 * How fast water clouds over, per metre of depth. It follows the relief, so that a pond and an ocean both show their
 * shallows.
 */
export function murkOf({ ceiling, range }: { ceiling: number; range: Range }): number {
  return 1 / clamp((ceiling - range.min) * 0.035, 1e-3, 30);
}
