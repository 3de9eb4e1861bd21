import { length } from '../terrain/exact-math.ts';
import type { Path } from '../terrain/paths.ts';

export interface RoadLine {
  /** The x, y and height of each point, for each piece of the road but its images. */
  pieces: Float32Array[];
  /** In metres. */
  length: number;
  steepest: number;
}

export function roadLinesOf(paths: readonly Path[] = []): RoadLine[] {
  const roads = new Map<string, RoadLine>();
  for (const { name, type, points, isImage } of paths) {
    if (type !== 'road' || isImage) continue;
    const road = roads.get(name) ?? { pieces: [], length: 0, steepest: 0 };
    roads.set(name, road);
    road.pieces.push(Float32Array.from(points.flatMap(({ x, y, height }) => [x, y, height])));
    for (let k = 1; k < points.length; k++) {
      const run = length(points[k].x - points[k - 1].x, points[k].y - points[k - 1].y);
      road.length += run;
      // The edge of a map that wraps can cut a stretch so short that rounding decides its slope.
      if (run > 1e-6) road.steepest = Math.max(road.steepest, Math.abs(points[k].height - points[k - 1].height) / run);
    }
  }
  return [...roads.values()];
}
