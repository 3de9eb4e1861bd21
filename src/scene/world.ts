import { Box3, Vector3 } from 'three';
import type { Surface } from '../look/surface.ts';
import { extentOf, valueAt } from '../terrain/heightfield.ts';

/** Metres from the north-west corner, and metres of height. */
export interface Place {
  x: number;
  y: number;
  height: number;
}

const PLINTH = 0.05;

/**
 * Where a surface stands in the scene. Whatever its extent, its longer side is 1 long, its middle is on the y axis and
 * its lowest point is at y = 0. x runs east, y up and z south.
 */
export class World {
  /** World units in a metre, along the ground and upward. */
  readonly scale: number;
  readonly lift: number;
  /** The whole block, with its plinth. */
  readonly bounds: Box3;

  constructor(readonly surface: Surface) {
    const extent = extentOf(surface);
    this.scale = 1 / Math.max(extent.x, extent.y);
    this.lift = this.scale * surface.look.exaggeration;
    const [x, z] = [(extent.x * this.scale) / 2, (extent.y * this.scale) / 2];
    const top = (surface.ceiling - surface.range.min) * this.lift;
    this.bounds = new Box3(new Vector3(-x, -PLINTH, -z), new Vector3(x, top, z));
  }

  /** The side of one cell of the grid. */
  get cell(): number {
    return this.surface.spacing * this.scale;
  }

  toWorld({ x, y, height }: Place): Vector3 {
    const { min } = this.bounds;
    return new Vector3(min.x + x * this.scale, (height - this.surface.range.min) * this.lift, min.z + y * this.scale);
  }

  /** The ground straight below or above a point. */
  placeAt(point: Vector3): Place {
    const x = (point.x - this.bounds.min.x) / this.scale;
    const y = (point.z - this.bounds.min.z) / this.scale;
    return { x, y, height: valueAt(this.surface, this.surface.heights, x, y) };
  }

  /** The world y of the ground, or of the water on it, below or above a point. Off the map, the edge continues. */
  topAt(point: Vector3): number {
    const { x, y, height } = this.placeAt(point);
    return (height + valueAt(this.surface, this.surface.water, x, y) - this.surface.range.min) * this.lift;
  }
}
