// A road's line as seen from above. It is the same at every size.
import { clamp, length } from '../terrain/exact-math.ts';
import { extentOf, type Grid, longerExtent } from '../terrain/heightfield.ts';
import { between, distanceBetween, evenly, type Point } from './polyline.ts';

/** Metres between the stations of a road. */
export function stationStep(map: Grid, width: number): number {
  const extent = longerExtent(map);
  return clamp(width / 2, extent / 2000, extent / 400);
}

/** Stations along a smooth curve through `points`, which stays on the map. */
export function curveThrough(points: readonly Point[], map: Grid, step: number): Point[] {
  const extent = extentOf(map);
  const tangents = points.map((point, k) => {
    const before = directionOf(points[k - 1] ?? point, point);
    const after = directionOf(point, points[k + 1] ?? point);
    return directionOf({ x: -before.x, y: -before.y }, after);
  });
  const chords = points.slice(1).map((point, k) => distanceBetween(points[k], point));
  const curve = chords.flatMap((chord, k) => {
    // A short neighbour shortens the tangent, so that a long stretch does not swing wide of a tight corner.
    const leaving = Math.min(chord, 2 * (chords[k - 1] ?? chord));
    const arriving = Math.min(chord, 2 * (chords[k + 1] ?? chord));
    const count = Math.ceil((2 * chord) / step);
    return Array.from({ length: count }, (_, n) => {
      const t = n / count;
      const along = (axis: 'x' | 'y'): number =>
        points[k][axis] +
        (points[k + 1][axis] - points[k][axis]) * t * t * (3 - 2 * t) +
        t * (1 - t) * (leaving * tangents[k][axis] * (1 - t) - arriving * tangents[k + 1][axis] * t);
      return { x: clamp(along('x'), 0, extent.x), y: clamp(along('y'), 0, extent.y) };
    });
  });
  return evenly([...curve, points[points.length - 1]], step);
}

/** Smooths a line of even stations over about a third of `radius`, which takes the kinks out of bends of that size. */
export function easeBends(line: Point[], radius: number): Point[] {
  const step = distanceBetween(line[0], line[1]);
  const reach = radius / 3 / step;
  let eased = line;
  for (let round = 0; round < Math.min(2 * reach * reach, line.length); round++) {
    eased = eased.map((point, k, all) =>
      k % (all.length - 1) ? between(point, between(all[k - 1], all[k + 1], 0.5), 0.5) : point,
    );
  }
  return eased;
}

function directionOf(from: Point, to: Point): Point {
  const distance = length(to.x - from.x, to.y - from.y) || 1;
  return { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
}
