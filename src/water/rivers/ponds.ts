// Lakes on the rivers' way.
import { indexAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { brimFinder } from './brims.ts';
import type { River } from './course.ts';
import { FILM } from './profile.ts';

/** Fills each hollow that a river crosses to `maxCut` below its brim, or to the level of a lake further down. */
export function fillPonds(land: Land, rivers: River[], maxCut: number): void {
  const { heights, standing: earlier, seaLevel = -Infinity } = land;
  const ways = rivers.map(({ x, y, count }) => x.slice(0, count).map((east, i) => indexAt(land, east, y[i])));
  const rims = walkUpstream(rivers, ways, (sample, ahead) => Math.max(ahead, heights[sample]));
  let brimAt: ((sample: number) => number) | undefined;
  walkUpstream(rivers, ways, (sample, ahead, n, i) => {
    const surface = heights[sample] + (land.standing?.[sample] ?? 0);
    const still = land.standing?.[sample] ? Math.max(ahead, surface) : ahead;
    // A puddle no deeper than the river is lost in its bed.
    const least = still > surface + FILM ? surface : surface + rivers[n].depth[i] + FILM;
    if (surface < seaLevel || Math.max(rims[n][i] - maxCut, still) <= least) return still;
    brimAt ??= brimFinder(land);
    const brim = brimAt(sample);
    const level = Math.min(Math.max(brim - maxCut, still), brim);
    if (level <= least) return still;
    if (!land.standing || land.standing === earlier)
      land.standing = earlier?.slice() ?? new Float32Array(heights.length);
    flood(land, land.standing, sample, level);
    return Math.max(still, level);
  });
}

/** `level` is under the hollow's brim, so the water reaches no edge. */
function flood({ width, heights }: Land, depths: Float32Array, from: number, level: number): void {
  const waiting = [from];
  for (let sample = waiting.pop(); sample !== undefined; sample = waiting.pop()) {
    const depth = Math.fround(level - heights[sample]);
    if (!(depth > depths[sample])) continue;
    depths[sample] = depth;
    waiting.push(sample - width, sample + width, sample - 1, sample + 1);
  }
}

/** Carries a height from each mouth up every branch. */
function walkUpstream(
  rivers: River[],
  ways: number[][],
  carry: (sample: number, ahead: number, river: number, point: number) => number,
): Float64Array[] {
  const carried = ways.map((way) => new Float64Array(way.length));
  for (const [n, { joins }] of rivers.entries()) {
    let ahead = joins ? carried[joins.course][joins.at] : -Infinity;
    for (let i = ways[n].length - 1; i >= 0; i--) ahead = carried[n][i] = carry(ways[n][i], ahead, n, i);
  }
  return carried;
}
