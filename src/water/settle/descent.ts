// The ways down new ground, and the hollows that a river fills on them.
import type { Land } from '../../terrain/land.ts';
import { type Basins, fillDepressions, findBasins } from '../basins.ts';
import { OUTSIDE } from '../catchments.ts';
import { receiverFinder } from '../drainage.ts';
import { lowerLakes } from '../lower-lakes.ts';

export class Descent {
  /** The ground with every hollow filled. */
  readonly filled: Float32Array;
  /** The sample that one drains to, or OUTLET. */
  readonly receiverOf: (sample: number) => number;
  private readonly land: Land;
  private readonly ground: Float32Array;
  private readonly basins: Basins;
  /** For each basin, the largest that it is part of. */
  private readonly wholeOf: Int32Array;
  private readonly isPond: Uint8Array;

  constructor(land: Land, ground: Float32Array) {
    const relief = { ...land, heights: ground };
    this.land = land;
    this.ground = ground;
    this.basins = findBasins(relief);
    this.filled = fillDepressions(relief, this.basins);
    this.receiverOf = receiverFinder(relief, this.filled, 0);
    const { count, parent } = this.basins;
    this.wholeOf = new Int32Array(count);
    for (let basin = count - 1; basin > OUTSIDE; basin--) this.wholeOf[basin] = this.wholeOf[parent[basin]] || basin;
    this.isPond = new Uint8Array(count);
  }

  /** A river passes through a sample. It fills the hollow there if that holds a lake, or is deeper than the river. */
  pass(sample: number, depth: number): void {
    const hidden = this.land.standing?.[sample] ? 0 : depth;
    if (depth > 0 && this.filled[sample] - this.ground[sample] > hidden) this.isPond[this.hollowAt(sample)] = 1;
  }

  isInPond(sample: number): boolean {
    return this.filled[sample] > this.ground[sample] && this.isPond[this.hollowAt(sample)] === 1;
  }

  /** Adds the hollows that rivers have filled to the land's lakes. */
  fillPonds(): void {
    if (!this.isPond.includes(1)) return;
    const { heights, standing = new Float32Array(heights.length), riverRoom } = this.land;
    const depths = standing.slice();
    for (let i = 0; i < depths.length; i++) {
      if (this.isInPond(i)) depths[i] = Math.max(depths[i], this.filled[i] - heights[i]);
    }
    if (riverRoom) lowerLakes(this.land, depths, standing, (i) => Math.sign(riverRoom[i]));
    this.land.standing = depths;
  }

  private hollowAt(sample: number): number {
    return this.wholeOf[this.basins.catchmentOf[sample]];
  }
}
