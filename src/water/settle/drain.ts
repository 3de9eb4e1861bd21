// Lakes whose banks have been cut away, or whose outlets have run dry.
import { indexAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { beside, isOnEdge, lakesOf, neighbourSteps, UNEVEN } from '../bodies.ts';
import { FILM } from '../ribbon.ts';
import { gradeRivers, hasMoved, type WetLand } from './grade.ts';
import { SampleHeap } from './heap.ts';

/** Metres of water on the way from an overflowing lake to its river, and at most on the bank itself. */
const TRICKLE = 0.1;
const DEEPEST_OVERFLOW = 2;

/** A sample of a lake, and a dry one beside it that lies below its surface. */
interface Leak {
  shore: number;
  bank: number;
}

/**
 * Leaves no lake standing over dry ground. One that a river feeds overflows there, and any other sinks.
 * With `before`, it mends only what has moved since then, rivers included.
 */
export function drainLakes(land: Land, before?: Land): void {
  const [standing, running] = [land.standing, land.running].map(
    (depths) => depths?.slice() ?? new Float32Array(land.heights.length),
  );
  const wet = { ...land, standing, running };
  let hasLeaked = false;
  let onPaths: Set<number> | undefined;
  for (const lake of land.standing ? lakesOf(land, land.standing) : []) {
    const leaks = leaksOf(wet, lake)
      .filter(({ shore, bank }) => !before || hasMoved(wet, before, shore) || hasMoved(wet, before, bank))
      .sort((a, b) => land.heights[a.bank] - land.heights[b.bank]);
    if (leaks.length === 0) continue;
    hasLeaked = true;
    onPaths ??= samplesOfRivers(land);
    const hasInflow = isFed({ ...wet, running: land.running ?? running }, lake, onPaths);
    for (const leak of leaks) if (!(hasInflow && overflow(wet, leak))) lower(wet, leak);
  }
  if (!hasLeaked && !before) return;
  gradeRivers(wet, before ?? land);
  land.standing &&= standing;
  land.running &&= running;
}

function leaksOf({ width, heights, standing, running, seaLevel = -Infinity }: WetLand, lake: Int32Array): Leak[] {
  const leaks: Leak[] = [];
  for (const shore of lake) {
    for (let side = 0; side < 4; side++) {
      const bank = beside(shore, side, width);
      if (standing[bank] > 0 || running[bank] > 0 || heights[bank] < seaLevel) continue;
      if (heights[bank] < heights[shore] + standing[shore] - UNEVEN) leaks.push({ shore, bank });
    }
  }
  return leaks;
}

function samplesOfRivers(land: Land): Set<number> {
  const points = (land.paths ?? []).flatMap((path) => path.points.filter(({ depth }) => depth > 0));
  return new Set(points.map(({ x, y }) => indexAt(land, x, y)));
}

function isFed({ width, heights, standing, running }: WetLand, lake: Int32Array, onPaths: Set<number>): boolean {
  const steps = neighbourSteps(width);
  return lake.some((i) => {
    const level = heights[i] + standing[i] - UNEVEN;
    return (
      onPaths.has(i) || steps.some((step) => running[i + step] > 0 && heights[i + step] + running[i + step] >= level)
    );
  });
}

/**
 * Runs water over a bank by the lowest way to a river, the sea or the edge. With no such way, the lake spreads.
 * It fails where the water would leave the rivers' masks.
 */
function overflow(land: WetLand, { shore, bank }: Leak): boolean {
  const { width, heights, standing, running, riverRoom, seaLevel = -Infinity } = land;
  const level = heights[shore] + standing[shore];
  if (standing[shore] === 0 || standing[bank] > 0 || heights[bank] >= level) return true;
  const steps = neighbourSteps(width);
  const cameFrom = new Map([[bank, shore]]);
  const heap = new SampleHeap();
  heap.push(bank, heights[bank]);
  while (heap.size > 0) {
    const at = heap.pop();
    if (riverRoom?.[at] === 0) return false;
    if (isOnEdge(land, at) || heights[at] < seaLevel || running[at] > 0) {
      for (let i = at; i !== shore; i = cameFrom.get(i) ?? shore) {
        const depth = i === bank ? Math.min((level - heights[i]) / 2, DEEPEST_OVERFLOW) : TRICKLE;
        const isDry = standing[i] === 0 && running[i] === 0 && heights[i] >= seaLevel;
        if (isDry) running[i] = Math.min(Math.max(depth, FILM), level - heights[i]);
      }
      return true;
    }
    for (const step of steps) {
      const next = at + step;
      const surface = heights[next] + Math.max(standing[next], running[next]);
      if (cameFrom.has(next) || surface >= level - UNEVEN) continue;
      cameFrom.set(next, at);
      heap.push(next, surface);
    }
  }
  for (const i of cameFrom.keys()) standing[i] = level - heights[i];
  return true;
}

/** Lets out all the water that can reach a leak. Behind a sill it stays as high as that. */
function lower({ width, heights, standing }: WetLand, { shore, bank }: Leak): void {
  const levels = new Map([[shore, heights[bank]]]);
  const heap = new SampleHeap();
  heap.push(shore, heights[bank]);
  while (heap.size > 0) {
    const at = heap.pop();
    const level = Math.max(levels.get(at) ?? 0, heights[at]);
    if (Math.fround(level - heights[at]) >= standing[at]) continue;
    standing[at] = level - heights[at];
    for (let side = 0; side < 4; side++) {
      const next = beside(at, side, width);
      if (standing[next] === 0 || levels.has(next)) continue;
      levels.set(next, level);
      heap.push(next, Math.max(level, heights[next]));
    }
  }
}
