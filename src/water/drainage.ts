// Where each sample's rain goes next, and how much ground drains through it.
import type { Land } from '../terrain/land.ts';
import { hash } from '../terrain/random.ts';

/** The receiver of a sample on the edge or in the sea. */
export const OUTLET = -1;
const UNDECIDED = -2;
/** Crossing a filled hollow costs this many times more at its shore than where it is deep. */
const SHALLOWS_COST = 6;

export interface Drainage {
  /** The neighbour, of eight, that each sample drains to. It is never higher on the filled ground. */
  receivers: Int32Array;
  /** How many samples drain through each, itself included. */
  counts: Int32Array;
}

/** `filled` is the land's heights with every hollow filled. */
export function findDrainage(land: Land, filled: Float32Array, seed: number): Drainage {
  const receivers = linkDownhill(land, filled, seed);
  linkAcrossFlats(land, filled, stepsOn(land), receivers, seed);
  return { receivers, counts: countUpstream(receivers, land.rain?.(receivers)) };
}

function stepsOn({ width }: Land): Int32Array {
  return Int32Array.of(-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1);
}

// Diagonals are favoured at random, so that a course follows the true slope and not the nearest of eight bearings.
export function linkDownhill(land: Land, filled: Float32Array, seed: number): Int32Array {
  const steps = stepsOn(land);
  const { width, height, heights, seaLevel = -Infinity } = land;
  const receivers = new Int32Array(filled.length).fill(OUTLET);
  const lower = (a: number, b: number): number => a + (b - a) * +(filled[b] < filled[a]);
  for (let row = 1; row < height - 1; row++) {
    for (let i = row * width + 1, end = i + width - 2; i < end; i++) {
      if (heights[i] < seaLevel) continue;
      const side = lower(lower(i - 1, i + 1), lower(i - width, i + width));
      const corner = lower(lower(i + steps[4], i + steps[5]), lower(i + steps[6], i + steps[7]));
      const drop = filled[i] - filled[side];
      const run = 1 + (hash(seed, i) & 255) / 256;
      receivers[i] = drop > 0 ? side + (corner - side) * +(filled[i] - filled[corner] > drop * run) : UNDECIDED;
    }
  }
  return receivers;
}

/** Dijkstra's search from the ways out of level ground. Costs are small whole numbers, so a ring of lists is its queue. */
function linkAcrossFlats(
  { heights }: Land,
  filled: Float32Array,
  steps: Int32Array,
  receivers: Int32Array,
  seed: number,
): void {
  const ring: number[][] = Array.from({ length: 64 }, () => []);
  for (let i = 0; i < receivers.length; i++) {
    if (receivers[i] !== UNDECIDED) continue;
    for (let side = 0; side < 4; side++) {
      const next = i + steps[side];
      if (receivers[next] !== UNDECIDED && filled[next] === filled[i]) ring[0].push(next);
    }
  }
  for (let cost = 0, waiting = ring[0].length; waiting > 0; cost++) {
    const due = ring[cost & 63];
    for (const i of due) {
      for (let side = 0; side < 8; side++) {
        const next = i + steps[side];
        if (receivers[next] !== UNDECIDED || filled[next] !== filled[i]) continue;
        receivers[next] = i;
        const shallowness = 1 / (1 + filled[next] - heights[next]);
        const effort = (side < 4 ? 1 : 1.4) * (2 + (hash(seed, next) & 3)) * (1 + SHALLOWS_COST * shallowness);
        ring[(cost + Math.floor(effort)) & 63].push(next);
        waiting++;
      }
    }
    waiting -= due.length;
    due.length = 0;
  }
}

export function countUpstream(receivers: Int32Array, rain?: Int32Array): Int32Array {
  const counts = rain ?? new Int32Array(receivers.length).fill(1);
  const donors = new Int8Array(receivers.length);
  for (let i = 0; i < receivers.length; i++) if (receivers[i] >= 0) donors[receivers[i]]++;
  for (let start = 0; start < receivers.length; start++) {
    for (let i = start; donors[i] === 0 && receivers[i] >= 0; i = receivers[i]) {
      donors[i] = -1;
      counts[receivers[i]] += counts[i];
      donors[receivers[i]]--;
    }
  }
  return counts;
}
