// Fits a course to the valley's floor. Every step is continuous in the heights, so the course is alike at every size.
import { length, lerp, smoothstep } from '../../terrain/exact-math.ts';
import { type Heightfield, valueAt } from '../../terrain/heightfield.ts';
import type { Course, River } from './course.ts';
import { column, columns, distancesAlong, type Line, smoothed, smoothedLine, tangentsOf } from './line.ts';

/** Slides each point sideways, by up to `reach` metres, towards the lowest ground. */
export function settled(ground: Heightfield, line: Line, reach: number, radius: number): Line {
  const tangents = tangentsOf(smoothedLine(line, 2));
  const section = new Float64Array(5);
  const last = line.x.length - 1;
  const wanted = column(last + 1);
  for (let i = 0; i < last; i++) {
    let lowest = Infinity;
    for (let k = 0; k < 5; k++) {
      const offset = (reach * (k - 2)) / 2;
      const height = valueAt(
        ground,
        ground.heights,
        line.x[i] - tangents.y[i] * offset,
        line.y[i] + tangents.x[i] * offset,
      );
      section[k] = height / reach + 0.009 * (k - 2) * (k - 2);
      if (section[k] < lowest) lowest = section[k];
    }
    let total = 0;
    let moment = 0;
    for (let k = 0; k < 5; k++) {
      const rise = 1 + (section[k] - lowest) / 0.14;
      const weight = 1 / (rise * rise * rise * rise);
      total += weight;
      moment += weight * (k - 2);
    }
    wanted[i] = (reach * moment) / (2 * total);
  }
  const offsets = smoothed(wanted, radius);
  const [x, y] = columns(2, last + 1);
  for (let i = 0; i <= last; i++) {
    x[i] = line.x[i] - tangents.y[i] * offsets[i];
    y[i] = line.y[i] + tangents.x[i] * offsets[i];
  }
  return smoothedLine({ x, y }, 1);
}

/** A river that runs down the middle of its valley, along `line`. Its room to wind is judged on the `sketch`. */
export function riverAlong(ground: Heightfield, sketch: Heightfield, course: Course, line: Line): River {
  const along = distancesAlong(course);
  const last = along.length - 1;
  const [strides, floor, sketched, gentleness, room, x, y, width] = columns(8, last + 1);
  for (let i = 0; i <= last; i++) {
    strides[i] = along[Math.min(i + 1, last)] - along[Math.min(i, last - 1)];
    floor[i] = valueAt(ground, ground.heights, line.x[i], line.y[i]);
    sketched[i] = valueAt(sketch, sketch.heights, course.x[i], course.y[i]);
  }
  const step = smoothed(strides, 2);
  const broad = smoothedLine(line, 5);
  const middle = smoothedLine(course, 5);
  const tangents = tangentsOf(middle);
  for (let i = 0; i <= last; i++) {
    const from = Math.max(i - 6, 0);
    const to = Math.min(i + 6, last);
    gentleness[i] = smoothstep(0.13, 0.025, (sketched[from] - sketched[to]) / (along[to] - along[from]));
    for (let k = -6; k <= 6 && gentleness[i] > 0; k += k === -3 ? 6 : 3) {
      const offset = k * step[i];
      const beside = valueAt(
        sketch,
        sketch.heights,
        middle.x[i] - tangents.y[i] * offset,
        middle.y[i] + tangents.x[i] * offset,
      );
      room[i] +=
        (gentleness[i] * smoothstep(0.3, 0.06, (beside - sketched[i] - course.depth[i]) / Math.abs(offset))) / 4;
    }
  }
  // Smoothing leaves the ends as they are, so the last takes the value of points further up.
  room.fill(smoothed(room, 2)[Math.max(last - 4, 0)], Math.max(last - 4, 0));
  const freedom = smoothed(room, 5);
  const gentle = smoothed(gentleness, 5);
  for (let i = 0; i <= last; i++) {
    freedom[i] *= smoothstep(course.spring - 10, course.spring + 20, i);
    x[i] = lerp(line.x[i], broad.x[i], freedom[i]);
    y[i] = lerp(line.y[i], broad.y[i], freedom[i]);
    // A torrent is narrow.
    width[i] = course.width[i] * (0.45 + 0.25 * gentle[i] + 0.3 * freedom[i]);
  }
  const { depth, spring, joins, reachesSea, arms, seed } = course;
  return {
    x,
    y,
    width,
    depth,
    spring,
    joins,
    reachesSea,
    arms,
    seed,
    axis: { x, y },
    step,
    freedom,
    level: floor,
    count: last + 1,
  };
}

/** Bends a line's last points so that it ends at a place. */
export function ledTo(line: Line, east: number, south: number, step: number): Line {
  const last = line.x.length - 1;
  const [dx, dy] = [east - line.x[last], south - line.y[last]];
  const span = Math.min(3 + (1.3 * length(dx, dy)) / step, last);
  const [x, y] = [line.x.slice(), line.y.slice()];
  for (let i = Math.ceil(last - span); i <= last; i++) {
    const share = 2 * smoothstep(last - span, last + span, i);
    x[i] += dx * share;
    y[i] += dy * share;
  }
  return { x, y };
}
