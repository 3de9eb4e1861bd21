// One kind's candidates, sorted into square buckets so that those in the way of something are quickly struck out.
import { MODELS } from '../../look/models.ts';
import type { StandingKind } from '../../recipe/scatter-kinds.ts';
import { lerp } from '../../terrain/exact-math.ts';
import { hashUnit } from '../../terrain/random.ts';
import type { Candidates } from './sites.ts';

export interface Box {
  west: number;
  east: number;
  north: number;
  south: number;
}

export class Plot {
  readonly kind: StandingKind;
  readonly count: number;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly random: Int32Array;
  readonly scale: Float32Array;
  /** 1 for each that is struck out. */
  readonly struck: Uint8Array;
  /** The radius of the ground that one takes up at a scale of 1, and at most. */
  readonly girth: number;
  readonly widest: number;
  private readonly extent: { x: number; y: number };
  private readonly wraps: boolean;
  private readonly perBucket: number;
  private readonly columns: number;
  private readonly rows: number;
  /** Linked lists: each bucket's first candidate, and each candidate's next. −1 ends one. */
  private readonly first: Int32Array;
  private readonly next: Int32Array;

  constructor(kind: StandingKind, { count, x, y, random }: Candidates, extent: Plot['extent'], wraps: boolean) {
    this.kind = kind;
    this.count = count;
    this.x = x;
    this.y = y;
    this.random = random;
    this.extent = extent;
    this.wraps = wraps;
    this.struck = new Uint8Array(count);
    this.girth = girthOf(kind);
    this.widest = this.girth * kind.maxScale;
    this.perBucket = 1 / Math.max(kind.spacing, Math.sqrt((extent.x * extent.y) / (2 * count + 1)));
    this.columns = Math.floor(extent.x * this.perBucket) + 1;
    this.rows = Math.floor(extent.y * this.perBucket) + 1;
    this.first = new Int32Array(this.columns * this.rows).fill(-1);
    this.next = new Int32Array(count);
    this.scale = new Float32Array(count);
    for (let n = 0; n < count; n++) {
      const bucket = ((y[n] * this.perBucket) | 0) * this.columns + ((x[n] * this.perBucket) | 0);
      this.next[n] = this.first[bucket];
      this.first[bucket] = n;
      // Even in 1 / scale, so that the small are the more common.
      this.scale[n] = 1 / lerp(1 / kind.minScale, 1 / kind.maxScale, hashUnit(random[n], 0));
    }
  }

  /**
   * Calls `visit` for each that still stands within `reach` of a box, and for some further off. On a map that wraps, its
   * `x` and `y` are those of the copy that is there.
   */
  near(box: Box, reach: number, visit: (n: number, x: number, y: number) => void): void {
    const { x: across, y: down } = this.extent;
    const copies = +this.wraps;
    for (let south = -copies * down; south <= copies * down; south += down) {
      const top = Math.max(Math.floor((box.north - reach - south) * this.perBucket), 0);
      const bottom = Math.min((box.south + reach - south) * this.perBucket, this.rows - 1);
      for (let east = -copies * across; top <= bottom && east <= copies * across; east += across) {
        const left = Math.max(Math.floor((box.west - reach - east) * this.perBucket), 0);
        const right = Math.min((box.east + reach - east) * this.perBucket, this.columns - 1);
        for (let row = top; row <= bottom; row++) {
          for (let column = left; column <= right; column++) {
            for (let n = this.first[row * this.columns + column]; n >= 0; n = this.next[n]) {
              if (!this.struck[n]) visit(n, this.x[n] + east, this.y[n] + south);
            }
          }
        }
      }
    }
  }
}

/** The largest of a kind take up no more than its spacing leaves them. */
export function girthOf({ model, height, spacing, maxScale }: StandingKind): number {
  return Math.min(MODELS[model].girth * height, spacing / 2 / maxScale);
}
