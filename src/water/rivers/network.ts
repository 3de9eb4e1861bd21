// Finds the rivers' courses from the area that drains through each sample of a coarse grid.
import { lerp, pow, smoothstep } from '../../terrain/exact-math.ts';
import { longerExtent } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { hash } from '../../terrain/random.ts';
import { fillDepressions } from '../basins.ts';
import { findDrainage } from '../drainage.ts';
import type { Course } from './course.ts';
import { between, column, distancesAlong, smoothed, smoothedLine } from './line.ts';
import { planDeltas } from './mouths.ts';

export interface NetworkOptions {
  minArea: number;
  /** Of a river that drains 1 km². */
  width: number;
  depth: number;
}

/** The fewest samples that make a river. */
const LEAST_SAMPLES = 6;
/** A river's gully begins where this share of `minArea` drains. */
const GULLY_SHARE = 0.3;
/** The least distance between a course's points, in cells. */
const LEAST_STEP = 0.25;
/** How far a river's bends reach to each side, in its widths. */
const BELT = 2.5;

export function findCourses(land: Land, options: NetworkOptions, seed: number): Course[] {
  const { receivers, counts } = findDrainage(land, fillDepressions(land), seed);
  const least = Math.max(options.minArea / (land.spacing * land.spacing), LEAST_SAMPLES);
  const mainDonors = new Int32Array(counts.length).fill(-1);
  const wet: number[] = [];
  for (let i = 0; i < counts.length; i++) {
    const next = receivers[i];
    if (next < 0) continue;
    if (mainDonors[next] < 0 || counts[i] > counts[mainDonors[next]]) mainDonors[next] = i;
    if (counts[i] >= least) wet.push(i);
  }
  const ends = wet.filter((i) => mainDonors[receivers[i]] !== i || receivers[receivers[i]] < 0);
  const courses: Course[] = [];
  const places = new Map<number, Course['joins']>();
  const captors = new Int32Array(counts.length).fill(-1);
  for (const end of ends.sort((a, b) => counts[b] - counts[a] || a - b)) {
    let head = end;
    while (mainDonors[head] >= 0 && counts[mainDonors[head]] >= GULLY_SHARE * least) head = mainDonors[head];
    const samples = [head];
    for (let i = head; receivers[i] >= 0 && !places.has(i); samples.push(i)) {
      i = captors[i] >= 0 && samples.length > 2 ? captors[i] : receivers[i];
    }
    const drained = samples.map((_, k) => Math.min(counts[samples[Math.min(k, samples.length - 2)]], counts[end]));
    // Any less would be a notch in a bank or a shore.
    if (samples.length < 4 || drained[samples.length - 1] < least) continue;
    const { course, pointOf } = courseThrough(land, samples, drained, least, options);
    const joins = places.get(samples[samples.length - 1]);
    for (let k = 0; k < samples.length - 1; k++) {
      const at = pointOf[k];
      places.set(samples[k], { course: courses.length, at });
      const below = samples[Math.min(k + 1, samples.length - 2)];
      claimBelt(
        land,
        captors,
        samples[k],
        below,
        BELT * Math.max(course.width[at], 2 * LEAST_STEP * land.spacing),
        course.depth[at] + 0.01 * land.spacing,
      );
    }
    courses.push({ ...course, joins, seed: hash(seed, end) });
  }
  planDeltas(land, courses);
  return courses;
}

/** Sends what reaches the level ground round a river's `sample` to its sample `below`, so that no other winds along beside it. */
function claimBelt(land: Land, captors: Int32Array, sample: number, below: number, reach: number, depth: number): void {
  const { width, height, spacing, heights } = land;
  const radius = Math.min(reach / spacing + 0.5, 8);
  const [across, row, cells] = [sample % width, Math.floor(sample / width), Math.floor(radius)];
  for (let dy = -Math.min(cells, row); dy <= Math.min(cells, height - 1 - row); dy++) {
    for (let dx = -Math.min(cells, across); dx <= Math.min(cells, width - 1 - across); dx++) {
      const beside = sample + dy * width + dx;
      if (captors[beside] >= 0 || dx * dx + dy * dy > radius * radius) continue;
      const halfway = heights[sample + Math.round(dy / 2) * width + Math.round(dx / 2)];
      const isLevel = Math.abs(heights[beside] - heights[sample]) < 2 * depth && halfway < heights[beside] + depth;
      if (isLevel && heights[below] < heights[beside] + 0.5 * depth) captors[beside] = below;
    }
  }
}

function courseThrough(land: Land, samples: number[], counts: number[], least: number, size: NetworkOptions) {
  const { spacing, heights, seaLevel = -Infinity } = land;
  const last = samples.length - 1;
  const reachesSea = heights[samples[last]] < seaLevel;
  const way = reachesSea ? [...samples, ...wayOffshore(land, samples[last])] : samples;
  const line = smoothedLine(
    { x: way.map((i) => (i % land.width) * spacing), y: way.map((i) => Math.floor(i / land.width) * spacing) },
    1,
  );
  const drained = way.map((_, k) => counts[Math.min(k, last)]);
  const growth = smoothed(
    drained.map((count) => pow((count * spacing * spacing) / 1e6, 0.2)),
    1,
  );
  const widths = growth.map((grown) => Math.min(size.width * grown * grown, longerExtent(land) / 25));
  const along = distancesAlong(line);
  const total = along[way.length - 1];
  const course: Omit<Course, 'seed'> = {
    x: column(0),
    y: column(0),
    width: column(0),
    depth: column(0),
    spring: 0,
    reachesSea,
  };
  const pointOf = [0];
  for (let k = 0, at = 0; ; ) {
    for (; k < way.length - 2 && along[k + 1] < at; k++) pointOf.push(course.x.length);
    const t = (at - along[k]) / (along[k + 1] - along[k] || 1);
    course.x.push(between(line.x, k, t));
    course.y.push(between(line.y, k, t));
    course.width.push(between(widths, k, t));
    course.depth.push(size.depth * between(growth, k, t));
    if (at === total) break;
    const step = Math.min(Math.max(between(widths, k, t) / 2, LEAST_STEP * spacing), total / 6);
    at = at + 1.5 * step > total ? total : at + step;
  }
  course.spring = pointOf[drained.findIndex((count) => count >= least)];
  taperHead(course);
  return { course, pointOf };
}

/** Two more samples down the sea bed, since the shore of a finer grid may lie further out. */
function wayOffshore({ width, height, heights }: Land, from: number): number[] {
  const way: number[] = [];
  for (let at = from; way.length < 2; way.push(at)) {
    const before = at;
    if (at < width || at >= width * (height - 1) || (at + 1) % width < 2) break;
    for (const step of [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1]) {
      if (heights[before + step] < heights[at]) at = before + step;
    }
    if (at === before) break;
  }
  return way;
}

/** The bed grows from nothing at the gully's head, and takes a while below the spring to reach its full size. */
function taperHead({ width, depth, spring }: Omit<Course, 'seed'>): void {
  for (let i = 0; i < width.length; i++) {
    width[i] *= lerp(0.15, 1, smoothstep(spring - 8, spring + 34, i));
    depth[i] *= smoothstep(0, spring + 4, i) * lerp(0.55, 1, smoothstep(spring, spring + 40, i));
  }
}
