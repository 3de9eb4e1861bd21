import { type Heightfield, indexAt, valueAt } from '../terrain/heightfield.ts';
import type { Path, PathPoint } from '../terrain/paths.ts';

/** What is left of a path that was cut into `ground`, where each sample keeps a share of the change. */
export function blendPath(path: Path, ground: Heightfield, shareAt: (sample: number) => number): Path[] {
  const pieces: PathPoint[][] = [[]];
  for (const point of path.points) {
    const share = shareAt(indexAt(ground, point.x, point.y));
    if (share === 0) pieces.push([]);
    else {
      const uncut = valueAt(ground, ground.heights, point.x, point.y);
      const blended = { ...point, height: uncut + share * (point.height - uncut), depth: share * point.depth };
      pieces[pieces.length - 1].push(share === 1 ? point : blended);
    }
  }
  return pieces.filter((points) => points.length > 1).map((points) => ({ ...path, points }));
}
