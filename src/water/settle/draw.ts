// Turns rerouted courses into points, and lays the water of their new stretches on the ground.
import type { Land } from '../../terrain/land.ts';
import type { PathPoint } from '../../terrain/paths.ts';
import { stillLevel } from '../depth.ts';
import { depthOnGround, FILM, underStretch } from '../ribbon.ts';

/** A place that a river passes. */
export interface Station {
  point: PathPoint;
  sample: number;
  /** The course that came here first. */
  course: Station[];
  /** Set when it is not in an old bed that still carries water. */
  isNew: boolean;
  down?: Station;
}

/** Adds the new stretches to the land's `running`, in place. A course comes after the one that it joins. */
export function drawCourses(land: Land, before: Land, courses: Station[][]): PathPoint[][] {
  for (const course of courses) {
    for (let round = 0; round < 2; round++) smooth(course);
  }
  for (const course of courses.toReversed()) descend(land, before, course);
  return courses.map((course) => {
    for (let k = 1; k < course.length; k++) {
      if (course[k - 1].isNew || course[k].isNew) wet(land, course[k - 1], course[k]);
    }
    // A tributary's last point is on the river that it joins, with its own size.
    const points = course.map(({ point }) => point);
    const [last, mouth] = points.slice(-2);
    if (mouth && course[course.length - 1].course !== course) {
      const isOnIt = !course[course.length - 2].isNew && last.x === mouth.x && last.y === mouth.y;
      const height = Math.min(mouth.height, last.height);
      points.splice(-1, 1, ...(isOnIt ? [] : [{ ...last, x: mouth.x, y: mouth.y, height }]));
    }
    return points;
  });
}

/** Eases new stations off the grid. */
function smooth(course: Station[]): void {
  for (let k = 1; k < course.length - 1; k++) {
    if (!course[k].isNew) continue;
    const [up, { point }, down] = [course[k - 1].point, course[k], course[k + 1].point];
    course[k].point = { ...point, x: (up.x + 2 * point.x + down.x) / 4, y: (up.y + 2 * point.y + down.y) / 4 };
  }
}

/** Puts stations on the lakes that have come to cover them, and keeps the surface from rising where it is new. */
function descend(land: Land, before: Land, course: Station[]): void {
  let backwater = -Infinity;
  for (const station of course.toReversed()) {
    if (station.course !== course) continue;
    const still = stillLevel(land, station.sample);
    if (still > -Infinity && (station.isNew || still !== stillLevel(before, station.sample))) {
      station.point = { ...station.point, height: still };
      backwater = still;
    } else if (station.point.height < backwater) station.point = { ...station.point, height: backwater };
  }
  let hasMoved = false;
  for (let k = 1; k < course.length && course[k].course === course; k++) {
    const [up, station] = [course[k - 1], course[k]];
    hasMoved ||= up.isNew || station.isNew || land.heights[station.sample] !== before.heights[station.sample];
    if (hasMoved && station.point.height > up.point.height)
      station.point = { ...station.point, height: up.point.height };
  }
}

function wet(land: Land, from: Station, to: Station): void {
  const { heights, running, riverRoom } = land;
  if (!running) return;
  const isOpen = (i: number): boolean => stillLevel(land, i) === -Infinity && riverRoom?.[i] !== 0;
  // Smoothing may have drawn the course aside, and the way that falls must stay wet.
  for (const { sample, point } of [from, to]) {
    if (isOpen(sample)) running[sample] ||= Math.min(FILM, point.depth);
  }
  underStretch(land, from.point, to.point, (i, near, level) => {
    if (!isOpen(i)) return;
    running[i] = Math.max(running[i], depthOnGround(from.point.depth, near, level - heights[i]));
  });
}
