import { type Ray, Vector3 } from 'three';
import type { Place, World } from './world.ts';

const HAIR = 1e-6;

/** The place where a ray first meets the ground or the water on it. The sides of the block are no place. */
export function pickPlace(world: World, ray: Ray): Place | undefined {
  const box = world.bounds.clone();
  box.max.y += 2 * HAIR;
  const point = new Vector3();
  let near = 0;
  if (!box.containsPoint(ray.origin)) {
    if (!ray.intersectBox(box, point)) return undefined;
    near = point.distanceTo(ray.origin);
  }
  const isBuried = (distance: number): boolean => ray.at(distance, point).y < world.topAt(point);
  if (isBuried(near)) return undefined;

  const exits = (['x', 'y', 'z'] as const)
    .filter((axis) => ray.direction[axis] !== 0)
    .map((axis) => (box[ray.direction[axis] > 0 ? 'max' : 'min'][axis] - ray.origin[axis]) / ray.direction[axis]);
  const end = Math.min(...exits);
  const step = world.cell / 2 / Math.hypot(ray.direction.x, ray.direction.z);
  while (near < end) {
    let far = Math.min(near + step, end);
    if (isBuried(far)) {
      while (far - near > HAIR / 100) {
        const middle = (near + far) / 2;
        if (isBuried(middle)) far = middle;
        else near = middle;
      }
      return world.placeAt(ray.at(far, point));
    }
    near = far;
  }
  return undefined;
}
