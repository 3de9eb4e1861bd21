// Evens out the surface of rivers that have moved, so that each sample has a way out over water that never rises.
import type { Land } from '../../terrain/land.ts';
import { isOnEdge, neighbourSteps, UNEVEN } from '../bodies.ts';
import { FILM } from '../ribbon.ts';
import { SampleHeap } from './heap.ts';

export type WetLand = Land & { standing: Float32Array; running: Float32Array };

interface WaysOut {
  /** The wet samples that have a way out, each after the next one on it. */
  order: number[];
  next: Int32Array;
  /** The highest surface on the way. */
  sills: Float32Array;
}

/** Changes `land.running` in place, where it differs from `before` or is held back by water that does. */
export function gradeRivers(land: WetLand, before: Land): void {
  const { heights, standing, running } = land;
  const surfaceAt = (i: number): number => heights[i] + Math.max(standing[i], running[i]);
  const isLake = (i: number): boolean => standing[i] > running[i];
  const dammedIn = ({ order, next, sills }: WaysOut): number[] => {
    const isNew = new Uint8Array(heights.length);
    return order.filter((i) => {
      const isDammed = sills[i] > surfaceAt(i) + UNEVEN / 4;
      isNew[i] = +(hasMoved(land, before, i) || (isDammed && isNew[next[i]] === 1));
      return isDammed && isNew[i];
    });
  };

  let ways = findWaysOut(land, surfaceAt);
  const lakes = dammedIn(ways).filter(isLake);
  // A lake cannot rise above its shore, so its outlet runs shallower.
  if (lakes.length > 0) {
    const lowestAt = (i: number): number => heights[i] + Math.max(standing[i], Math.min(running[i], FILM));
    const { next, sills } = findWaysOut(land, lowestAt);
    for (const lake of lakes) {
      const level = surfaceAt(lake);
      if (sills[lake] > level + FILM + UNEVEN) continue;
      for (let i = next[lake]; i >= 0 && !isLake(i); i = next[i]) {
        running[i] = Math.min(running[i], Math.max(level - heights[i], FILM));
      }
    }
    ways = findWaysOut(land, surfaceAt);
  }
  for (const i of dammedIn(ways)) if (!isLake(i)) running[i] = ways.sills[i] - heights[i];
}

export function hasMoved({ heights, standing, running }: WetLand, before: Land, i: number): boolean {
  return (
    heights[i] !== before.heights[i] ||
    running[i] !== (before.running?.[i] ?? 0) ||
    standing[i] !== (before.standing?.[i] ?? 0)
  );
}

/** Priority-Flood over the water alone, from the sea and the edge. */
function findWaysOut(land: WetLand, surfaceAt: (sample: number) => number): WaysOut {
  const { width, heights, standing, running, seaLevel = -Infinity } = land;
  const steps = neighbourSteps(width);
  const next = new Int32Array(heights.length).fill(-1);
  const sills = new Float32Array(heights.length);
  const isWaiting = new Uint8Array(heights.length);
  const heap = new SampleHeap();
  const isOnCoast = (i: number): boolean => seaLevel > -Infinity && steps.some((step) => heights[i + step] < seaLevel);
  for (let i = 0; i < heights.length; i++) {
    if ((standing[i] === 0 && running[i] === 0) || heights[i] < seaLevel) continue;
    if (isOnEdge(land, i) || isOnCoast(i)) {
      sills[i] = surfaceAt(i);
      heap.push(i, sills[i]);
    } else isWaiting[i] = 1;
  }
  const order: number[] = [];
  while (heap.size > 0) {
    const from = heap.pop();
    order.push(from);
    for (const step of steps) {
      const i = from + step;
      if (!isWaiting[i]) continue;
      isWaiting[i] = 0;
      next[i] = from;
      sills[i] = Math.max(surfaceAt(i), sills[from]);
      heap.push(i, sills[i]);
    }
  }
  return { order, next, sills };
}
