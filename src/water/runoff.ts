// The way that water takes from a source: down the slope, across full lakes, and on to where it ends.
import { clamp, length } from '../terrain/exact-math.ts';
import type { Land } from '../terrain/land.ts';
import { UNEVEN } from './bodies.ts';
import { findCatchments } from './catchments.ts';

/** Follows water over one land. Courses join: a later one ends where it meets an earlier one, or a lake that it crossed. */
export class Runoff {
  private readonly land: Land;
  private readonly catchmentOf: Int32Array;
  /** The samples of earlier courses and of their lakes. */
  private readonly reached: Uint8Array;
  /** While level ground is searched: 1 more than the sample from which each was reached. */
  private readonly cameFrom: Int32Array;

  constructor(land: Land) {
    this.land = land;
    this.catchmentOf = findCatchments(land).catchmentOf;
    this.reached = new Uint8Array(land.heights.length);
    this.cameFrom = new Int32Array(land.heights.length);
  }

  /** The samples from `start` to the sea, the edge, or a lake or a pit that does not overflow. */
  courseFrom(start: number): number[] {
    const course = [start];
    const drift = { east: 0, south: 0 };
    for (let at = start; !this.isOutlet(at) && !this.reached[at]; at = course[course.length - 1]) {
      this.reached[at] = 1;
      const below = this.land.standing?.[at] ? undefined : this.stepDown(at, drift);
      const onward = below === undefined ? this.wayAcrossLevel(at) : [below];
      for (const sample of onward) course.push(sample);
    }
    return course;
  }

  private isOutlet(at: number): boolean {
    const { width, heights, seaLevel = -Infinity } = this.land;
    const column = at % width;
    return heights[at] < seaLevel || column === 0 || column === width - 1 || at < width || at >= heights.length - width;
  }

  private surfaceAt(at: number): number {
    return this.land.heights[at] + (this.land.standing?.[at] ?? 0);
  }

  /**
   * The lower neighbour that best follows the slope, within the catchment, so that the course ends where a pour does.
   * `drift` carries over what the grid's eight directions missed, or courses would run along them.
   */
  private stepDown(at: number, drift: { east: number; south: number }): number | undefined {
    const { width, heights } = this.land;
    const [fallEast, fallSouth] = [heights[at - 1] - heights[at + 1], heights[at - width] - heights[at + width]];
    const fall = length(fallEast, fallSouth) || 1;
    const [east, south] = [fallEast / fall + drift.east, fallSouth / fall + drift.south];
    let best: number | undefined;
    let leastMiss = Infinity;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const next = at + down * width + across;
        if (this.surfaceAt(next) >= heights[at] || this.catchmentOf[next] !== this.catchmentOf[at]) continue;
        const miss = length(east - across, south - down);
        if (miss >= leastMiss) continue;
        [best, leastMiss] = [next, miss];
        [drift.east, drift.south] = [clamp(east - across, -1, 1), clamp(south - down, -1, 1)];
      }
    }
    return best;
  }

  /** The shortest way over a lake or level ground to lower ground or an outlet. Empty if there is none. */
  private wayAcrossLevel(start: number): number[] {
    const { cameFrom } = this;
    const { width, standing } = this.land;
    const level = this.surfaceAt(start);
    const queue = [start];
    cameFrom[start] = start + 1;
    let exit: number | undefined;
    for (let head = 0; head < queue.length && exit === undefined; head++) {
      const at = queue[head];
      if (standing?.[at]) this.reached[at] = 1;
      for (const next of [at - width, at + width, at - 1, at + 1]) {
        const rise = this.surfaceAt(next) - level;
        if (cameFrom[next] || rise > UNEVEN) continue;
        cameFrom[next] = at + 1;
        queue.push(next);
        if (rise < -UNEVEN || this.isOutlet(next)) exit ??= next;
      }
    }
    const way: number[] = [];
    for (let at = exit ?? start; at !== start; at = cameFrom[at] - 1) way.push(at);
    for (const at of queue) cameFrom[at] = 0;
    return way.reverse();
  }
}
