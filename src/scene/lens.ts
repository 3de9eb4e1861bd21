import { type PerspectiveCamera, Plane, type Ray, Raycaster, Vector2, Vector3 } from 'three';
import type { RoadLine } from '../look/road-lines.ts';
import { extentOf, valueAt } from '../terrain/heightfield.ts';
import { pickPlace } from './picking.ts';
import type { Place, World } from './world.ts';

/** CSS pixels from the top left of the view, or metres from the north-west of the map. */
export interface Point {
  x: number;
  y: number;
}

/** Carries points between the map and the screen, for the land and the camera of one moment. */
export class Lens {
  private readonly camera: PerspectiveCamera;

  constructor(
    private readonly world: World,
    camera: PerspectiveCamera,
    readonly width: number,
    readonly height: number,
  ) {
    this.camera = camera.clone();
  }

  get roads(): RoadLine[] {
    return this.world.surface.roads;
  }

  /** The place on the ground, or on the water over it. Off the map, the edge continues. */
  drape({ x, y }: Point): Place {
    const { surface } = this.world;
    return { x, y, height: valueAt(surface, surface.heights, x, y) + valueAt(surface, surface.water, x, y) };
  }

  /** The height of the ground, under any water. */
  groundAt({ x, y }: Point): number {
    return valueAt(this.world.surface, this.world.surface.heights, x, y);
  }

  /** Nothing for a place behind the camera. */
  toScreen(place: Place): Point | undefined {
    const seen = this.seen(place);
    if (seen.z >= 0) return undefined;
    seen.applyMatrix4(this.camera.projectionMatrix);
    return { x: ((1 + seen.x) * this.width) / 2, y: ((1 - seen.y) * this.height) / 2 };
  }

  isOnMap({ x, y }: Point): boolean {
    const extent = extentOf(this.world.surface);
    return x >= 0 && y >= 0 && x <= extent.x && y <= extent.y;
  }

  shows({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  /** The metres that a pixel spans at a place: along the ground, and upward. */
  pixelAt(place: Place): { across: number; up: number } {
    const span = (2 * Math.abs(this.seen(place).z)) / (this.camera.projectionMatrix.elements[5] * this.height);
    return { across: span / this.world.scale, up: span / this.world.lift };
  }

  /** The land that is seen at a pixel. */
  pick(pixel: Point): Point | undefined {
    return pickPlace(this.world, this.rayAt(pixel));
  }

  /** Where the line of sight through a pixel meets a level, on the map or off it. */
  pickLevel(pixel: Point, height: number): Point | undefined {
    const level = new Plane(new Vector3(0, 1, 0), -this.world.toWorld({ x: 0, y: 0, height }).y);
    const met = this.rayAt(pixel).intersectPlane(level, new Vector3());
    return met ? this.world.placeAt(met) : undefined;
  }

  /** As `pick`, and beside the map at about the level of its edge. */
  pickNear(pixel: Point): Point | undefined {
    const { min, max } = this.world.surface.range;
    const onLand = this.pick(pixel);
    const guess = onLand ? undefined : this.pickLevel(pixel, (min + max) / 2);
    return onLand ?? (guess && this.pickLevel(pixel, this.drape(guess).height));
  }

  private seen(place: Place): Vector3 {
    return this.world.toWorld(place).applyMatrix4(this.camera.matrixWorldInverse);
  }

  private rayAt({ x, y }: Point): Ray {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / this.width - 1, 1 - (2 * y) / this.height), this.camera);
    return caster.ray;
  }
}
