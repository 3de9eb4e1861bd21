// Where a drop of water ends up, moving north, south, east or west to the lowest neighbour.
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
  const links = new Int32Array(land.heights.length).fill(~OUTSIDE);
  const stuck = listStuck(links, linkDownhill(land, links));
  const queue = new Int32Array(stuck.length);
  linkAcrossFlats(land, links, stuck, queue);
  const floors = numberPits(land, links, stuck, queue);
  followLinks(links);
  return { catchmentOf: links, floors };
}

/** Gives the number of samples that have no lower neighbour. */
function linkDownhill({ width, height, heights, seaLevel = -Infinity }: Land, links: Int32Array): number {
  let stuck = 0;
  for (let row = 1; row < height - 1; row++) {
    for (let i = row * width + 1, end = i + width - 2; i < end; i++) {
      const here = heights[i];
      if (here < seaLevel) continue;
      // Arithmetic in place of branches, which rough ground makes unpredictable.
      const vertical = i - width + 2 * width * +(heights[i + width] < heights[i - width]);
      const horizontal = i - 1 + 2 * +(heights[i + 1] < heights[i - 1]);
      const lowest = vertical + (horizontal - vertical) * +(heights[horizontal] < heights[vertical]);
      if (heights[lowest] < here) links[i] = lowest;
      else {
        links[i] = STUCK;
        stuck++;
      }
    }
  }
  return stuck;
}

function listStuck(links: Int32Array, count: number): Int32Array {
  const stuck = new Int32Array(count);
  for (let i = 0, found = 0; found < count; i++) if (links[i] === STUCK) stuck[found++] = i;
  return stuck;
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

function followLinks(links: Int32Array): void {
  for (let i = 0; i < links.length; i++) {
    let end = links[i];
    while (end >= 0) end = links[end];
    for (let at = i; at >= 0; ) {
      const next = links[at];
      links[at] = end;
      at = next;
    }
  }
  for (let i = 0; i < links.length; i++) links[i] = ~links[i];
}
