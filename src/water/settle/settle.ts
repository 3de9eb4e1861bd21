// Fits the water to reshaped ground. It moves only where the ground has changed, and downstream of there.
import type { Land } from '../../terrain/land.ts';
import { carriesWater } from '../../terrain/paths.ts';
import { lakesOf } from '../bodies.ts';
import { deepen, riverDepths } from '../depth.ts';
import { type Fill, fillFrom, spreadFrom } from '../springs.ts';
import { drainLakes } from './drain.ts';
import { repourLakes } from './repour.ts';
import { rerouteRivers } from './reroute.ts';

/** A river still holds back a lake where its bed has moved by less than this share of its depth. */
const FIRM = 0.25;

/** `fitted` is the ground on which the land's water was at rest. */
export function settleWater(land: Land, fitted: Float32Array): void {
  if (!disturbsWater(land, fitted)) return;
  const { bedless, springs = [] } = land;
  // Until the end, `running` is the rivers alone.
  land.running = riverDepths(land);
  land.bedless = undefined;
  const before = { ...land, heights: fitted };

  const ground = groundWithRivers(land, before);
  if (land.standing) land.standing = repourLakes(land, fitted, ground);
  const sources = springs.filter(({ kind }) => kind === 'fill');
  const [oldFill, newFill] = sources.length > 0 ? [fillFrom(before, sources), fillFrom(land, sources)] : [];
  if (oldFill && newFill) refill(land, oldFill, newFill);
  if (land.paths?.some(carriesWater)) {
    rerouteRivers(land, before, ground);
    drainLakes(land, before);
  }
  if (springs.length === 0) return;

  // Later layers may have altered what the springs first gave, so only the difference that the ground makes is taken.
  const oldSpread = spreadFrom(before, [...springs, ...(oldFill?.streams ?? [])]);
  const spread = spreadFrom(land, [...springs, ...(newFill?.streams ?? [])]);
  if (!bedless && spread.every((depth) => depth === 0)) return;
  for (let i = 0; i < spread.length; i++) {
    if (spread[i] === oldSpread[i] && land.heights[i] === fitted[i]) spread[i] = bedless ? bedless[i] : 0;
  }
  land.bedless = spread;
  const rivers = land.running;
  land.running = rivers ? spread.slice() : spread;
  if (rivers) deepen(land.running, rivers);
}

/** Whether the ground has moved under water or on a lake's shore. A spring's water may find a new way over any ground. */
function disturbsWater(land: Land, fitted: Float32Array): boolean {
  const { width, heights, running, standing, springs = [], seaLevel = -Infinity } = land;
  const steps = [0, -1, 1, -width, width];
  const disturbs = (i: number): boolean => {
    // Where the shore moves, a river's mouth may too.
    const movesShore = heights[i] < seaLevel !== fitted[i] < seaLevel;
    return (
      springs.length > 0 || movesShore || !!running?.[i] || (!!standing && steps.some((step) => standing[i + step] > 0))
    );
  };
  for (let i = 0; i < heights.length; i++) if (heights[i] !== fitted[i] && disturbs(i)) return true;
  return false;
}

/** The heights with undisturbed rivers as solid ground. An outlet's bed lies below its lake, which its water holds back. */
function groundWithRivers({ heights, running }: Land, before: Land): Float32Array {
  const ground = heights.slice();
  if (!running) return ground;
  for (let i = 0; i < ground.length; i++) {
    if (running[i] === 0) continue;
    const isFirm = Math.abs(heights[i] - before.heights[i]) < FIRM * running[i];
    if (isFirm && running[i] > (before.standing?.[i] ?? 0)) ground[i] += running[i];
  }
  return ground;
}

/** Brings the hollows that have changed to their brims again. */
function refill(land: Land, { lakes: earlier }: Fill, { lakes }: Fill): void {
  const standing = land.standing?.slice() ?? new Float32Array(lakes.length);
  for (const lake of lakesOf(land, lakes)) {
    if (lake.some((i) => lakes[i] !== earlier[i])) for (const i of lake) standing[i] = Math.max(standing[i], lakes[i]);
  }
  land.standing = standing;
}
