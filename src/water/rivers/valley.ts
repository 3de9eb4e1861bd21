// Fits a course to the valley's floor. Every step is continuous in the heights, so the course is alike at every size.
import { length, lerp, smoothstep } from '../../terrain/exact-math.ts';
import { type Heightfield, valueAt } from '../../terrain/heightfield.ts';
import type { Course, River } from './course.ts';
import { distancesAlong, type Line, smoothed, smoothedLine, tangentsOf } from './line.ts';

/** Slides each point sideways, by up to `reach` metres, towards the lowest ground. */
export function settled(ground: Heightfield, line: Line, reach: number, radius: number): Line {
  const tangents = tangentsOf(smoothedLine(line, 2));
  const section = new Float64Array(7);
  const last = line.x.length - 1;
  const wanted = line.x.map((x, i) => {
    if (i === last) return 0;
    let lowest = Infinity;
    for (let k = 0; k < 7; k++) {
      const offset = (reach * (k - 3)) / 3;
      const height = valueAt(ground, ground.heights, x - tangents.y[i] * offset, line.y[i] + tangents.x[i] * offset);
      section[k] = height / reach + 0.004 * (k - 3) * (k - 3);
      lowest = Math.min(lowest, section[k]);
    }
    let total = 0;
    let moment = 0;
    for (let k = 0; k < 7; k++) {
      const rise = 1 + (section[k] - lowest) / 0.12;
      const weight = 1 / (rise * rise * rise * rise);
      total += weight;
      moment += weight * (k - 3);
    }
    return (reach * moment) / (3 * total);
  });
  const offsets = smoothed(wanted, radius);
  const x = line.x.map((value, i) => value - tangents.y[i] * offsets[i]);
  const y = line.y.map((value, i) => value + tangents.x[i] * offsets[i]);
  return smoothedLine({ x, y }, 1);
}

/** A river that runs down the middle of its valley, along `line`. */
export function riverAlong(ground: Heightfield, course: Course, line: Line): River {
  const along = distancesAlong(course);
  const last = along.length - 1;
  const step = smoothed(
    along.map((_, i) => along[Math.min(i + 1, last)] - along[Math.min(i, last - 1)]),
    2,
  );
  const floor = line.x.map((x, i) => valueAt(ground, ground.heights, x, line.y[i]));
  const broad = smoothedLine(line, 5);
  const tangents = tangentsOf(broad);
  const gentleness = floor.map((_, i) => {
    const from = Math.max(i - 6, 0);
    const to = Math.min(i + 6, last);
    return smoothstep(0.13, 0.025, (floor[from] - floor[to]) / (along[to] - along[from]));
  });
  const room = floor.map((height, i) => {
    if (gentleness[i] === 0) return 0;
    let open = 0;
    for (let k = -2; k <= 2; k++) {
      if (k === 0) continue;
      const offset = 3 * k * step[i];
      const beside = valueAt(
        ground,
        ground.heights,
        broad.x[i] - tangents.y[i] * offset,
        broad.y[i] + tangents.x[i] * offset,
      );
      open += smoothstep(0.3, 0.06, (beside - height - course.depth[i]) / Math.abs(offset)) / 4;
    }
    return open * gentleness[i];
  });
  const freedom = smoothed(room, 5).map((free, i) => free * smoothstep(course.spring - 10, course.spring + 20, i));
  const axis = {
    x: line.x.map((x, i) => lerp(x, broad.x[i], freedom[i])),
    y: line.y.map((y, i) => lerp(y, broad.y[i], freedom[i])),
  };
  // A torrent is narrow.
  const gentle = smoothed(gentleness, 5);
  const width = course.width.map((full, i) => full * (0.45 + 0.25 * gentle[i] + 0.3 * freedom[i]));
  return { ...course, ...axis, width, axis, step, freedom, level: floor, count: last + 1 };
}

/** Bends a line's last points so that it ends at a place. */
export function ledTo(line: Line, x: number, y: number, step: number): Line {
  const last = line.x.length - 1;
  const [dx, dy] = [x - line.x[last], y - line.y[last]];
  const span = Math.min(4 + (2.5 * length(dx, dy)) / step, last);
  const share = (i: number): number => smoothstep(last - span, last + span, i) * 2;
  return { x: line.x.map((value, i) => value + dx * share(i)), y: line.y.map((value, i) => value + dy * share(i)) };
}
