// Streams that lie on the ground and cut no bed: they show the way that poured or flooding water takes.
import { indexAt, longerExtent } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import type { StreamSpring } from '../terrain/springs.ts';
import { Runoff } from './runoff.ts';

const DEPTH_PER_WIDTH = 1 / 20;
/** As a share of the map's longer side. */
const WIDEST = 1 / 50;
/** In samples. A narrower stream would break up where it runs diagonally. */
const LEAST_RADIUS = 1.1;
/** A course is averaged over this many samples before and after each. */
const SMOOTHING = 2;

/** Depths of running water with a stream from each spring to where its water ends. */
export function withStreams(land: Land, springs: readonly StreamSpring[]): Float32Array {
  const running = land.running?.slice() ?? new Float32Array(land.heights.length);
  const runoff = new Runoff(land);
  // Widest first, as a stream ends where it joins an earlier one.
  for (const spring of springs.toSorted((a, b) => b.width - a.width)) {
    const course = runoff.courseFrom(indexAt(land, spring.x, spring.y));
    const width = Math.min(spring.width, WIDEST * longerExtent(land));
    const radius = Math.max(width / 2 / land.spacing, LEAST_RADIUS);
    course.forEach((sample, index) => {
      if (isUnderStillWater(land, sample)) return;
      const reach = Math.min(SMOOTHING, index, course.length - 1 - index);
      const stretch = course.slice(index - reach, index + reach + 1);
      const column = stretch.reduce((sum, at) => sum + (at % land.width), 0) / stretch.length;
      const row = stretch.reduce((sum, at) => sum + Math.floor(at / land.width), 0) / stretch.length;
      wetDisc(land, running, { column, row, radius, depth: DEPTH_PER_WIDTH * width });
    });
  }
  return running;
}

function isUnderStillWater({ heights, standing, seaLevel = -Infinity }: Land, sample: number): boolean {
  return heights[sample] < seaLevel || Boolean(standing?.[sample]);
}

/** The water is `depth` metres deep in the middle and thins to nothing at the edge. The rest is in samples. */
function wetDisc(land: Land, running: Float32Array, disc: Record<'column' | 'row' | 'radius' | 'depth', number>): void {
  const { column, row, radius, depth } = disc;
  for (let y = Math.max(0, Math.ceil(row - radius)); y <= Math.min(land.height - 1, row + radius); y++) {
    for (let x = Math.max(0, Math.ceil(column - radius)); x <= Math.min(land.width - 1, column + radius); x++) {
      const i = y * land.width + x;
      const here = depth * (1 - ((x - column) * (x - column) + (y - row) * (y - row)) / (radius * radius));
      if (here > running[i] && !isUnderStillWater(land, i)) running[i] = here;
    }
  }
}
