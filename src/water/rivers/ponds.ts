// Lakes on the rivers' way.
import { indexAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import { depthsUnder, findBasins, overflowLevels } from '../basins.ts';
import { OUTSIDE } from '../catchments.ts';
import { raiseLakes } from '../depth.ts';
import type { River } from './course.ts';
import { FILM } from './profile.ts';

/** Fills each hollow that a river crosses to `maxCut` below its brim, or to the level of a lake further down. */
export function fillPonds(land: Land, rivers: River[], maxCut: number): void {
  const ways = rivers.map(({ x, y, count }) => x.slice(0, count).map((east, i) => indexAt(land, east, y[i])));
  if (!meetsHollow(land, rivers, ways, maxCut)) return;
  const { heights, standing } = land;
  const basins = findBasins(land);
  const { catchmentOf, parent, count } = basins;
  const brims = overflowLevels(basins);
  const wholeOf = new Int32Array(count);
  for (let basin = count - 1; basin > OUTSIDE; basin--) wholeOf[basin] = wholeOf[parent[basin]] || basin;
  const levels = new Float64Array(count).fill(-Infinity);
  walkUpstream(rivers, ways, (sample, ahead, depth) => {
    const whole = wholeOf[catchmentOf[sample]];
    const still = Math.max(ahead, standing?.[sample] ? heights[sample] + standing[sample] : -Infinity);
    if (whole === OUTSIDE) return still;
    const level = Math.min(Math.max(brims[whole] - maxCut, still), brims[whole]);
    // A puddle no deeper than the river is lost in its bed.
    if (level - heights[sample] <= (still < level ? depth : 0)) return still;
    levels[whole] = Math.max(levels[whole], level);
    return Math.max(still, level);
  });
  if (levels.every((level) => level === -Infinity)) return;
  const everywhere = levels.map((_, basin) => levels[wholeOf[basin]]);
  raiseLakes(land, depthsUnder(everywhere, basins, heights));
}

/** Spares most maps the search for basins. */
function meetsHollow({ heights, standing }: Land, rivers: River[], ways: number[][], maxCut: number): boolean {
  let meets = false;
  walkUpstream(rivers, ways, (sample, rim, depth) => {
    meets ||= rim - heights[sample] > maxCut + depth || Boolean(standing?.[sample]);
    return Math.max(rim, heights[sample]);
  });
  return meets;
}

/** Carries a height from each mouth up every branch. */
function walkUpstream(
  rivers: River[],
  ways: number[][],
  carry: (sample: number, ahead: number, depth: number) => number,
): void {
  const carried = ways.map((way) => new Float64Array(way.length));
  for (const [n, { joins, depth }] of rivers.entries()) {
    let ahead = joins ? carried[joins.course][joins.at] : -Infinity;
    for (let i = ways[n].length - 1; i >= 0; i--) ahead = carried[n][i] = carry(ways[n][i], ahead, depth[i]);
  }
}

/**
 * Makes the lakes fit ground that was cut from `before`. Each backs up the beds that enter it, and keeps its rim everywhere else,
 * so that a river leaves it as a film over a sill.
 */
export function keepShores(land: Land, before: Float32Array, running: Float32Array): void {
  const { width, heights, standing: earlier } = land;
  if (!earlier) return;
  const standing = earlier.slice();
  land.standing = standing;
  const shore: number[] = [];
  const spread = (sample: number, level: number): void => {
    const column = sample % width;
    for (let side = 0; side < 4; side++) {
      if ((side === 0 && column === 0) || (side === 1 && column === width - 1)) continue;
      const next = sample + (side < 2 ? 2 * side - 1 : (2 * side - 5) * width);
      if (standing[next] !== 0 || heights[next] >= Math.min(level, before[next])) continue;
      if (heights[next] + running[next] > level + FILM / 2 && before[next] >= level) {
        standing[next] = level - heights[next];
        shore.push(next, level);
      } else {
        heights[next] = Math.min(level, before[next]);
        running[next] = Math.min(running[next], FILM);
      }
    }
  };
  for (let i = 0; i < standing.length; i++) {
    if (earlier[i] === 0) continue;
    standing[i] += before[i] - heights[i];
    spread(i, before[i] + earlier[i]);
  }
  for (let k = 0; k < shore.length; k += 2) spread(shore[k], shore[k + 1]);
}
