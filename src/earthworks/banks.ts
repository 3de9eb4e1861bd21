// The cuttings and embankments that lead from a road's bed to the ground.
import { allocate, kernels, place, withScratch } from '../kernels/module.ts';
import { type Heightfield, valueAt } from '../terrain/heightfield.ts';
import type { Station } from './corridor.ts';
import { boxOf, distanceBetween } from './polyline.ts';

/** A bank closes on the ground by at least this share of its slope, so it ends even on a hillside as steep as itself. */
export const LEAST_CLOSING = 0.45;

export interface Stretch {
  from: Station;
  to: Station;
  /** The most that its bed lies above or below the ground. */
  depth: number;
}

export interface Banks {
  samples: Int32Array;
  /** For each, the highest fill less the deepest cut that any stretch asks of it. */
  changes: Float32Array;
  /** Metres from the road's middle that they may reach. */
  widest: number;
}

export function stretchesOf(ground: Heightfield, road: readonly Station[], radius: number): Stretch[] {
  const depths = road.map((_, k) => depthAt(ground, road, k, radius));
  const stretches: Stretch[] = [];
  for (let from = 0, to = 1; to < road.length; from = to++) {
    // Wide banks need fewer stations.
    const stride = Math.max(depths[from] / 2, 2 * ground.spacing);
    while (to < road.length - 1 && distanceBetween(road[from], road[to + 1]) < stride) to++;
    stretches.push({ from: road[from], to: road[to], depth: Math.max(...depths.slice(from, to + 1)) });
  }
  return stretches;
}

export function banksOf(ground: Heightfield, stretches: readonly Stretch[], radius: number, bank: number): Banks {
  const { width, height, spacing, heights } = ground;
  const closing = LEAST_CLOSING * bank;
  const widest = radius + stretches.reduce((most, { depth }) => Math.max(most, depth), 0) / closing;
  const { north, south } = boxOf(stretches.flatMap(({ from, to }) => [from, to]));
  const top = Math.max(Math.floor((north - widest) / spacing), 0);
  const rows = Math.min(Math.ceil((south + widest) / spacing), height - 1) + 1 - top;
  const count = rows * width;
  return withScratch(() => {
    const { beginBanks, bankStretch, listBanks, memory } = kernels();
    const copy = place(heights.subarray(top * width, top * width + count));
    const [cuts, fills] = [allocate(4 * count + 16), allocate(4 * count + 16)];
    beginBanks(copy, cuts, fills, width, rows, radius / spacing, bank * spacing, closing * spacing);
    for (const { from, to, depth } of stretches) {
      const [dx, dy] = [(to.x - from.x) / spacing, (to.y - from.y) / spacing];
      bankStretch(from.x / spacing, from.y / spacing - top, dx, dy, from.height, to.height - from.height, depth);
    }
    // The kernel lists the changes over the cuts, and their samples over the fills.
    const found = listBanks(top * width);
    const changes = new Float32Array(memory.buffer, cuts, found).slice();
    return { samples: new Int32Array(memory.buffer, fills, found).slice(), changes, widest };
  });
}

/** The greatest of the depths in the middle and at either edge. */
function depthAt(ground: Heightfield, road: readonly Station[], k: number, radius: number): number {
  const { x, y, height } = road[k];
  const [before, after] = [road[k - 1] ?? road[k], road[k + 1] ?? road[k]];
  const scale = radius / (distanceBetween(before, after) || 1);
  const [dx, dy] = [scale * (after.y - before.y), scale * (before.x - after.x)];
  const depthOn = (side: number): number =>
    Math.abs(valueAt(ground, ground.heights, x + side * dx, y + side * dy) - height);
  return Math.max(depthOn(-1), depthOn(0), depthOn(1));
}
