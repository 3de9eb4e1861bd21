import { type Box3, Vector3 } from 'three';

/**
 * How far from `target`, along the unit vector `backward`, an eye must stand to see all of a box. `spread` is the
 * tangent of half the view's angle, across and upward.
 */
export function distanceToFit(box: Box3, target: Vector3, backward: Vector3, spread: { x: number; y: number }): number {
  const right = new Vector3(0, 1, 0).cross(backward).normalize();
  const up = backward.clone().cross(right);
  let distance = 0;
  for (const x of [box.min.x, box.max.x]) {
    for (const y of [box.min.y, box.max.y]) {
      for (const z of [box.min.z, box.max.z]) {
        const corner = new Vector3(x, y, z).sub(target);
        const needed = Math.max(Math.abs(corner.dot(right)) / spread.x, Math.abs(corner.dot(up)) / spread.y);
        distance = Math.max(distance, needed + corner.dot(backward));
      }
    }
  }
  return distance;
}
