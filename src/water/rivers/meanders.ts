// Swings a river from side to side of its valley's axis.
import { clamp, length, smoothstep } from '../../terrain/exact-math.ts';
import { hash } from '../../terrain/random.ts';
import type { River } from './course.ts';
import { between, type Line, smoothedLine, tangentsOf, wave, wobble } from './line.ts';
import { ledTo } from './valley.ts';

/** Points in a pair of bends, on average. */
const WAVELENGTH = 21;

/**
 * The channel as it ran when its bends had grown to a share `grown` of their size. They lean and creep downstream as they grow.
 * Another `seed` gives other bends.
 */
export function meandersOf({ axis, step, freedom, width }: River, meander: number, seed: number, grown = 1): Line {
  const tangents = tangentsOf(smoothedLine(axis, 2));
  const last = step.length - 1;
  const [paceSeed, sizeSeed, leanSeed, driftSeed, kinkSeed, jogSeed] = [1, 2, 3, 4, 5, 6].map((k) => hash(seed, k));
  const [x, y] = [axis.x.slice(), axis.y.slice()];
  let turns = wobble(seed, 0);
  for (let i = 1; i < last; i++) {
    const pace = 1 + 0.6 * wobble(paceSeed, i / 11);
    turns += pace / WAVELENGTH;
    const bend = WAVELENGTH / (0.5 + 0.5 * pace);
    const pinned = smoothstep(0, 8, Math.min(i, last - i));
    // The points of a brook lie further apart than its own bends would.
    const free = Math.sqrt(meander * clamp((0.8 * width[i]) / step[i], 0.25, 1)) * freedom[i] * pinned;
    const size = grown * free * (0.85 + 0.8 * wobble(sizeSeed, 1.7 * turns));
    const swing = 0.27 * bend * size * wave(turns);
    const jog = 0.55 * wobble(kinkSeed, i / 3.3) + 0.6 * (1 - freedom[i]) * wobble(jogSeed, i / 1.4);
    const kink = Math.sqrt(meander) * pinned * (jog + (0.6 + 3.5 * free) * wobble(driftSeed, i / 15));
    // Holding the channel back where it crosses the axis rounds a wave into loops.
    const loop = -0.105 * bend * Math.min(size * Math.sqrt(size), 1.1) * wave(2 * turns);
    const lean = 0.45 * swing * wobble(leanSeed, 1.3 * turns) - 7 * free * (1 - grown);
    const at = clamp(i + loop + lean, 0, last);
    const from = Math.min(Math.floor(at), last - 1);
    const offset = (swing + kink) * step[i];
    x[i] = between(axis.x, from, at - from) - between(tangents.y, from, at - from) * offset;
    y[i] = between(axis.y, from, at - from) + between(tangents.x, from, at - from) * offset;
  }
  return smoothedLine({ x, y }, 1);
}

/** Ends a tributary where it first meets the channel of its trunk. */
export function joinTrunk(river: River, trunk: River, course: number, near: number): void {
  const last = river.x.length - 1;
  const gap = (k: number): number => length(trunk.x[k] - river.x[last], trunk.y[k] - river.y[last]);
  let at = Math.min(near, trunk.count - 1);
  for (let k = at + 1; k <= near + 4 && k < trunk.count; k++) if (gap(k) < gap(at)) at = k;
  const line = ledTo(river, trunk.x[at], trunk.y[at], river.step[last]);
  let end = last;
  const [from, to] = [Math.max(at - 40, trunk.spring), Math.min(at + 10, trunk.count - 1)];
  for (let i = Math.max(last - 60, 3); i < end; i++) {
    for (let k = from; k <= to; k++) {
      const reach = 0.5 * (trunk.width[k] + river.width[i]) + 0.5 * trunk.step[k];
      const dx = trunk.x[k] - line.x[i];
      if (Math.abs(dx) < reach && length(dx, trunk.y[k] - line.y[i]) < reach) [end, at] = [i + 1, k];
    }
  }
  [line.x[end], line.y[end]] = [trunk.x[at], trunk.y[at]];
  Object.assign(river, line, { count: end + 1, joins: { course, at } });
}
