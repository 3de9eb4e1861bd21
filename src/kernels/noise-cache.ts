// Most noise stays the same from one edit to the next, and copying it takes a tenth of the time that making it does.
import type { Grid } from '../terrain/heightfield.ts';
import { newPlane, type Plane, samplesOf } from './plane.ts';

const MOST_PLANES = 128;

/** Planes of noise by all that made them. The least recently used goes first. */
export class NoiseCache {
  private readonly planes = new Map<string, Float32Array>();
  private held = 0;

  /** `budget` is in bytes. */
  constructor(private readonly budget: number) {}

  get bytes(): number {
    return this.held;
  }

  /** Whether all the noise of a recipe on this grid is likely to fit. If not, each plane would be gone before its next use. */
  suits({ width, height }: Grid): boolean {
    return 15 * 4 * width * height <= this.budget;
  }

  /** A new plane with the values that `make` gives, or once gave for this key. */
  plane(key: string, grid: Grid, make: () => Plane): Plane {
    const known = this.planes.get(key);
    const plane = known ? newPlane(grid) : make();
    if (known) samplesOf(plane).set(known);
    const values = known ?? samplesOf(plane).slice();
    if (!this.planes.delete(key)) this.held += values.byteLength;
    this.planes.set(key, values);
    for (const [oldest, { byteLength }] of this.planes) {
      if (this.held <= this.budget && this.planes.size <= MOST_PLANES) break;
      this.planes.delete(oldest);
      this.held -= byteLength;
    }
    return plane;
  }
}
