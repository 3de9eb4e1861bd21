import { clamp } from '../terrain/exact-math.ts';
import { type Grid, longerExtent } from '../terrain/heightfield.ts';

const TREE_METRES = 19;

/** The height of a palette's tree, as a share of the map's longer side. On a wide map it is larger than life. */
export function treeHeight(grid: Grid): number {
  return clamp(TREE_METRES / longerExtent(grid), 0.003, 0.06);
}
