import type { Land } from '../../terrain/land.ts';
import type { Roughness } from './roughness.ts';

/** The land while rivers are cut into it. */
export interface Site {
  land: Land;
  /** The heights before this stage. Cuts are measured from them and the deepest is kept, so their order does not matter. */
  ground: Float32Array;
  running: Float32Array;
  sediment?: Float32Array;
  /** Lumps about as wide as a river. */
  roughness: Roughness;
  /** Boulders and slumps, which only a fine grid shows. */
  grit: Roughness;
}

/** The share of a bank's height at a share of its run: a straight face with a rounded shoulder. */
export function bankShape(share: number): number {
  if (share <= 0) return 0;
  return share >= 1 ? 1 : share * (1.3 + share * (0.15 - 0.45 * share));
}
