import type { PathPoint } from '../../terrain/paths.ts';
import type { RiverPoint } from './courses.ts';

/** A course from each spring, down to the mouth or to the larger river that it joins. */
export function coursesOf(points: RiverPoint[]): PathPoint[][] {
  const courses: PathPoint[][] = [];
  for (const end of points) {
    if (end.down?.up === end) continue;
    const course = end.down ? [{ ...pointOf(end), x: end.down.x, y: end.down.y, height: lowerOf(end, end.down) }] : [];
    for (let point: RiverPoint | undefined = end; point; point = point.up) course.push(pointOf(point));
    if (course.length > 1) courses.push(course.reverse());
  }
  return courses;
}

function pointOf({ x, y, level, radius, depth }: RiverPoint): PathPoint {
  return { x, y, height: level, width: 2 * radius, depth };
}

function lowerOf(one: RiverPoint, other: RiverPoint): number {
  return Math.min(one.level, other.level);
}
