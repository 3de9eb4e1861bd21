// Where each sample's rain goes next, and how much ground drains through it.
import type { Land } from '../terrain/land.ts';
import { hash } from '../terrain/random.ts';
import { isOnEdge, neighbourSteps } from './bodies.ts';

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
  linkAcrossFlats(land, filled, receivers, seed);
  return { receivers, counts: countUpstream(receivers, land.rain?.(receivers)) };
}

/** Gives the receiver that `findDrainage` would, and works only on the samples that are asked for and their flats. */
export function receiverFinder(land: Land, filled: Float32Array, seed: number): (sample: number) => number {
  const steps = stepsOn(land);
  const receivers = new Int32Array(filled.length);
  const isOnFlat = new Uint8Array(filled.length);
  const downhill = (i: number): number => (isOnEdge(land, i) ? OUTLET : downhillFrom(land, filled, seed, i));
  return (sample) => {
    if (isOnFlat[sample]) return receivers[sample];
    if (downhill(sample) !== UNDECIDED) return downhill(sample);
    const flat = [sample];
    isOnFlat[sample] = 1;
    for (const i of flat) {
      receivers[i] = downhill(i);
      for (let side = 0; side < 8; side++) {
        const next = i + steps[side];
        if (isOnFlat[next] || filled[next] !== filled[i]) continue;
        isOnFlat[next] = 1;
        flat.push(next);
      }
    }
    linkAcrossFlats(land, filled, receivers, seed, Int32Array.from(flat).sort());
    return receivers[sample];
  };
}

function stepsOn({ width }: Land): Int32Array {
  return Int32Array.from(neighbourSteps(width));
}

export function linkDownhill(land: Land, filled: Float32Array, seed: number): Int32Array {
  const { width, height } = land;
  const receivers = new Int32Array(filled.length).fill(OUTLET);
  for (let row = 1; row < height - 1; row++) {
    for (let i = row * width + 1, end = i + width - 2; i < end; i++) receivers[i] = downhillFrom(land, filled, seed, i);
  }
  return receivers;
}

// Diagonals are favoured at random, so that a course follows the true slope and not the nearest of eight bearings.
function downhillFrom({ width, heights, seaLevel }: Land, filled: Float32Array, seed: number, i: number): number {
  if (seaLevel !== undefined && heights[i] < seaLevel) return OUTLET;
  const north = i - width;
  const south = i + width;
  const side = lower(filled, lower(filled, i - 1, i + 1), lower(filled, north, south));
  const corner = lower(filled, lower(filled, north - 1, north + 1), lower(filled, south - 1, south + 1));
  const drop = filled[i] - filled[side];
  const run = 1 + (hash(seed, i) & 255) / 256;
  return drop > 0 ? side + (corner - side) * +(filled[i] - filled[corner] > drop * run) : UNDECIDED;
}

const lower = (heights: Float32Array, a: number, b: number): number => a + (b - a) * +(heights[b] < heights[a]);

/** Dijkstra's search from the ways out of level ground. Costs are small whole numbers, so a ring of lists is its queue. */
function linkAcrossFlats(
  land: Land,
  filled: Float32Array,
  receivers: Int32Array,
  seed: number,
  only?: Int32Array,
): void {
  const { heights } = land;
  const steps = stepsOn(land);
  const ring: number[][] = Array.from({ length: 64 }, () => []);
  for (let k = 0, count = (only ?? receivers).length; k < count; k++) {
    const i = only ? only[k] : k;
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
