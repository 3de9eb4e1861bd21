// Lakes whose banks have been cut away, or whose outlets have run dry.
import { indexAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { carriesWater, type Path, type PathPoint } from '../../terrain/paths.ts';
import { beside, lakesOf, UNEVEN } from '../bodies.ts';
import { stillLevel } from '../depth.ts';
import { depthOnGround, SHALLOWS, underStretch } from '../ribbon.ts';

/** Lowers each lake until it stands over no dry ground, and runs the rivers on across the bed that this lays bare. */
export function drainLakes(land: Land): void {
  if (!land.standing) return;
  const before = { ...land };
  const standing = land.standing.slice();
  const running = land.running?.slice() ?? new Float32Array(standing.length);
  const drained = { ...land, standing, running };
  let hasChanged = false;
  for (const lake of lakesOf(land, land.standing)) {
    const leaks = leaksOf(drained, lake);
    hasChanged ||= leaks.length > 0;
    const breaches = leaks.filter((leak) => !widenOutlet(drained, before, leak));
    for (const leak of breaches.sort((a, b) => land.heights[a.bank] - land.heights[b.bank])) lower(drained, leak);
  }
  if (!hasChanged) return;
  Object.assign(land, { standing, running });
  land.paths = land.paths?.map((path) => (carriesWater(path) ? followLakes(drained, before, path) : path));
}

type WetLand = Land & { standing: Float32Array; running: Float32Array };

/** A sample of a lake, and a dry one beside it that lies below its surface. */
interface Leak {
  shore: number;
  bank: number;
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

/** A bank that lies beside a river, and less far under the lake than that is deep, becomes part of the river. */
function widenOutlet({ width, heights, standing, running }: WetLand, before: Land, { shore, bank }: Leak): boolean {
  const fall = heights[shore] + standing[shore] - heights[bank];
  let deepest = 0;
  for (let k = 0; k < 25; k++) {
    const i = bank + (k % 5) - 2 + (Math.floor(k / 5) - 2) * width;
    deepest = Math.max(deepest, before.running?.[i] ?? 0);
  }
  if (fall > deepest) return false;
  running[bank] = Math.max(running[bank], fall / 2);
  return true;
}

/** Lets out all the water that can reach a leak. Behind a sill it stays as high as that. */
function lower({ width, heights, standing }: WetLand, { shore, bank }: Leak): void {
  const pending = [{ sample: shore, level: heights[bank] }];
  // Each round takes the lowest sill that is left, and all the water that is joined to it at its level.
  while (pending.length > 0) {
    pending.sort((a, b) => b.level - a.level);
    const { sample, level } = pending.pop() as (typeof pending)[number];
    const queue = [sample];
    for (const i of queue) {
      const depth = Math.fround(Math.max(level - heights[i], 0));
      if (depth >= standing[i]) continue;
      standing[i] = depth;
      for (let side = 0; side < 4; side++) {
        const next = beside(i, side, width);
        if (standing[next] === 0) continue;
        if (heights[i] <= level) queue.push(next);
        else pending.push({ sample: next, level: heights[i] });
      }
    }
  }
}

/** Brings a river down to the lakes that have sunk, in `land.running` too. */
function followLakes(land: WetLand, before: Land, path: Path): Path {
  const { heights, standing, running } = land;
  const hasSunk = (i: number): boolean => standing[i] !== before.standing?.[i];
  let ceiling = Infinity;
  const points = path.points.map((point): PathPoint => {
    const sample = indexAt(land, point.x, point.y);
    if (hasSunk(sample)) {
      ceiling = Math.min(ceiling, standing[sample] > 0 ? stillLevel(land, sample) : heights[sample] + point.depth);
    }
    return point.height > ceiling ? { ...point, height: ceiling } : point;
  });
  for (let k = 1; k < points.length; k++) {
    const [from, to] = [points[k - 1], points[k]];
    const isLowered = from !== path.points[k - 1];
    underStretch(land, from, to, (i, near, level) => {
      if (standing[i] > 0) return;
      const room = level - heights[i];
      if (hasSunk(i)) running[i] = Math.max(running[i], depthOnGround(from.depth, near, room));
      else if (isLowered) running[i] = Math.min(running[i], Math.max(room, SHALLOWS * from.depth));
    });
  }
  return ceiling === Infinity ? path : { ...path, points };
}
