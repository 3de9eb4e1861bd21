// Where a drop of water ends up, moving north, south, east or west to the lowest neighbour.
import { allocate, kernels, place, withScratch } from '../kernels/module.ts';
import type { Land } from '../terrain/land.ts';

/** The catchment of all that reaches the map's edge or the sea. */
export const OUTSIDE = 0;

export interface Catchments {
  /** For each sample, the pit that it drains to, numbered from 1, or OUTSIDE. */
  catchmentOf: Int32Array;
  /** The height of each pit, by its number. */
  floors: number[];
}

// While they are traced, a sample's link is the index of the next sample downhill, or ~catchment once that is known.
const STUCK = 0x7fffffff;

export function findCatchments(land: Land): Catchments {
  const { width, height, heights, seaLevel = -Infinity } = land;
  return withScratch(() => {
    const [ground, linksAt, stuckAt] = [
      place(heights),
      allocate(heights.byteLength + 16),
      allocate(heights.byteLength),
    ];
    const count = kernels().linkDownhill(ground, linksAt, stuckAt, width, height, roundedUp(seaLevel));
    const links = new Int32Array(kernels().memory.buffer, linksAt, heights.length);
    const stuck = new Int32Array(kernels().memory.buffer, stuckAt, count);
    const queue = new Int32Array(count);
    linkAcrossFlats(land, links, stuck, queue);
    const floors = numberPits(land, links, stuck, queue);
    kernels().followLinks(linksAt, links.length);
    return { catchmentOf: links.slice(), floors };
  });
}

/** The least float32 that is not below `level`, so that the same heights lie below both. */
function roundedUp(level: number): number {
  const nearest = Float32Array.of(level);
  if (nearest[0] < level) new Int32Array(nearest.buffer)[0] += level > 0 ? 1 : -1;
  return nearest[0];
}

/** Level ground drains to its nearest way down. */
function linkAcrossFlats(land: Land, links: Int32Array, stuck: Int32Array, queue: Int32Array): void {
  const { width, heights } = land;
  const steps = [-width, width, -1, 1];
  const exitBeside = (i: number): number => {
    for (let side = 0; side < 4; side++) {
      const next = i + steps[side];
      if (heights[next] === heights[i] && links[next] !== STUCK) return next;
    }
    return STUCK;
  };
  let count = 0;
  for (let k = 0; k < stuck.length; k++) if (exitBeside(stuck[k]) !== STUCK) queue[count++] = stuck[k];
  const exits = queue.subarray(0, count).map(exitBeside);
  for (let k = 0; k < count; k++) links[queue[k]] = exits[k];
  spread(width, links, queue, count);
}

/** What is still stuck has no way down: each connected patch of it is one pit. */
function numberPits({ width, heights }: Land, links: Int32Array, stuck: Int32Array, queue: Int32Array): number[] {
  const floors = [-Infinity];
  for (let k = 0; k < stuck.length; k++) {
    const i = stuck[k];
    if (links[i] !== STUCK) continue;
    links[i] = ~floors.length;
    floors.push(heights[i]);
    queue[0] = i;
    spread(width, links, queue, 1);
  }
  return floors;
}

/** Links stuck samples toward the first `count` in the queue, nearest first. Stuck neighbours are always level. */
function spread(width: number, links: Int32Array, queue: Int32Array, count: number): void {
  for (let head = 0, tail = count; head < tail; head++) {
    const i = queue[head];
    for (let side = 0; side < 4; side++) {
      const next = i + (side < 2 ? width : 1) * (side & 1 ? 1 : -1);
      if (links[next] !== STUCK) continue;
      links[next] = i;
      queue[tail++] = next;
    }
  }
}
