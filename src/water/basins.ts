// The land's hollows as a forest: pits are the leaves, and two basins that meet at a pass are the halves of a larger one.
import { kernels, place, withScratch } from '../kernels/module.ts';
import type { Land } from '../terrain/land.ts';
import { findCatchments, OUTSIDE } from './catchments.ts';
import { farSide, findPasses, nearSide } from './passes.ts';

/** Basins are numbered from 1, each after its halves. A pit's basin has the number of its catchment. */
export interface Basins {
  /** For each sample, the pit that it drains to, or OUTSIDE. */
  catchmentOf: Int32Array;
  /** One more than the last basin's number. */
  count: number;
  /** The basin that this one is half of, or OUTSIDE. */
  parent: Int32Array;
  /** The height of the lowest ground. */
  floor: Float32Array;
  /** The level above which the basin holds one body of water: where its halves meet, or a pit's floor. */
  joins: Float32Array;
  /** The level at which the basin is full. */
  brim: Float32Array;
  /** The catchment beyond the brim. */
  spillsTo: Int32Array;
}

/** Joins the catchments across their passes, lowest first, as rising water would. */
export function findBasins(land: Land): Basins {
  const { width, heights } = land;
  const { catchmentOf, floors } = findCatchments(land);
  const most = 2 * floors.length;
  const [parent, spillsTo] = [new Int32Array(most), new Int32Array(most)];
  const [floor, joins, brim] = [new Float32Array(most), new Float32Array(most), new Float32Array(most)];
  floor.set(floors);
  joins.set(floors);
  brim[OUTSIDE] = -Infinity;
  const partOf = selfLinks(most);
  let count = floors.length;

  function close(basin: number, level: number, beyond: number, whole: number): void {
    if (basin === OUTSIDE) return;
    brim[basin] = level;
    spillsTo[basin] = beyond;
    parent[basin] = whole;
    partOf[basin] = whole;
  }

  const passes = findPasses(land, catchmentOf);
  for (let k = 0; k < passes.length; k++) {
    const near = nearSide(passes[k]);
    const far = farSide(passes[k], width);
    const one = endOfLinks(partOf, catchmentOf[near]);
    const other = endOfLinks(partOf, catchmentOf[far]);
    if (one === other) continue;
    const level = Math.max(heights[near], heights[far]);
    const whole = one === OUTSIDE || other === OUTSIDE ? OUTSIDE : count++;
    close(one, level, catchmentOf[far], whole);
    close(other, level, catchmentOf[near], whole);
    if (whole === OUTSIDE) continue;
    floor[whole] = Math.min(floor[one], floor[other]);
    joins[whole] = level;
  }
  return { catchmentOf, count, parent, floor, joins, brim, spillsTo };
}

/** For each basin, the level at which water leaves it for good. */
export function overflowLevels({ count, parent, brim }: Basins): Float32Array {
  const levels = brim.slice(0, count);
  for (let basin = count - 1; basin > OUTSIDE; basin--) {
    if (parent[basin] !== OUTSIDE) levels[basin] = levels[parent[basin]];
  }
  return levels;
}

/** The heights with every hollow filled to its brim, so that no way to the edge or the sea has to climb. */
export function fillDepressions(land: Land, basins: Basins = findBasins(land)): Float32Array {
  const levels = overflowLevels(basins);
  const filled = land.heights.slice();
  const { catchmentOf } = basins;
  for (let i = 0; i < filled.length; i++) {
    if (catchmentOf[i] !== OUTSIDE) filled[i] = Math.max(filled[i], levels[catchmentOf[i]]);
  }
  return filled;
}

/** The depth of water at each sample, given its level in each catchment. */
export function depthsUnder(levels: Float64Array, { catchmentOf }: Basins, heights: Float32Array): Float32Array {
  return withScratch(() => {
    const [depths, catchments, table] = [place(heights), place(catchmentOf), place(levels)];
    kernels().depthsUnder(depths, catchments, table, heights.length);
    return new Float32Array(kernels().memory.buffer, depths, heights.length).slice();
  });
}

/** Disjoint sets, each of one member. */
export function selfLinks(count: number): Int32Array {
  const links = new Int32Array(count);
  for (let k = 0; k < count; k++) links[k] = k;
  return links;
}

/** Follows links to the one that points at itself, and halves the way for the next time. */
export function endOfLinks(links: Int32Array, start: number): number {
  let at = start;
  while (links[at] !== at) {
    links[at] = links[links[at]];
    at = links[at];
  }
  return at;
}
