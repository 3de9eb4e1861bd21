import type { Land } from '../../terrain/land.ts';
import { beside, lakesOf, UNEVEN } from '../bodies.ts';
import { pouredDepths } from '../pour.ts';

/**
 * Depths of standing water once each lake whose bed or shore differs from `fitted` has been poured again where it lay.
 * The other lakes count as `ground`, so they keep their samples unless that water comes to rest on them.
 */
export function repourLakes(land: Land, fitted: Float32Array, ground: Float32Array): Float32Array {
  const { width, heights, standing = new Float32Array(heights.length) } = land;
  const isMoved = (i: number): boolean => heights[i] !== fitted[i];
  const isDisturbed = (i: number): boolean => {
    for (let side = 0; side < 4; side++) if (isMoved(beside(i, side, width))) return true;
    return isMoved(i);
  };
  const [kept, surface] = [standing.slice(), ground.slice()];
  let loose: Float32Array | undefined;
  for (const lake of lakesOf(land, standing)) {
    if (lake.some(isDisturbed)) {
      loose ??= new Float32Array(heights.length);
      for (const i of lake) {
        // A puddle in a river's bed is part of the river.
        if (ground[i] === heights[i]) loose[i] = standing[i];
        kept[i] = 0;
      }
    } else for (const i of lake) surface[i] = Math.max(surface[i], heights[i] + standing[i]);
  }
  if (!loose) return standing;
  const poured = pouredDepths({ ...land, heights: surface, standing: loose }, []);
  for (let i = 0; i < kept.length; i++) {
    // A kept lake's surface is uneven by the rounding of its depths, and water that crosses it does not count for that.
    if (poured[i] > (kept[i] > 0 ? UNEVEN : 0)) kept[i] = surface[i] - heights[i] + poured[i];
  }
  return kept;
}
