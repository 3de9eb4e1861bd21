import { log } from '../terrain/exact-math.ts';
import type { Land } from '../terrain/land.ts';
import { fillDepressions } from '../water/basins.ts';

const OUTLET = -1;
const LEVEL = -2;
/** The drainage map spans areas from this share of the map to all of it. */
const SMALLEST_SHARE = 1e-5;

/**
 * The area in square metres that drains through each sample, its own cell included. Water takes the steepest of eight
 * ways down, crosses hollows as if they were full, and ends at the sea or the edge.
 */
export function drainageArea(land: Land): Float32Array {
  const next = waysDown(land, fillDepressions(land));
  const waiting = new Uint8Array(next.length);
  for (let i = 0; i < next.length; i++) if (next[i] >= 0) waiting[next[i]]++;
  const cells = new Uint32Array(next.length).fill(1);
  const done = 255;
  for (let first = 0; first < next.length; first++) {
    for (let i = first; waiting[i] === 0 && next[i] >= 0; i = next[i]) {
      waiting[i] = done;
      cells[next[i]] += cells[i];
      waiting[next[i]]--;
    }
  }
  const area = new Float32Array(next.length);
  for (let i = 0; i < area.length; i++) area[i] = cells[i] * land.spacing * land.spacing;
  return area;
}

/** The drainage area as bytes, on a logarithmic scale that is the same at every size. */
export function drainageMap(land: Land): Uint8Array {
  const area = drainageArea(land);
  const perSmallest = 1 / (SMALLEST_SHARE * area.length * land.spacing * land.spacing);
  const toByte = -255 / log(SMALLEST_SHARE);
  const map = new Uint8Array(area.length);
  for (let i = 0; i < map.length; i++) if (area[i] * perSmallest > 1) map[i] = toByte * log(area[i] * perSmallest);
  return map;
}

/** For each sample, the one that it drains to, or OUTLET. */
function waysDown({ width, height, heights, seaLevel = -Infinity }: Land, filled: Float32Array): Int32Array {
  const steps = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  const next = new Int32Array(filled.length).fill(OUTLET);
  for (let row = 1; row < height - 1; row++) {
    for (let i = row * width + 1, end = i + width - 2; i < end; i++) {
      if (heights[i] < seaLevel) continue;
      let steepest = 0;
      next[i] = LEVEL;
      for (let way = 0; way < 8; way++) {
        const fall = (filled[i] - filled[i + steps[way]]) * (way < 4 ? 1 : Math.SQRT1_2);
        if (fall <= steepest) continue;
        steepest = fall;
        next[i] = i + steps[way];
      }
    }
  }
  crossLevels(next, filled, steps);
  return next;
}

/** Level ground drains to its nearest way down. */
function crossLevels(next: Int32Array, filled: Float32Array, steps: number[]): void {
  const queue: number[] = [];
  for (let i = 0; i < next.length; i++) {
    if (next[i] !== LEVEL) continue;
    for (const step of steps) if (next[i + step] !== LEVEL && filled[i + step] === filled[i]) queue.push(i + step);
  }
  for (const from of queue) {
    for (const step of steps) {
      const i = from + step;
      // From the map's edge a step can only wrap round to another edge, which is never LEVEL.
      if (next[i] !== LEVEL || filled[i] !== filled[from]) continue;
      next[i] = from;
      queue.push(i);
    }
  }
}
